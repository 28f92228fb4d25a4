import { isMove } from '../../model/run-file';
import { playableProcesses } from '../../model/scenario';
import type { ExperimentPoint, HallExperiment, Plan } from '../../protocol';
import type { TextbookCurve } from '../../teaching/variation';
import { textbookCurveOf } from '../../teaching/variation';
import { mainRunOf } from '../extra-runs';
import { electionOf } from '../plans';
import type { Room, StoredRun } from '../room';
import { tablesOf } from '../tables';

/** A curve takes dozens of simulated runs, and a round has one. */
const curves = new WeakMap<Plan, Map<number, TextbookCurve | undefined>>();

const seatsOf = ({ scenario }: StoredRun): number => playableProcesses(scenario).length;

function commonest(values: number[]): number | undefined {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}

function curveFor(plan: Plan, seats: number): TextbookCurve | undefined {
  const known = curves.get(plan) ?? new Map<number, TextbookCurve | undefined>();
  const round = electionOf(plan);
  if (!known.has(seats)) curves.set(plan, known.set(seats, round && textbookCurveOf(round, seats)));
  return known.get(seats);
}

/** Why a run need not lie on the curve. A refused try sent nothing, so it is no reason. */
function oddityOf(run: StoredRun, seats: number): ExperimentPoint['odd'] {
  if (run.steps.some(({ step }) => !isMove(step))) return 'fault';
  const slipped = run.steps.some(({ move }) => move?.verdict === 'wrong');
  if (slipped && run.plan.mode === 'consequences') return 'slip';
  return seatsOf(run) === seats ? undefined : 'size';
}

/** The round's finished runs, against what was varied. */
export function hallExperiment(room: Room): HallExperiment | undefined {
  const { round } = room;
  if (!round?.plan.vary || round.tables.size < 2) return undefined;
  // In a lab, tables go on to other lessons.
  const runs = tablesOf(room)
    .flatMap(({ earlierRuns, stored }) => [...earlierRuns, stored])
    .filter(({ origin, plan }) => origin === 'start' && plan.lesson === round.plan.lesson);
  const seats = commonest(runs.map(seatsOf)) ?? 0;
  const experiment = curveFor(round.plan, seats);
  if (!experiment) return undefined;

  const points = runs.flatMap((run): ExperimentPoint[] => {
    const { id, table, x, end } = run;
    if (!end || end.outcome === 'unfinished' || x === undefined) return [];
    if (!experiment.curve.some((place) => place.x === x)) return [];
    return [{ run: id, table, x, total: end.total, odd: oddityOf(run, seats) }];
  });
  const finished = tablesOf(room).filter((table) => mainRunOf(table).end).length;
  return { ...experiment, points, finished, tables: round.tables.size };
}
