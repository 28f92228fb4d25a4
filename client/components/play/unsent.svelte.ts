import { recall, remember } from '../../lib/storage';
import type { AnswerDraft } from './draft';
import type { Unsent } from './inputs';

type Stored = Unsent & { key: string };

/** Unsent answers that outlive a reload. A tab plays one seat at a time, so only the latest is kept. */
export class StoredUnsent {
  value = $state.raw<Unsent>({ drafts: {} });
  readonly #key: string;

  constructor(key: string) {
    this.#key = key;
    const stored = recall<Stored>('sessionStorage', 'unsent');
    if (stored?.key === key) this.value = stored;
  }

  choose(serial: number): void {
    this.#store({ ...this.value, chosen: serial });
  }

  write(serial: number, draft: AnswerDraft): void {
    this.#store({ drafts: { ...this.value.drafts, [serial]: draft }, chosen: serial });
  }

  discard(serial: number): void {
    const drafts = { ...this.value.drafts };
    delete drafts[serial];
    this.#store({ ...this.value, drafts });
  }

  #store(unsent: Unsent): void {
    this.value = unsent;
    remember('sessionStorage', 'unsent', { ...unsent, key: this.#key });
  }
}
