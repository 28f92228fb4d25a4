import { bullyCoulouris, bully } from '../algorithms/bully/variants';
import { ringChangRoberts, ring, ringList } from '../algorithms/ring/variants';
import type { Algorithm } from '../model/algorithm';
import type { ProcessId } from '../model/message';
import type { Random } from '../model/random';
import { randomBelow, shuffled } from '../model/random';
import type { Scenario } from '../model/scenario';

export const CASES = ['worst', 'mean', 'best'] as const;
export type Case = (typeof CASES)[number];

/** `elections` counts Election messages alone; `ticks` is the turnaround time. */
export type Quantity = 'messages' | 'elections' | 'ticks';

export interface Curve {
  formula: string;
  of: Case;
  at(size: number): number;
}

export interface Arrangement {
  processes: ProcessId[];
  starters: ProcessId[];
  down?: ProcessId[];
}

/** One algorithm under the conditions for which the textbooks state its cost. */
export interface Study {
  algorithm: Algorithm;
  /** What its message curves count. */
  counts: Exclude<Quantity, 'ticks'>;
  best(size: number): Arrangement;
  worst(size: number): Arrangement;
  random(size: number, random: Random): Arrangement;
  curves: Partial<Record<Quantity, Curve[]>>;
}

type Arrangements = Pick<Study, 'best' | 'worst' | 'random'>;

function ascending(size: number): ProcessId[] {
  return Array.from({ length: size }, (_, index) => index + 1);
}

function harmonic(size: number): number {
  return ascending(size).reduce((sum, term) => sum + 1 / term, 0);
}

function noticedBy(size: number, starter: ProcessId): Arrangement {
  return { processes: ascending(size), starters: [starter], down: [size] };
}

function startedByFirst(processes: ProcessId[]): Arrangement {
  return { processes, starters: processes.slice(0, 1) };
}

function startedByAll(processes: ProcessId[]): Arrangement {
  return { processes, starters: processes };
}

const highestDown: Arrangements = {
  best: (size) => noticedBy(size, size - 1),
  worst: (size) => noticedBy(size, 1),
  random: (size, random) => noticedBy(size, 1 + randomBelow(random, size - 1)),
};

const oneStarter: Arrangements = {
  best: (size) => startedByFirst(ascending(size).reverse()),
  worst: (size) => startedByFirst(ascending(size)),
  random: (size, random) => startedByFirst(shuffled(random, ascending(size))),
};

const everyoneStarts: Arrangements = {
  best: (size) => startedByAll(ascending(size)),
  worst: (size) => startedByAll(ascending(size).reverse()),
  random: (size, random) => startedByAll(shuffled(random, ascending(size))),
};

const BULLY_CURVES: Curve[] = [
  { formula: 'N²−N−1', of: 'worst', at: (n) => n * n - n - 1 },
  { formula: 'N−2', of: 'best', at: (n) => n - 2 },
];

const TWO_LAPS: Curve = { formula: '2N', of: 'best', at: (n) => 2 * n };

const ONE_TOKEN_CURVES: Curve[] = [
  { formula: '3N−1', of: 'worst', at: (n) => 3 * n - 1 },
  TWO_LAPS,
];

const MANY_TOKENS_CURVES: Curve[] = [
  { formula: 'N(N+1)/2', of: 'worst', at: (n) => (n * (n + 1)) / 2 },
  { formula: 'N·H(N)', of: 'mean', at: (n) => n * harmonic(n) },
  { formula: '2N−1', of: 'best', at: (n) => 2 * n - 1 },
];

export const STUDIES = {
  bully: {
    algorithm: bully,
    counts: 'messages',
    ...highestDown,
    curves: { messages: BULLY_CURVES },
  },
  'bully-coulouris': {
    algorithm: bullyCoulouris,
    counts: 'messages',
    ...highestDown,
    curves: { messages: BULLY_CURVES },
  },
  ring: {
    algorithm: ring,
    counts: 'messages',
    ...oneStarter,
    curves: { messages: ONE_TOKEN_CURVES, ticks: ONE_TOKEN_CURVES },
  },
  'ring-chang-roberts': {
    algorithm: ringChangRoberts,
    counts: 'elections',
    ...everyoneStarts,
    curves: { elections: MANY_TOKENS_CURVES, ticks: [TWO_LAPS] },
  },
  'ring-list': {
    algorithm: ringList,
    counts: 'messages',
    ...oneStarter,
    curves: { messages: [TWO_LAPS], ticks: [TWO_LAPS] },
  },
} satisfies Record<string, Study>;

export type StudyName = keyof typeof STUDIES;
export const STUDY_NAMES = Object.keys(STUDIES) as StudyName[];

/** With a delay of 1, as in the textbook's synchronous system, ticks are message times. */
export function scenarioOf({ algorithm }: Study, arrangement: Arrangement): Scenario {
  const { processes, starters, down } = arrangement;
  const events = starters.map((start) => ({ at: 0, start }));
  return { algorithm: algorithm.name, processes, down, events, delay: 1 };
}
