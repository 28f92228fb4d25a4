import type { SUMMARY_WORDS } from '../../locales/hall-summary';

const MOST_BINS = 36;

export interface Bin {
  /** Where it stands on the axis: the mean of its values. */
  at: number;
  count: number;
  /** Its values lie past the end of the axis. */
  beyond: boolean;
}

/** Half way between the two middle values, if there are two. */
export function medianOf(values: readonly number[]): number {
  const sorted = [...values].sort((a, b) => a - b);
  return ((sorted[(sorted.length - 1) >> 1] ?? 0) + (sorted[sorted.length >> 1] ?? 0)) / 2;
}

/** Long enough for all that is `needed`, but not for a wild guess or an endless run. */
export function axisEnd(needed: readonly number[], values: readonly number[]): number {
  const least = Math.max(4, ...needed);
  const reasonable = values.filter((value) => value <= 3 * least);
  return Math.ceil(Math.max(least, ...reasonable) * 1.08);
}

export function binsOf(values: readonly number[], end: number): Bin[] {
  const width = Math.ceil(end / MOST_BINS);
  const groups = new Map<number, number[]>();
  for (const value of values) {
    const key = value > end ? Infinity : Math.floor(value / width);
    groups.set(key, [...(groups.get(key) ?? []), value]);
  }
  return [...groups].map(([key, group]) => ({
    at: Math.min(end, group.reduce((sum, value) => sum + value) / group.length),
    count: group.length,
    beyond: key === Infinity,
  }));
}

export function describeSpread(values: readonly number[], words: typeof SUMMARY_WORDS.en): string {
  if (values.length === 0) return words.noneYet;
  const [least, most] = [Math.min(...values), Math.max(...values)];
  return least === most ? words.exactly(least) : words.between(least, most, medianOf(values));
}
