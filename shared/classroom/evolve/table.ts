import type { StepRecord } from '../../referee/run';
import { causeFault, makeMove, takeHint } from '../../referee/table';
import { beginHunt } from '../hunt';
import type { Moved, TableEvent } from '../log';
import { award, entryInUse } from '../marks';
import type { Room, Table } from '../room';
import { isCircling } from '../tables';
import type { Touched } from '../touched';
import { touchStudent, touchTable } from '../touched';
import { isTraitorSeat } from '../traitor';
import { closeTable, settleEnding } from './ending';
import { known } from './known';
import { countMisconceptions } from './misconceptions';
import { reclaim, updateSeats } from './seats';

function afterStep(table: Table, record: StepRecord, at: number, touched: Touched): void {
  const wasOver = table.stored.end !== undefined;
  settleEnding(table);
  beginHunt(table, at);
  table.restingSince = at;
  updateSeats(table, at, touched);
  const crashesOrRecovers = record.happenings.some(
    ({ type }) => type === 'crash' || type === 'recover',
  );
  if (wasOver || table.stored.end || crashesOrRecovers) touchTable(table, touched);
}

function move(room: Room, table: Table, event: Moved, at: number, touched: Touched): void {
  const seat = known(table.seats, event.move.process);
  const { student } = seat;
  const { verdict, rule, bot } = event;
  const { round, scenario, earnsMarks } = table.stored;
  const isTraitor = isTraitorSeat(table, seat.state.id);
  const record = makeMove(table, event.move, {
    player: student && entryInUse(student).id,
    bot,
    verdict,
    ignored: !event.excused,
    unmarked: !student || !earnsMarks || isTraitor || isCircling(table),
  });
  room.traffic += 1 + record.envelopes.length;

  const played = table.steps.at(-1);
  if (student && played?.mark) {
    const { algorithm } = scenario;
    award(student, { round, algorithm, rule, mark: played.mark, source: played });
  }
  if (verdict === 'wrong' && played?.move?.attempt === 1 && !isTraitor) {
    table.mistakes += 1;
    const place = { run: table.stored.id, table: table.number };
    if (room.round) countMisconceptions(room.round.misconceptions, table, record, place);
  }
  if (student && !bot) student.movedAt = seat.activeAt = at;
  seat.botMoves = student && bot ? seat.botMoves + 1 : 0;
  touchStudent(student, touched);
  if (record.applied === null) return;

  seat.waitingSince = undefined;
  table.movesSinceFault += 1;
  table.latest = record.envelopes;
  if (bot) table.lastBotAt = at;
  afterStep(table, record, at, touched);
}

export function evolveTable(room: Room, event: TableEvent, at: number, touched: Touched): void {
  const table = known(room.round?.tables, event.table);
  touched.tables.add(table.number);

  switch (event.type) {
    case 'moved':
      return move(room, table, event, at, touched);
    case 'faulted': {
      const record = causeFault(table, event.fault, event.bySaboteur && table.saboteur);
      table.movesSinceFault = 0;
      room.traffic += 1;
      if (!event.bySaboteur) room.faults += 1;
      return afterStep(table, record, at, touched);
    }
    case 'finishing':
      table.finishing = table.hurried = true;
      return touchTable(table, touched);
    case 'reading':
      table.readers[event.open ? 'add' : 'delete'](event.student);
      table.restingSince = at;
      return touchStudent(room.students.get(event.student), touched);
    case 'stopped':
      closeTable(table);
      return touchTable(table, touched);
  }

  const seat = known(table.seats, event.process);
  switch (event.type) {
    case 'hinted':
      takeHint(table, event.input, event.stage);
      seat.activeAt = at;
      break;
    case 'active':
      seat.activeAt = at;
      break;
    case 'shown':
      seat.shown = { input: event.input, at };
      break;
    case 'guessed':
      seat.guess = event.winner;
      break;
    case 'taken-over':
      seat.takenOver = event.reason;
      seat.ignored = event.ignored;
      break;
    case 'reclaimed':
      reclaim(seat, at);
      break;
  }
  touchStudent(seat.student, touched);
}
