import type { RaftScenario } from '../../algorithms/raft/settings';
import type { ProcessId } from '../../model/message';
import type { Random } from '../../model/random';
import { shuffled } from '../../model/random';
import { idsUpTo } from '../../model/scenario';
import type { Lesson } from './lesson';
import { seatsFrom } from './set-ups';

export const RAFT_TABLE: Pick<Lesson, 'algorithms' | 'seats'> = {
  algorithms: ['raft'],
  seats: seatsFrom(3, 12),
};

/** The longest timer, which those have who are not meant to stand. */
export const PATIENT = 14;

/** The seats, in the order in which they are to stand. Ids carry no rank in Raft, so it is drawn. */
export type Cast = [first: ProcessId, second: ProcessId, third: ProcessId, ...rest: ProcessId[]];

export function castOf(random: Random, seats: number): Cast {
  return shuffled(random, idsUpTo(seats)) as Cast;
}

/** The first of the cast get these lengths for their election timers, and all others `PATIENT`. */
export function timedAs(cast: readonly ProcessId[], lengths: number[][], dead = 0): RaftScenario {
  const processes = idsUpTo(cast.length + dead);
  const election = processes.map((id) => [id, lengths[cast.indexOf(id)] ?? [PATIENT]]);
  return {
    algorithm: 'raft',
    processes,
    down: processes.slice(cast.length),
    timeouts: { election: Object.fromEntries(election) },
  };
}

/** The first stands first, and the second is next in line. */
export const IN_TURN = [
  [7, PATIENT],
  [9, PATIENT],
];
