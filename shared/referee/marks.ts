import type { Verdict } from './judge';

/**
 * What one scored input earned. `right` is at the first try and without a hint. `missed` is an input
 * that the player was shown and left to a bot; whatever else a bot answers earns no mark at all.
 */
export const MARKS = ['right', 'hinted', 'wrong', 'missed'] as const;
export type Mark = (typeof MARKS)[number];

export type MarkCounts = Record<Mark, number>;

export interface MoveFacts {
  verdict: Verdict;
  rule: string;
  bot: boolean;
  /** Counts the tries at this input, from 1. */
  attempt: number;
  hints: number;
}

/** An input is marked once, by the first answer that it gets. Speed never counts. */
export function markFor(move: MoveFacts, ignored: boolean): Mark | undefined {
  if (move.attempt > 1 || move.verdict === 'unscored') return undefined;
  if (move.bot) return ignored ? 'missed' : undefined;
  if (move.verdict === 'wrong') return 'wrong';
  return move.hints > 0 ? 'hinted' : 'right';
}

export function noMarks(): MarkCounts {
  return { right: 0, hinted: 0, wrong: 0, missed: 0 };
}

export function countMarks(marked: Iterable<{ mark?: Mark }>): MarkCounts {
  const counts = noMarks();
  for (const { mark } of marked) if (mark) counts[mark] += 1;
  return counts;
}

export function sumMarks(parts: Iterable<MarkCounts>): MarkCounts {
  const sum = noMarks();
  for (const part of parts) for (const mark of MARKS) sum[mark] += part[mark];
  return sum;
}

export function answered({ right, hinted, wrong }: MarkCounts): number {
  return right + hinted + wrong;
}

export function offered(counts: MarkCounts): number {
  return answered(counts) + counts.missed;
}

/** Whole percentages, because a decimal point reads differently from one locale to the next. */
export interface Figures {
  /** The share of all marked inputs that were right: accuracy and participation in one. */
  score?: number;
  /** The share of answered inputs that were right. */
  accuracy?: number;
  /** The share of inputs that were answered rather than missed. */
  participation?: number;
}

/** `faultless`: 100 is kept for work with no fault, however near the rest comes. */
export type Rounding = 'faultless' | 'nearest';

export function percent(part: number, whole: number, rounding?: Rounding): number | undefined {
  if (whole === 0) return undefined;
  const nearest = Math.round((100 * part) / whole);
  return part < whole && rounding !== 'nearest' ? Math.min(99, nearest) : nearest;
}

/** A figure is undefined where there is nothing to take a share of. */
export function figuresOf(counts: MarkCounts, rounding?: Rounding): Figures {
  return {
    score: percent(counts.right, offered(counts), rounding),
    accuracy: percent(counts.right, answered(counts), rounding),
    participation: percent(answered(counts), offered(counts), rounding),
  };
}
