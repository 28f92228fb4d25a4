import type { CommandIn, RunId } from '../../protocol';
import { RequestError, ROOM_LIMITS } from '../../protocol';
import { isBudgetSpent } from '../../sim/inputs';
import { faultMeantIn, stepsOfFault } from '../../teaching/live-faults';
import type { Ruling } from '../change';
import type { Context } from '../context';
import { tableOf } from '../tasks/play/play';
import { hasRoomForSteps } from './chores';
import { hallsTurn } from './election';
import type { LectureEvent, RunLaid } from './events';
import { hasRoomForRuns } from './laying';
import type { Lecture, Table } from './lecture';
import { mainPhase, seatsOf, watchedTable } from './lecture';

/** A finished run never changes, so what follows it is a new one, with the same seats and no traitor. */
export function continuation({ run, number, members }: Table, id: RunId): RunLaid {
  const { scenario, rules, mode, lesson, closedBook, markedInputs, circlingAfter } = run;
  const seats = seatsOf(run);
  return {
    type: 'run-laid',
    run: id,
    round: run.round,
    table: number,
    setUp: {
      kind: 'play',
      scenario,
      rules,
      mode,
      lesson,
      closedBook,
      seats,
      markedInputs,
      circlingAfter,
    },
    watchers: [...members].filter((member) => !seats.some(([student]) => student === member)),
    from: { origin: 'fault', run: run.id, steps: run.steps.length },
  };
}

/** Whatever the teacher does to a run, the hall then watches it being played. */
function backToPlay(lecture: Lecture, table = lecture.phase.table): LectureEvent {
  const before = mainPhase(lecture);
  const doing = before.at === 'play' ? before : { turn: hallsTurn(lecture), secrets: true };
  return {
    type: 'phase-set',
    phase: { ...doing, at: 'play', round: before.round, table },
    beginsRun: true,
  };
}

export function decideFault(
  lecture: Lecture,
  tables: Table[],
  { fault, table: named }: CommandIn<'leadLecture', 'fault'>,
  context: Context,
): Ruling<LectureEvent> {
  const open = tables.filter(({ run }) => {
    const isStopped = run.ending?.outcome === 'unfinished' || isBudgetSpent(tableOf(run).run.world);
    return !isStopped && !(run.ending && run.isSecret);
  });
  if (open.length === 0) throw new RequestError('not-now');
  const shown = (watchedTable(lecture) as Table).run.scenario;
  const planned = open.map((table) => {
    const meant = named === undefined ? faultMeantIn(table.run.scenario, shown, fault) : fault;
    const witnesses = { players: seatsOf(table.run).map(([, id]) => id), seed: table.number };
    return { table, steps: meant && stepsOfFault(tableOf(table.run).run, meant, witnesses) };
  });
  if (planned.every(({ steps }) => !steps)) throw new RequestError('unknown-id');
  const affected = planned.filter(({ steps }) => steps?.length);
  if (affected.length === 0) throw new RequestError('no-change');
  if (!hasRoomForRuns(lecture, affected.length)) throw new RequestError('room-used-up');
  const events = affected.flatMap(({ table, steps = [] }): LectureEvent[] => {
    const { run, runs } = table;
    if (!hasRoomForSteps(lecture, run) || runs.length > ROOM_LIMITS.runsAtTableInRound) {
      throw new RequestError('limit-reached');
    }
    const laid = run.ending ? [continuation(table, context.newId())] : [];
    const task = laid[0]?.run ?? run.id;
    return [...laid, ...steps.map((step) => ({ type: 'faulted', task, fault: step }) as const)];
  });
  return { events: [...events, backToPlay(lecture, named)], receipt: { tables: affected.length } };
}
