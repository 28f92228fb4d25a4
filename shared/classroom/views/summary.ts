import { algorithmNamed } from '../../algorithms';
import { sizeOf } from '../../model/scenario';
import type { HallSummary, RunListing, TableCount, WinnerGuess } from '../../protocol';
import { isAnySecret } from '../hunt';
import type { Room, StoredRun, Student } from '../room';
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

function tally(guesses: WinnerGuess[]): Record<WinnerGuess, number> {
  const counts = { highest: 0, second: 0, lower: 0, none: 0 };
  for (const guess of guesses) counts[guess] += 1;
  return counts;
}

function predictionsOf(
  { round }: Room,
  finished: FinishedRun[],
  asker?: Student,
): HallSummary['predictions'] {
  if (!round?.predictions.size) return null;
  const predictions = [...round.predictions.values()];
  // They were about the round's own lesson, not about what a table went on to.
  const predicted = finished.filter(
    (run) => run.round === round.number && run.plan.lesson === round.plan.lesson,
  );
  return {
    winners: tally(predictions.map(({ winner }) => winner)),
    messages: predictions.map(({ messages }) => messages).sort((a, b) => a - b),
    actualWinners: tally(predicted.map(({ end }) => end.winner)),
    actualMessages: predicted.map(({ end }) => end.total),
    mine: asker && round.predictions.get(asker.id),
  };
}

export function hallSummary(room: Room, asker?: Student): HallSummary {
  const finished = [...room.runs.values()].filter(isWholeElection);
  return {
    // Its points tell which runs had a slip.
    experiment: isAnySecret(room) ? undefined : hallExperiment(room),
    counts: finished.slice(-MOST_COUNTS).map(countOf),
    predictions: predictionsOf(room, finished, asker),
  };
}

export function listingOf({ id, round, table, plan, origin, end }: StoredRun): RunListing {
  return { run: id, round, table, lesson: plan.lesson, origin, outcome: end?.outcome };
}

/** Of every round, oldest first. */
export function runsAt(room: Room, table: number): RunListing[] {
  return [...room.runs.values()].filter((run) => run.table === table).map(listingOf);
}
