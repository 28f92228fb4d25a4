import { recall, remember } from '../../lib/storage';
import type { Draft } from './draft';
import type { Desk } from './inputs';

type Stored = Desk & { key: string };

/** A desk that outlives a reload. A tab plays one seat at a time, so only the latest is kept. */
export class StoredDesk {
  value = $state.raw<Desk>({ drafts: {} });
  readonly #key: string;

  constructor(key: string) {
    this.#key = key;
    const stored = recall<Stored>('sessionStorage', 'desk');
    if (stored?.key === key) this.value = stored;
  }

  choose(serial: number): void {
    this.#store({ ...this.value, chosen: serial });
  }

  write(serial: number, draft: Draft): void {
    this.#store({ drafts: { ...this.value.drafts, [serial]: draft }, chosen: serial });
  }

  discard(serial: number): void {
    const drafts = { ...this.value.drafts };
    delete drafts[serial];
    this.#store({ ...this.value, drafts });
  }

  #store(desk: Desk): void {
    this.value = desk;
    remember('sessionStorage', 'desk', { ...desk, key: this.#key });
  }
}
