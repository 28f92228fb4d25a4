import { algorithmNamed } from '../../algorithms';
import { isMove } from '../../model/run-file';
import type { Plan } from '../../protocol';
import type { Run } from '../../referee/run';
import { playFault, playMove, startRun } from '../../referee/run';
import type { RoundEvent, TableSetup } from '../log';
import type { LedgerRow, Room, Round, Seat, Table } from '../room';
import { studentsAt, tablesOf } from '../room';
import type { Touched } from '../touched';
import { closeTable, settleEnding } from './ending';
import { known } from './known';
import { leaveTable, sitDown } from './roster';
import { touchTable, updateSeats } from './table';

interface Start {
  plan: Plan;
  setup: TableSetup;
  /** The steps taken over from an earlier run. */
  inherited?: LedgerRow[];
  at: number;
}

function replay({ plan, setup: { scenario }, inherited = [] }: Start): Run {
  const run = startRun(algorithmNamed(scenario.algorithm), scenario, plan.mode);
  for (const { step, move } of inherited) {
    if (isMove(step)) playMove(run, step, move?.verdict);
    else playFault(run, step);
  }
  return run;
}

function layTable(round: Round, start: Start): Table {
  const { plan, setup, inherited, at } = start;
  const { number, scenario } = setup;
  const run = replay(start);
  const seats = run.world.processes.map((state): Seat => ({ state, inputs: 0, help: new Map() }));
  return {
    number,
    run,
    kept: {
      id: setup.run,
      round: round.number,
      table: number,
      plan,
      scenario,
      ledger: [...(inherited ?? [])],
      inherited: inherited?.length,
    },
    seats: new Map(seats.map((seat) => [seat.state.id, seat])),
    watchers: new Set(),
    earlierRuns: (round.tables.get(number)?.earlierRuns ?? -1) + 1,
    patience: setup.patience,
    movesSinceFault: 0,
    mistakes: 0,
    latest: [],
    lastBotAt: at,
    finishing: false,
    closed: false,
  };
}

function startTable(room: Room, round: Round, start: Start, touched: Touched): void {
  const { setup, at } = start;
  const table = layTable(round, start);
  const previous = round.tables.get(table.number);
  if (previous) {
    closeTable(previous);
    touchTable(previous, touched);
    for (const student of studentsAt(previous)) leaveTable(student, touched);
  }
  round.tables.set(table.number, table);
  room.runs.set(setup.run, table.kept);
  room.traffic += table.kept.ledger.length + table.run.world.total;

  const places = [...setup.seats, ...setup.watchers.map((id) => [id, undefined] as const)];
  for (const [id, processId] of places) {
    const student = known(room.students, id);
    leaveTable(student, touched);
    sitDown(student, table, processId, at);
  }
  if (setup.network) {
    const student = known(room.students, setup.network.student);
    leaveTable(student, touched);
    student.table = table;
    table.network = { student, allowance: setup.network.allowance };
  }
  updateSeats(table, at, touched);
  settleEnding(table);
  touchTable(table, touched);
}

function closeRound(room: Room): void {
  tablesOf(room).forEach(closeTable);
  if (room.round) room.round.closed = true;
}

function openRound(room: Room, plan: Plan): Round {
  closeRound(room);
  room.round = {
    number: (room.round?.number ?? 0) + 1,
    plan,
    tables: new Map(),
    predictions: room.predictions ?? new Map(),
    misconceptions: new Map(),
    closed: false,
  };
  room.predictions = undefined;
  room.paused = false;
  room.projector = { ...room.projector, show: 'auto', reveal: false };
  return room.round;
}

export function evolveRound(room: Room, event: RoundEvent, at: number, touched: Touched): void {
  switch (event.type) {
    case 'predicted':
      room.predictions?.set(event.student, event.prediction);
      touched.views.add(known(room.students, event.student).tokenHash);
      return;
    case 'projected':
      room.projector = { ...room.projector, ...event.projector };
      touched.roster = true;
      return;
    case 'run-started': {
      const { round } = room;
      if (!round) throw new Error('The log starts a run before any round');
      const { plan, setup, from } = event;
      const inherited = from && known(room.runs, from.run).ledger.slice(0, from.steps);
      round.closed = false;
      startTable(room, round, { plan, setup, inherited, at }, touched);
      touched.roster = true;
      return;
    }
    case 'planned':
      room.plan = event.plan;
      room.predictions?.clear();
      break;
    case 'configured':
      // A clock that is switched on or shortened starts from now.
      if (event.settings.idleSeconds !== undefined) room.resumedAt = at;
      room.settings = { ...room.settings, ...event.settings };
      break;
    case 'paused':
      room.paused = event.paused;
      room.resumedAt = at;
      break;
    case 'predictions-asked':
      room.predictions = event.open ? (room.predictions ?? new Map()) : undefined;
      break;
    case 'round-started': {
      const { plan } = event;
      const round = openRound(room, plan);
      for (const setup of event.tables) startTable(room, round, { plan, setup, at }, touched);
      break;
    }
    case 'round-closed':
      closeRound(room);
      break;
  }
  touched.everyone = true;
  touched.roster = true;
}
