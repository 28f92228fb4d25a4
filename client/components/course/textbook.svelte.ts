import type { Textbook } from '../../../shared/teaching/textbooks';
import { TEXTBOOKS } from '../../../shared/teaching/textbooks';
import { recall, remember } from '../../lib/storage';

let chosen = $state(recall<string>('localStorage', 'textbook'));

export function textbookNamed(id: string | undefined): Textbook {
  return TEXTBOOKS.find((textbook) => textbook.id === id) ?? TEXTBOOKS[0];
}

export function myTextbook(): Textbook {
  return textbookNamed(chosen);
}

export function chooseTextbook(id: string): void {
  chosen = id;
  remember('localStorage', 'textbook', id);
}

/** A link's textbook holds for this page, and does not replace the reader's own. */
export function followTextbook(id: string): void {
  if (id) chosen = id;
}
