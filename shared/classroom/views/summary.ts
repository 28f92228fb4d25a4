import { algorithmNamed } from '../../algorithms';
import { sizeOf } from '../../model/scenario';
import type { HallSummary, RunListing, TableCount } from '../../protocol';
import { isAnySecret } from '../hunt';
import type { Room, StoredRun } from '../room';
import { hallExperiment } from './experiment';

const MOST_COUNTS = 500;

type FinishedRun = StoredRun & Required<Pick<StoredRun, 'end'>>;

/** A run that takes over from another would count its table, and those messages, a second time. */
function isWholeElection(run: StoredRun): run is FinishedRun {
  return run.origin === 'start' && run.end !== undefined && run.end.outcome !== 'unfinished';
}

function countOf({ id, round, table, scenario, end }: FinishedRun): TableCount {
  return {
    round,
    table,
    run: id,
    algorithm: scenario.algorithm,
    size: sizeOf(scenario),
    bounds: algorithmNamed(scenario.algorithm).bounds(scenario),
    total: end.total,
    outcome: end.outcome,
  };
}

export function hallSummary(room: Room): HallSummary {
  const finished = [...room.runs.values()].filter(isWholeElection);
  const guesses = room.polls.guesses.get(room.rounds.length);
  return {
    guesses: guesses && [...guesses.values()],
    // Its points tell which runs had a slip.
    experiment: isAnySecret(room) ? undefined : hallExperiment(room),
    counts: finished.slice(-MOST_COUNTS).map(countOf),
  };
}

export function listingOf({ id, round, table, plan, origin, end }: StoredRun): RunListing {
  return { run: id, round, table, lesson: plan.lesson, origin, outcome: end?.outcome };
}

/** Of every round, oldest first. */
export function runsAt(room: Room, table: number): RunListing[] {
  return [...room.runs.values()].filter((run) => run.table === table).map(listingOf);
}
