import type { CourseDraft } from './draft';
import { draftInTab, draftsInBrowser, forgetDrafts, isSameDraft, keepDraft } from './kept-drafts';

/**
 * A draft that outlives its dialog and its page, and whose last sweeping change can be undone.
 * Each tab has its own. A new tab begins with the latest, and leaves the other tab's as it is.
 */
export class Editing {
  #changed = $state.raw<CourseDraft>();
  /** What was just done, with the way back if that took work away. */
  notice = $state.raw<{ text: string; before?: CourseDraft }>();
  #open = $state<number>();
  /** The draft was made in another tab. */
  #isBorrowed: boolean;
  #kept = $state.raw<CourseDraft[]>([]);

  constructor(
    readonly storageKey: string,
    private readonly unchanged: () => CourseDraft,
  ) {
    const own = draftInTab(storageKey);
    this.#kept = draftsInBrowser(storageKey);
    this.#changed = own ?? this.#kept[0];
    this.#isBorrowed = !own;
    this.#open = this.#changed?.open;
  }

  get draft(): CourseDraft {
    return { ...(this.#changed ?? this.unchanged()), open: this.#open };
  }

  get isChanged(): boolean {
    return this.#changed !== undefined;
  }

  get otherDrafts(): CourseDraft[] {
    return this.#kept.filter((other) => other.rounds.length > 0 && !isSameDraft(other, this.draft));
  }

  /** Looking at a round is no change. */
  open(key: number | undefined): void {
    this.#open = key;
    if (this.#changed && !this.#isBorrowed) this.#keep(this.draft);
  }

  edit(draft: CourseDraft, notice?: string): void {
    this.notice = notice === undefined ? undefined : { text: notice };
    this.#keep(draft);
  }

  /** With no draft, it goes back to the course as it was. */
  replace(draft: CourseDraft | undefined, notice: string): void {
    this.notice = { text: notice, before: this.draft };
    if (draft) this.#keep(draft);
    else this.forget();
  }

  /** Turns to another course. Work on the one before stays among the other drafts. */
  begin(draft: CourseDraft, notice: string, isWorthKeeping: boolean): void {
    this.notice = { text: notice, before: this.draft };
    this.#keep(draft, !isWorthKeeping);
  }

  forget(): void {
    forgetDrafts(this.storageKey);
    this.#changed = undefined;
    this.#open = undefined;
    this.#kept = [];
  }

  /** A borrowed draft that gets another title is another course. */
  #keep(
    draft: CourseDraft,
    continues = !this.#isBorrowed || draft.title === this.#changed?.title,
  ): void {
    keepDraft(this.storageKey, draft, continues ? this.#changed : undefined);
    this.#changed = draft;
    this.#open = draft.open;
    this.#isBorrowed = false;
    this.#kept = draftsInBrowser(this.storageKey);
  }
}
