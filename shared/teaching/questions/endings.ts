import { algorithmNamed } from '../../algorithms';
import type { Scenario } from '../../model/scenario';
import type { Result } from '../../sim/result';
import { resultOf } from '../../sim/result';
import { sampleRuns } from '../../sim/samples';
import type { PlayedRun } from '../../sim/search';
import { search } from '../../sim/search';
import { simulate } from '../../sim/simulate';
import type { World } from '../../sim/state';

/** How hard to look for an order that gives another answer. */
export interface Effort {
  maxStates: number;
  /** Where the search is cut short, so many orders must be played, in at most `moves`. */
  orders: number;
  moves: number;
}

/** For a server's own thread, once for each table or student. */
export const QUICK: Effort = { maxStates: 300, orders: 200, moves: 32_000 };

/** For paper, and for the one table of a seminar. */
export const THOROUGH: Effort = { maxStates: 5_000, orders: 300, moves: 400_000 };

export interface Ending extends Pick<Result, 'outcome' | 'leader' | 'total' | 'ticks'> {
  moves: PlayedRun['moves'];
  /** Where the clock stayed, if routine would have gone on for ever. */
  lastTick?: number;
}

const MOST_REMEMBERED = 100;
const remembered = new Map<string, Ending[] | undefined>();

function distinctEndings(runs: readonly PlayedRun[]): Ending[] {
  const endings = new Map<string, Ending>();
  for (const { world, moves } of runs) {
    const { outcome, leader, total, ticks } = resultOf(world);
    const lastTick = world.pulse && world.now;
    const key = outcome === 'endless' ? outcome : [outcome, leader, total, ticks, lastTick].join();
    if (!endings.has(key)) endings.set(key, { outcome, leader, total, ticks, lastTick, moves });
  }
  return [...endings.values()];
}

function findEndings(scenario: Scenario, effort: Effort): Ending[] | undefined {
  const algorithm = algorithmNamed(scenario.algorithm);
  // An endless run has no count to ask for, and counting would hide its cycle from the search.
  const counted = simulate(algorithm, scenario).outcome !== 'endless';
  const tally = (world: World): string => (counted ? `${world.total} ${world.lastMoveAt}` : '');
  const { runs, complete } = search(algorithm, scenario, { maxStates: effort.maxStates, tally });
  if (complete) return distinctEndings(runs);
  const samples = [...sampleRuns(algorithm, scenario, effort)];
  return samples.length < effort.orders ? undefined : distinctEndings([...runs, ...samples]);
}

/** The ways in which a scenario can end, or undefined if it is too large to say with that effort. */
export function endingsOf(scenario: Scenario, effort: Effort): Ending[] | undefined {
  // Many tables of a hall draw the same set-up.
  const key = JSON.stringify([scenario, effort]);
  if (!remembered.has(key)) {
    if (remembered.size >= MOST_REMEMBERED) remembered.clear();
    remembered.set(key, findEndings(scenario, effort));
  }
  return remembered.get(key);
}
