import type { Textbook } from '../../../../shared/teaching/textbooks';
import { TEXTBOOKS } from '../../../../shared/teaching/textbooks';
import { recall, remember } from '../../../lib/storage';
import { pageQuery } from '../query';

export function textbookNamed(id: string | undefined): Textbook {
  return TEXTBOOKS.find((textbook) => textbook.id === id) ?? TEXTBOOKS[0];
}

/** A teacher's link decides, and otherwise the reader's last choice. */
let chosen = $state(pageQuery()('textbook') || recall<string>('localStorage', 'textbook'));

export function myTextbook(): Textbook {
  return textbookNamed(chosen);
}

export function chooseTextbook(id: string): void {
  chosen = id;
  remember('localStorage', 'textbook', id);
  // Or a reload would bring back the book of the link.
  history.replaceState(history.state, '', `${location.pathname}?textbook=${id}${location.hash}`);
}
