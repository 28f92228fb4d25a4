import { bullyCoulouris, bully } from '../../algorithms/bully/variants';
import { ringChangRoberts, ring, ringList } from '../../algorithms/ring/variants';
import { echo } from '../../algorithms/echo/variants';
import { hirschbergSinclair } from '../../algorithms/hirschberg-sinclair/variants';
import { raft } from '../../algorithms/raft/variants';
import type { Algorithm } from '../../model/algorithm';
import type { Scenario } from '../../model/scenario';
import { idsUpTo, starting } from '../../model/scenario';
import type { Arrangement, Arrangements } from './arrangements';
import {
  everyoneProbes,
  everyoneStarts,
  highestDown,
  oneStarter,
  oneWave,
  timersStart,
} from './arrangements';

export const CASES = ['worst', 'mean', 'best'] as const;
export type Case = (typeof CASES)[number];

/** `elections` leaves out announcements and upkeep; `ticks` is the turnaround time. */
export type Quantity = 'messages' | 'elections' | 'ticks';

export interface Curve {
  formula: string;
  of: Case;
  at(size: number): number;
}

/** One algorithm under the conditions for which the textbooks state its cost. */
export interface Study extends Arrangements {
  algorithm: Algorithm;
  /** What its message curves count. */
  counts: Exclude<Quantity, 'ticks'>;
  /** The kinds of message that `elections` counts. */
  electionKinds?: string[];
  /** The most processes that it is measured with, where more would take too long. */
  largest?: number;
  curves: Partial<Record<Quantity, Curve[]>>;
}

function harmonic(size: number): number {
  return idsUpTo(size).reduce((sum, term) => sum + 1 / term, 0);
}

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

const PROBE_CURVES: Curve[] = [
  { formula: '8N(1+⌈log₂N⌉)+N', of: 'worst', at: (n) => 8 * n * (1 + Math.ceil(Math.log2(n))) + n },
];

const WAVE_CURVES: Curve[] = [
  { formula: '(2N−1)(N−1)', of: 'worst', at: (n) => (2 * n - 1) * (n - 1) },
  { formula: '3(N−1)', of: 'best', at: (n) => 3 * (n - 1) },
];

const VOTE_CURVES: Curve[] = [
  { formula: '2(N²−1)', of: 'worst', at: (n) => 2 * (n * n - 1) },
  { formula: '2(N−1)', of: 'best', at: (n) => 2 * (n - 1) },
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
    electionKinds: ['election'],
    ...everyoneStarts,
    curves: { elections: MANY_TOKENS_CURVES, ticks: [TWO_LAPS] },
  },
  'ring-list': {
    algorithm: ringList,
    counts: 'messages',
    ...oneStarter,
    curves: { messages: [TWO_LAPS], ticks: [TWO_LAPS] },
  },
  'hirschberg-sinclair': {
    algorithm: hirschbergSinclair,
    counts: 'messages',
    ...everyoneProbes,
    curves: { messages: PROBE_CURVES },
  },
  echo: { algorithm: echo, counts: 'messages', ...oneWave, curves: { messages: WAVE_CURVES } },
  raft: {
    algorithm: raft,
    counts: 'elections',
    electionKinds: ['request-vote', 'vote', 'refuse'],
    largest: 20,
    ...timersStart,
    curves: { elections: VOTE_CURVES },
  },
} satisfies Record<string, Study>;

export type StudyName = keyof typeof STUDIES;
export const STUDY_NAMES = Object.keys(STUDIES) as StudyName[];

/** With a delay of 1, as in the textbook's synchronous system, ticks are message times. */
export function scenarioOf({ algorithm }: Study, arrangement: Arrangement): Scenario {
  const { starters, ...rest } = arrangement;
  return { algorithm: algorithm.name, ...rest, events: starting(starters), delay: 1 };
}
