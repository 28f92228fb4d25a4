import type { Textbook } from '../../shared/teaching/textbooks';
import { TEXTBOOKS } from '../../shared/teaching/textbooks';
import { recall, remember } from './storage';

/** A teacher's link decides, and otherwise the reader's last choice. Mail may add marks to a link. */
let chosen = $state(
  /[?&]textbook=([a-z]+)/.exec(location.search.toLowerCase())?.[1] ??
    recall<string>('localStorage', 'textbook'),
);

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
