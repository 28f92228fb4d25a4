import { highest } from '../../model/goal';
import type { ProcessId } from '../../model/message';
import type { Random } from '../../model/random';
import { shuffled } from '../../model/random';
import type { Scenario, ScenarioEvent } from '../../model/scenario';
import { idsUpTo } from '../../model/scenario';
import type { Lesson } from './lesson';

const SEMINAR = 30;

/** Restarts double the messages with every seat, and soon spend the budget. */
const MOST_SEATS_WITH_RESTARTS = 8;

export function seatsFrom(min: number, max = SEMINAR): Lesson['seats'] {
  return (algorithm) => ({
    min,
    max: algorithm === 'bully-restart' ? MOST_SEATS_WITH_RESTARTS : max,
  });
}

/** Seats 1 to `seats`, and above them a coordinator that is down. */
export function withoutCoordinator(
  algorithm: string,
  seats: number,
  events: ScenarioEvent[],
): Scenario {
  return { algorithm, processes: idsUpTo(seats + 1), down: [seats + 1], events };
}

/** Distinct ids below 100 in a random order, so that nobody can tell from their own who wins. */
export function strengths(random: Random, count: number): ProcessId[] {
  return shuffled(random, idsUpTo(99)).slice(0, count);
}

/** On a ring of live processes, the one whose token reaches the strongest in so many hops. */
export function hopsBeforeStrongest(ring: readonly ProcessId[], hops: number): ProcessId {
  return ring.at(ring.indexOf(highest(ring)) - hops) as ProcessId;
}
