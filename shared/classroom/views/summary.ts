import { algorithmNamed } from '../../algorithms';
import { sizeOf } from '../../model/scenario';
import type { HallSummary, StudentResult, TableCount, WinnerGuess } from '../../protocol';
import type { KeptRun, Room, Student } from '../room';
import { recordOf } from '../scores';

const MOST_COUNTS = 500;

type FinishedRun = KeptRun & Required<Pick<KeptRun, 'end'>>;

function isFinished(run: KeptRun): run is FinishedRun {
  return run.end !== undefined && run.end.outcome !== 'unfinished';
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
    (run) =>
      run.round === round.number &&
      run.plan.lesson === round.plan.lesson &&
      run.inherited === undefined,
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
  const finished = [...room.runs.values()].filter(isFinished);
  return {
    counts: finished.slice(-MOST_COUNTS).map(countOf),
    predictions: predictionsOf(room, finished, asker),
  };
}

export function results(room: Room): StudentResult[] {
  return [...room.students.values()].map((student) => {
    const { id, name, studentNumber } = student;
    return { id, name, studentNumber, rules: recordOf(student) };
  });
}
