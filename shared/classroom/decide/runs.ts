import type { ProcessId } from '../../model/message';
import { isMove } from '../../model/run-file';
import type { Plan, PlayOnCommand, StudentId } from '../../protocol';
import { RequestError, ROOM_LIMITS } from '../../protocol';
import type { RoomEvent, TableSetup } from '../log';
import { nextPlanAt } from '../plans';
import type { Context } from '../presence';
import type { LedgerRow, Room, Round, Student, Table } from '../room';
import { studentsAt } from '../room';
import { deal } from '../seating';
import { setUpTable } from '../table-setup';

function requireRoomForRuns(room: Room, runs: number): void {
  const full = room.runs.size + runs > ROOM_LIMITS.runs || room.traffic >= ROOM_LIMITS.traffic;
  if (full) throw new RequestError('limit-reached');
}

export function decideStart(room: Room, after: number, context: Context): RoomEvent[] {
  const turn = room.round?.number ?? 0;
  // A second click, or a second tab, must not end the round that the first one started.
  if (after !== turn) throw new RequestError('not-now');
  if (turn >= ROOM_LIMITS.rounds) throw new RequestError('limit-reached');
  const { plan, settings } = room;
  const groups = deal(plan, settings, [...room.students.values()]);
  requireRoomForRuns(room, groups.size);
  const scenarioBytes = groups.size * JSON.stringify(plan.scenario ?? null).length;
  if (scenarioBytes > ROOM_LIMITS.scenarioBytesInRound) {
    throw new RequestError('limit-reached', `the scenario is too large for ${groups.size} tables`);
  }
  const tables = [...groups].map(([number, students]) =>
    setUpTable(plan, settings, { number, students, turn, run: context.newId() }),
  );
  return [{ type: 'round-started', plan, tables }];
}

export function newTable(
  room: Room,
  round: Round,
  { number, student }: { number: number; student: Student },
  context: Context,
): RoomEvent {
  requireRoomForRuns(room, 1);
  const order = { number, students: [student], turn: round.number - 1, run: context.newId() };
  const setup = setUpTable(round.plan, room.settings, order);
  return { type: 'run-started', plan: round.plan, setup };
}

function setUpAgain(room: Room, table: Table, plan: Plan, context: Context): TableSetup {
  // The round's first run had the turn before the round's number.
  const turn = table.kept.round + table.earlierRuns;
  const order = { number: table.number, students: studentsAt(table), turn, run: context.newId() };
  return setUpTable(plan, room.settings, order);
}

export function decideNextLesson(room: Room, table: Table, context: Context): RoomEvent[] {
  const plan = nextPlanAt(room, table);
  if (!plan) throw new RequestError('not-now');
  requireRoomForRuns(room, 1);
  return [{ type: 'run-started', plan, setup: setUpAgain(room, table, plan, context) }];
}

function sameSeats(table: Table, run: string): TableSetup {
  const { number, patience, network } = table;
  const seats = [...table.seats].flatMap(([id, { student }]): [StudentId, ProcessId][] =>
    student ? [[student.id, id]] : [],
  );
  return {
    number,
    run,
    scenario: table.kept.scenario,
    seats,
    watchers: [...table.watchers].map(({ id }) => id),
    network: network?.student && { student: network.student.id, allowance: network.allowance },
    patience,
  };
}

function trafficOf(ledger: LedgerRow[]): number {
  return ledger.reduce((sum, { step }) => sum + 1 + (isMove(step) ? step.sends.length : 0), 0);
}

export function decidePlayOn(room: Room, command: PlayOnCommand, context: Context): RoomEvent[] {
  const { run, steps } = command;
  const kept = room.runs.get(run);
  if (!kept) throw new RequestError('unknown-run');
  const table = kept.round === room.round?.number ? room.round.tables.get(kept.table) : undefined;
  if (!table) throw new RequestError('not-now');
  if (table.earlierRuns >= ROOM_LIMITS.runsAtTableInRound) throw new RequestError('limit-reached');
  if (steps > kept.ledger.length) {
    throw new RequestError('invalid-command', `the run has ${kept.ledger.length} steps`);
  }
  if (trafficOf(kept.ledger.slice(0, steps)) > ROOM_LIMITS.trafficPlayedOn) {
    throw new RequestError(
      'limit-reached',
      'the run is too long by then; play on from an earlier step',
    );
  }
  requireRoomForRuns(room, 1);

  const { plan, scenario } = kept;
  // The table may have gone on to another lesson since, with other processes.
  const setup =
    JSON.stringify(scenario) === JSON.stringify(table.kept.scenario)
      ? sameSeats(table, context.newId())
      : { ...setUpAgain(room, table, { scenario, mode: plan.mode }, context), scenario };
  return [{ type: 'run-started', plan, setup, from: { run, steps } }];
}
