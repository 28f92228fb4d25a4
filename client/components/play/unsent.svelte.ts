import type { WaitingInput } from '../../../shared/referee/knowledge';
import { recall, remember } from '../../lib/storage';
import type { AnswerDraft } from './draft';
import { EMPTY_DRAFT } from './draft';

interface Stored {
  key: string;
  /** By the serial of the input. */
  drafts: Record<number, AnswerDraft>;
  /** The input that the player last turned to. */
  chosen?: number;
}

/** A seat's unsent answers, which outlive a reload. A tab plays one seat at a time, and keeps one. */
export class Unsent {
  #stored: Stored;

  constructor(key: string) {
    const stored = recall<Stored>('sessionStorage', 'drafts');
    this.#stored = $state.raw(stored?.key === key ? stored : { key, drafts: {} });
  }

  /** The one to put on screen. */
  inputAmong(inputs: readonly WaitingInput[]): WaitingInput | undefined {
    const offers = inputs.filter(({ offered }) => offered);
    return offers.find(({ serial }) => serial === this.#stored.chosen) ?? offers[0];
  }

  draftFor(serial: number): AnswerDraft {
    return this.#stored.drafts[serial] ?? EMPTY_DRAFT;
  }

  choose(serial: number): void {
    this.#store({ chosen: serial });
  }

  write(serial: number, draft: AnswerDraft): void {
    this.#store({ drafts: { ...this.#stored.drafts, [serial]: draft }, chosen: serial });
  }

  discard(serial: number): void {
    const drafts = { ...this.#stored.drafts };
    delete drafts[serial];
    this.#store({ drafts });
  }

  #store(change: Partial<Stored>): void {
    this.#stored = { ...this.#stored, ...change };
    remember('sessionStorage', 'drafts', this.#stored);
  }
}
