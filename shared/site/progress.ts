// All that a package keeps of a student. SCORM 1.2 has room for 4,096 characters.
import { derivedSeed } from '../model/random';

/** How many marks were right, hinted and wrong, and of how many. */
export type SavedAttempt = [right: number, hinted: number, wrong: number, outOf: number];

/** This shape is stored in learning platforms. It may only gain optional fields. */
export interface Progress {
  seed: number;
  /** The highest score so far. An attempt that was left open may have earned part of it. */
  best?: number;
  /** The finished attempts, under the round's fingerprint, so that an edit keeps the other rounds'. */
  rounds: [fingerprint: number, ...attempts: SavedAttempt[]][];
}

export function fingerprintOf(value: unknown): number {
  const characters = [...JSON.stringify(value)];
  return characters.reduce((hash, one) => derivedSeed(hash, one.codePointAt(0) ?? 0), 0);
}

const isCount = (value: unknown): boolean => Number.isSafeInteger(value) && Number(value) >= 0;

/** Undefined for nothing, and for a text that was cut short or is another package's. */
export function readProgress(text: string | undefined): Progress | undefined {
  try {
    const { seed, best, rounds } = JSON.parse(text ?? '') as Progress;
    const attempts = rounds.flatMap(([, ...own]) => own);
    const isSound =
      [seed, best ?? 0].every(isCount) &&
      attempts.every((counts) => counts.length === 4 && counts.every(isCount));
    return isSound ? { seed, best, rounds } : undefined;
  } catch {
    return undefined;
  }
}

export function attemptsIn({ rounds }: Progress): number {
  return rounds.reduce((sum, [, ...attempts]) => sum + attempts.length, 0);
}
