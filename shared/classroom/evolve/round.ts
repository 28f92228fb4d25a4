import type { Plan, RunId } from '../../protocol';
import type { PlayedStep } from '../../referee/table';
import { openTable } from '../../referee/table';
import { newHunt } from '../hunt';
import type { RoundEvent, TableSetup } from '../log';
import { listingOfRound, rulesOf } from '../plans';
import { beginRoundPolls } from '../polls/evolve';
import type { Room, Round, Seat, Table } from '../room';
import { studentsAt, tablesOf } from '../tables';
import type { Touched } from '../touched';
import { touchTable } from '../touched';
import { closeTable, settleEnding } from './ending';
import { known } from './known';
import { beginPlannedRound } from './lecture';
import { leaveTable, sitDown, updateSeats } from './seats';

interface Start {
  plan: Plan;
  setup: TableSetup;
  /** The steps taken over from an earlier run, to play on from. */
  inherited?: readonly PlayedStep[];
  at: number;
}

function layTable(round: Round, { plan, setup, inherited, at }: Start): Table {
  const { number, scenario, rules = 1 } = setup;
  const algorithm = rulesOf({ scenario, rules });
  const { run, steps, help } = openTable(algorithm, scenario, plan.mode, inherited);
  const seats = run.world.processes.map((state): Seat => ({
    state,
    inputs: 0,
    activeAt: at,
    botMoves: 0,
  }));
  const previous = round.tables.get(number);
  return {
    number,
    run,
    steps,
    help,
    stored: {
      id: setup.run,
      round: round.number,
      table: number,
      plan,
      scenario,
      rules,
      x: setup.x,
      origin: inherited ? 'play-on' : 'start',
      inherited: steps.length,
      extra: setup.extra,
      hunt: setup.traitor && newHunt(setup.traitor, at),
      earnsMarks: !inherited && !setup.extra,
      steps,
    },
    earlierRuns: previous ? [...previous.earlierRuns, previous.stored] : [],
    seats: new Map(seats.map((seat) => [seat.state.id, seat])),
    watchers: new Set(),
    saboteur: setup.network?.student,
    circlingAfter: setup.circlingAfter ?? setup.patience ?? Infinity,
    movesSinceFault: 0,
    mistakes: 0,
    latest: [],
    lastBotAt: at,
    finishing: false,
    hurried: false,
    readers: new Set(),
    restingSince: at,
    closed: false,
  };
}

function clearTable(table: Table, touched: Touched): void {
  closeTable(table);
  for (const student of studentsAt(table)) leaveTable(student, touched);
}

function startTable(room: Room, round: Round, start: Start, touched: Touched): void {
  const { setup, at } = start;
  const table = layTable(round, start);
  const previous = round.tables.get(table.number);
  if (previous) clearTable(previous, touched);
  round.tables.set(table.number, table);
  room.runs.set(setup.run, table.stored);
  room.traffic += table.steps.length + table.run.world.total;

  const watchers = setup.watchers.concat(table.saboteur ?? []);
  const places = [...setup.seats, ...watchers.map((id) => [id, undefined] as const)];
  for (const [id, processId] of places) {
    const student = known(room.students, id);
    leaveTable(student, touched);
    sitDown(student, table, processId, at);
  }
  updateSeats(table, at, touched);
  settleEnding(table);
  touchTable(table, touched);
}

/** The finished run keeps a copy of its steps, and the table plays on under a new id. */
function continueRun(room: Room, table: Table, id: RunId): void {
  const finished = table.stored;
  table.stored = {
    ...finished,
    id,
    origin: 'fault',
    extra: undefined,
    hunt: undefined,
    inherited: table.steps.length,
  };
  finished.steps = [...table.steps];
  table.earlierRuns.push(finished);
  table.mistakes = 0;
  for (const seat of table.seats.values()) seat.guess = undefined;
  room.runs.set(id, table.stored);
  room.traffic += table.steps.length;
}

function closeRound(room: Room): void {
  tablesOf(room).forEach(closeTable);
  if (room.round) room.round.closed = true;
  room.paused = false;
  room.hold = undefined;
}

function openRound(room: Room, plan: Plan, touched: Touched): Round {
  closeRound(room);
  for (const table of tablesOf(room)) clearTable(table, touched);
  const number = room.rounds.length + 1;
  room.rounds.push(listingOfRound(number, plan));
  room.round = {
    number,
    plan,
    tables: new Map(),
    solved: new Map(),
    misconceptions: new Map(),
    closed: false,
  };
  beginPlannedRound(room);
  beginRoundPolls(room, plan);
  room.askingPredictions = false;
  room.projector = { ...room.projector, show: 'auto', reveal: false, run: null };
  return room.round;
}

export function evolveRound(room: Room, event: RoundEvent, at: number, touched: Touched): void {
  if (event.type === 'round-started') {
    const { plan } = event;
    const round = openRound(room, plan, touched);
    for (const setup of event.tables) startTable(room, round, { plan, setup, at }, touched);
    touched.everyone = true;
    return;
  }
  const { round } = room;
  if (!round) throw new Error(`The log holds "${event.type}" before any round`);
  switch (event.type) {
    case 'run-started': {
      const { plan, setup, from } = event;
      const inherited = from && known(room.runs, from.run).steps.slice(0, from.steps);
      round.closed = false;
      return startTable(room, round, { plan, setup, inherited, at }, touched);
    }
    case 'run-continued':
      return continueRun(room, known(round.tables, event.table), event.run);
    case 'table-dropped':
      clearTable(known(round.tables, event.table), touched);
      round.tables.delete(event.table);
      return;
    case 'round-closed':
      closeRound(room);
      touched.everyone = true;
  }
}
