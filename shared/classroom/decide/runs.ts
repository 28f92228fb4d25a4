import type { ProcessId } from '../../model/message';
import { isMove } from '../../model/run-file';
import type { Plan, PlayOnCommand, StudentId } from '../../protocol';
import { RequestError, ROOM_LIMITS } from '../../protocol';
import type { PlayedStep } from '../../referee/table';
import { isSecret } from '../hunt';
import type { RoomEvent, TableSetup } from '../log';
import type { Context } from '../presence';
import { isConnected } from '../presence';
import type { Room, StoredRun, Student, Table } from '../room';
import { deal } from '../seating';
import { studentsOf } from '../students';
import { setUpTable } from '../table-setup';
import { isTableOver, studentsAt } from '../tables';
import { isUsedUp } from '../views/estimate';
import { replayedRun } from '../views/projector';
import { requireRoomForRun } from './require';

/** Seats those who are connected. The others get a place when they return. */
export function decideStart(room: Room, after: number, context: Context): RoomEvent[] {
  const round = room.rounds.length + 1;
  // A second click, or a second tab, must not end the round that the first one started.
  if (after !== room.rounds.length) throw new RequestError('not-now');
  const { plan, settings } = room;
  const present = studentsOf(room).filter((student) => isConnected(student, context));
  const groups = deal(plan, settings, present);
  if (isUsedUp(room, groups)) throw new RequestError('room-used-up');
  const scenarioBytes = groups.size * JSON.stringify(plan.scenario ?? null).length;
  if (scenarioBytes > ROOM_LIMITS.scenarioBytesInRound) {
    throw new RequestError('limit-reached', `the scenario is too large for ${groups.size} tables`);
  }
  const tables = [...groups].map(([number, students]) =>
    setUpTable(room, plan, {
      number,
      students,
      round,
      alone: groups.size === 1,
      run: context.newId(),
    }),
  );
  return [{ type: 'round-started', plan, tables }];
}

export function decideFinish(tables: Table[]): RoomEvent[] {
  return tables
    .filter((table) => !isTableOver(table) && !table.finishing)
    .map(({ number }) => ({ type: 'finishing', table: number }));
}

export function newTable(
  room: Room,
  plan: Plan,
  { number, student }: { number: number; student: Student },
  context: Context,
): RoomEvent {
  const order = { number, students: [student], round: room.rounds.length, run: context.newId() };
  return { type: 'run-started', plan, setup: setUpTable(room, plan, order) };
}

export function setUpAgain(
  room: Room,
  table: Table,
  plan: Plan,
  context: Context,
  students = studentsAt(table),
): TableSetup {
  const { number, stored, earlierRuns } = table;
  const order = {
    number,
    students,
    round: stored.round,
    again: earlierRuns.length + 1,
    run: context.newId(),
  };
  return setUpTable(room, plan, order);
}

/** Before a student starts another run: the replay that the lecturer is showing stays up. */
export function keepReplayShown(room: Room, { stored }: Table): RoomEvent[] {
  const isShown = room.projector.run === null && replayedRun(room) === stored;
  return isShown ? [{ type: 'projected', projector: { run: stored.id } }] : [];
}

/** Before the teacher starts another run: the projector follows the table again. */
export function unpinAt(room: Room, table: number): RoomEvent[] {
  const pinned = room.runs.get(room.projector.run ?? '');
  return pinned?.table === table ? [{ type: 'projected', projector: { run: null } }] : [];
}

export function requireRoomAtTable(room: Room, table: Table): void {
  if (table.earlierRuns.length >= ROOM_LIMITS.runsAtTableInRound) {
    throw new RequestError('limit-reached');
  }
  requireRoomForRun(room);
}

function sameSeats(table: Table, run: string): TableSetup {
  const { number, circlingAfter } = table;
  const seats = [...table.seats].flatMap(([id, { student }]): [StudentId, ProcessId][] =>
    student ? [[student.id, id]] : [],
  );
  return {
    number,
    run,
    scenario: table.stored.scenario,
    seats,
    watchers: [...table.watchers].map(({ id }) => id),
    circlingAfter,
  };
}

function trafficOf(steps: readonly PlayedStep[]): number {
  return steps.reduce((sum, { step }) => sum + 1 + (isMove(step) ? step.sends.length : 0), 0);
}

function isSameScenario(a: StoredRun, b: StoredRun): boolean {
  return JSON.stringify(a.scenario) === JSON.stringify(b.scenario);
}

/** As it does after a second click on "Play on", which must not make another run. */
function standsAt(table: Table, run: StoredRun, steps: number): boolean {
  const sameSteps =
    table.steps.length === steps && table.steps.every((step, at) => step === run.steps[at]);
  return sameSteps && !table.closed && isSameScenario(table.stored, run);
}

export function decidePlayOn(room: Room, command: PlayOnCommand, context: Context): RoomEvent[] {
  const { run, steps } = command;
  const stored = room.runs.get(run);
  if (!stored) throw new RequestError('unknown-run');
  const table = stored.round === room.round?.number && room.round.tables.get(stored.table);
  if (!table || isSecret(table.stored)) throw new RequestError('not-now');
  if (steps > stored.steps.length) {
    throw new RequestError('invalid-command', `the run has ${stored.steps.length} steps`);
  }
  if (standsAt(table, stored, steps)) return [];
  if (trafficOf(stored.steps.slice(0, steps)) > ROOM_LIMITS.trafficPlayedOn) {
    throw new RequestError(
      'limit-reached',
      'the run is too long by then; play on from an earlier step',
    );
  }
  requireRoomAtTable(room, table);

  const { plan, scenario, rules } = stored;
  // The table may have gone on to another lesson since, with other processes.
  const setup = isSameScenario(table.stored, stored)
    ? sameSeats(table, context.newId())
    : { ...setUpAgain(room, table, { scenario, mode: plan.mode }, context), scenario };
  return [{ type: 'run-started', plan, setup: { ...setup, rules }, from: { run, steps } }];
}
