import { recall, remember } from '../../lib/storage';
import type { CourseDraft } from './draft';

/** A draft that outlives its dialog and its page, and whose last sweeping change can be undone. */
export class Editing {
  #changed = $state.raw<CourseDraft>();
  /** What was just done, with the way back if that took work away. */
  notice = $state.raw<{ text: string; before?: CourseDraft }>();
  #open = $state<number>();

  constructor(
    readonly storageKey: string,
    private readonly unchanged: () => CourseDraft,
  ) {
    this.#changed = recall<CourseDraft>('localStorage', storageKey);
    this.#open = this.#changed?.open;
  }

  get draft(): CourseDraft {
    return { ...(this.#changed ?? this.unchanged()), open: this.#open };
  }

  get isChanged(): boolean {
    return this.#changed !== undefined;
  }

  /** Looking at a round is no change. */
  open(key: number | undefined): void {
    this.#open = key;
    if (this.#changed) this.#keep(this.draft);
  }

  edit(draft: CourseDraft, notice?: string): void {
    this.notice = notice === undefined ? undefined : { text: notice };
    this.#keep(draft);
  }

  /** With no draft, it goes back to the course as it was. */
  replace(draft: CourseDraft | undefined, notice: string): void {
    this.notice = { text: notice, before: this.draft };
    this.#keep(draft);
  }

  forget(): void {
    this.#keep(undefined);
  }

  #keep(draft: CourseDraft | undefined): void {
    this.#changed = draft;
    this.#open = draft?.open;
    remember('localStorage', this.storageKey, draft);
  }
}
