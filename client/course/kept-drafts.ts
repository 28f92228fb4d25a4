import { tagged } from '../../shared/teaching/rounds';
import { recall, remember } from '../lib/storage';
import type { CourseDraft, DraftRound } from './draft';

const MOST_KEPT = 5;

/** An earlier release kept its rounds untagged, with the right choice's index beside them. */
function upgraded({ right, ...entry }: DraftRound & { right?: number }): DraftRound {
  const round = tagged(entry.round);
  if (round.kind !== 'choice' || right === undefined) return { ...entry, round };
  return { ...entry, round: { ...round, answer: round.choices[right] } };
}

export function isSameDraft(one?: CourseDraft, other?: CourseDraft): boolean {
  const textOf = (draft?: CourseDraft): string => JSON.stringify([draft?.title, draft?.rounds]);
  return textOf(one) === textOf(other);
}

/** The drafts of all this browser's tabs, open or closed, the latest first. */
export function draftsInBrowser(key: string): CourseDraft[] {
  const kept = [recall<CourseDraft | CourseDraft[]>('localStorage', key) ?? []].flat();
  return kept.map((draft) => ({ ...draft, rounds: draft.rounds.map(upgraded) }));
}

export function draftInTab(key: string): CourseDraft | undefined {
  return recall<CourseDraft>('sessionStorage', key);
}

/** Keeps a draft for this tab, and for the browser in place of the one that it `continues`. */
export function keepDraft(key: string, draft: CourseDraft, continues?: CourseDraft): void {
  const others = draftsInBrowser(key).filter(
    (other) =>
      other.rounds.length > 0 && !isSameDraft(other, continues) && !isSameDraft(other, draft),
  );
  remember('sessionStorage', key, draft);
  remember('localStorage', key, [draft, ...others].slice(0, MOST_KEPT));
}

/** Another open tab still has its own. */
export function forgetDrafts(key: string): void {
  remember('sessionStorage', key, null);
  remember('localStorage', key, null);
}
