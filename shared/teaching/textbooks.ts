import type { Localized } from '../model/language';
import { localize } from '../model/language';

export interface Textbook {
  id: string;
  label: Localized;
  /** The variant that it teaches, by story id. */
  variants: Readonly<Record<string, string>>;
}

/** The default first. */
export const TEXTBOOKS: readonly [Textbook, ...Textbook[]] = [
  {
    id: 'common',
    label: { en: 'The common form', es: 'La forma común', pt: 'A forma comum' },
    variants: { bully: 'bully', ring: 'ring-chang-roberts', raft: 'raft' },
  },
  {
    id: 'coulouris',
    label: localize(() => 'Coulouris'),
    variants: { bully: 'bully-coulouris', ring: 'ring-chang-roberts', raft: 'raft' },
  },
  {
    id: 'tanenbaum',
    label: localize(() => 'Tanenbaum'),
    variants: { bully: 'bully-tanenbaum', ring: 'ring-list', raft: 'raft' },
  },
];
