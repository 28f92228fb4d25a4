import { refusalFor } from '../../referee/hints';
import { misconceptionKey, misconceptionsOf } from '../../referee/misconceptions';
import type { MoveRecord, StepRecord } from '../../referee/run';
import { playFault, playMove } from '../../referee/run';
import type { Moved, TableEvent } from '../log';
import type { LedgerRow, Room, Seat, Table } from '../room';
import { studentsAt } from '../room';
import { addMark, markOf } from '../scores';
import type { Touched } from '../touched';
import { settleEnding } from './ending';
import { known } from './known';

export function touchTable(table: Table, touched: Touched): void {
  touched.tables.add(table.number);
  for (const { tokenHash } of studentsAt(table)) touched.views.add(tokenHash);
}

function touchSeat({ student }: Seat, touched: Touched): void {
  if (student) touched.seats.add(student.tokenHash);
}

/** Starts and stops the seats' clocks, and tells those whose inputs changed. */
export function updateSeats(table: Table, at: number, touched: Touched): void {
  for (const seat of table.seats.values()) {
    const { own, inbox, up } = seat.state;
    const inputs = own.length + inbox.length;
    seat.waitingSince = inputs === 0 ? undefined : (seat.waitingSince ?? at);
    const onlyQueued = seat.inputs > 0 && inputs > seat.inputs && own.length === 0;
    if (onlyQueued && seat.student) touched.inboxes.add(seat.student.tokenHash);
    else if (inputs !== seat.inputs) touchSeat(seat, touched);
    seat.inputs = inputs;
    if (!up && seat.student) touched.spectators.add(seat.student.tokenHash);
  }
}

function afterStep(table: Table, record: StepRecord, at: number, touched: Touched): void {
  const wasOver = table.kept.end !== undefined;
  settleEnding(table);
  updateSeats(table, at, touched);
  for (const { tokenHash } of table.watchers) touched.spectators.add(tokenHash);

  const upsOrDowns = record.happenings.filter(
    (happening) => happening.type === 'crash' || happening.type === 'recover',
  );
  for (const happening of upsOrDowns) known(table.seats, happening.process).help.clear();
  const changedForAll = wasOver || table.kept.end !== undefined || upsOrDowns.length > 0;
  if (changedForAll || table.network) touchTable(table, touched);
}

function countMisconceptions(room: Room, table: Table, record: MoveRecord): void {
  const algorithm = table.run.world.algorithm.name;
  const example = { run: table.kept.id, step: table.kept.ledger.length - 1 };
  for (const misconception of misconceptionsOf(record)) {
    const key = `${algorithm}/${misconceptionKey(misconception)}`;
    const first = { ...misconception, algorithm, example, count: 0, tables: new Set<number>() };
    const counted = room.round?.misconceptions.get(key) ?? first;
    counted.count += 1;
    counted.tables.add(table.number);
    room.round?.misconceptions.set(key, counted);
  }
}

/** Playing on after the debrief has shown the answers, or going in circles, earns no marks. */
function earnsMarks(table: Table): boolean {
  return table.kept.inherited === undefined && table.movesSinceFault <= table.patience;
}

function move(room: Room, table: Table, event: Moved, at: number, touched: Touched): void {
  const seat = known(table.seats, event.move.process);
  const record = playMove(table.run, event.move, event.verdict);
  const { verdict, rule, bot = false } = event;
  const { serial } = record.input;
  const { hints = 0, refusal } = seat.help.get(serial) ?? {};
  const attempt = (refusal?.tries ?? 0) + 1;
  const row: LedgerRow = {
    step: event.move,
    at,
    student: seat.student,
    move: { verdict, rule, bot, attempt, hints },
  };
  table.kept.ledger.push(row);
  room.traffic += 1 + record.envelopes.length;

  const mark = earnsMarks(table) ? markOf(row) : undefined;
  if (mark && seat.student) addMark(seat.student, table.run.world.algorithm.name, rule, mark);
  if (verdict === 'wrong' && attempt === 1) {
    table.mistakes += 1;
    countMisconceptions(room, table, record);
  }

  touchSeat(seat, touched);
  if (record.applied === null) {
    seat.help.set(serial, { hints, refusal: refusalFor(record, attempt) });
    return;
  }
  seat.help.delete(serial);
  seat.waitingSince = undefined;
  table.movesSinceFault += 1;
  table.latest = record.envelopes;
  if (bot) table.lastBotAt = at;
  afterStep(table, record, at, touched);
}

export function reclaim(seat: Seat, at: number): void {
  seat.takenOver = undefined;
  if (seat.waitingSince !== undefined) seat.waitingSince = at;
}

export function evolveTable(room: Room, event: TableEvent, at: number, touched: Touched): void {
  const table = known(room.round?.tables, event.table);
  touched.tables.add(table.number);

  switch (event.type) {
    case 'moved':
      return move(room, table, event, at, touched);
    case 'faulted': {
      const record = playFault(table.run, event.fault);
      const student = event.bySaboteur && table.network?.student;
      table.kept.ledger.push({ step: event.fault, at, student });
      table.movesSinceFault = 0;
      room.traffic += 1;
      return afterStep(table, record, at, touched);
    }
    case 'finishing':
      table.finishing = true;
      return touchTable(table, touched);
  }

  const seat = known(table.seats, event.process);
  switch (event.type) {
    case 'hinted': {
      const help = seat.help.get(event.input);
      seat.help.set(event.input, { ...help, hints: (help?.hints ?? 0) + 1 });
      return touchSeat(seat, touched);
    }
    case 'guessed':
      seat.guess = event.winner;
      if (seat.student) touched.views.add(seat.student.tokenHash);
      return;
    case 'taken-over':
      seat.takenOver = event.reason;
      break;
    case 'reclaimed':
      reclaim(seat, at);
      break;
  }
  touchSeat(seat, touched);
  touched.roster = true;
}
