// Choosing a table, coming late, and being moved.
import type { ProcessId } from '../../model/message';
import type { CommandIn, Tablemates } from '../../protocol';
import { RequestError, ROOM_LIMITS } from '../../protocol';
import { processOf } from '../../sim/state';
import type { ElectionRound } from '../../teaching/rounds/election/round';
import type { Chore, Ruling } from '../change';
import type { Context, Presence } from '../context';
import type { Student } from '../people/students';
import { isConnected, requireStudent, studentsOf } from '../people/students';
import { seatOf, tableOf, willRecover } from '../tasks/play/play';
import { freeNumbers, isSeminar } from './dealing';
import type { LectureEvent } from './events';
import { closeRun, hasRoomForRuns, layRun } from './laying';
import type { Lecture, LectureRound, Table } from './lecture';
import { currentRound, mainPhase, tableOfStudent, tablesOf } from './lecture';

const MOST_TABLES_LISTED = 60;

/** A bot's seat that a student could still play. */
function freeSeat({ run }: Table): ProcessId | undefined {
  if (run.hurried || run.ending) return undefined;
  const { world } = tableOf(run).run;
  const seats = [...run.seats.values()].filter(({ student }) => !student);
  return seats.find(({ id }) => processOf(world, id).up || willRecover(run, id))?.id;
}

function seated({ id }: Student, table: Table, process = freeSeat(table)): LectureEvent {
  return { type: 'seated', student: id, round: table.run.round, table: table.number, process };
}

function keepsTo({ id, table: before }: Student, table: number, isDealt?: true): LectureEvent[] {
  return before === table ? [] : [{ type: 'table-chosen', student: id, table, isDealt }];
}

/** Half a hall's phones may be asleep at the start, so those who wake get new tables if need be. */
function placeLatecomer(
  lecture: Lecture,
  { number: round, round: given, courseIndex, tables, hasBegun }: LectureRound,
  student: Student,
  context: Context,
): LectureEvent[] {
  const election = given as ElectionRound;
  const [emptiest] = [...tables.values()]
    .sort((a, b) => a.members.size - b.members.size)
    .sort((a, b) => Number(freeSeat(a) === undefined) - Number(freeSeat(b) === undefined));
  const own = tables.get(student.table ?? 0);
  const table = own ?? (emptiest as Table);
  if (own || isSeminar(lecture, election)) return [seated(student, table)];
  if (student.table === undefined && freeSeat(table) !== undefined) {
    return [...keepsTo(student, table.number, true), seated(student, table)];
  }
  const { at } = mainPhase(lecture);
  if ((at !== 'predict' && at !== 'play') || !hasRoomForRuns(lecture, 1)) {
    return [seated(student, table)];
  }
  const number = student.table ?? freeNumbers(lecture, tables.keys()).next().value;
  const laying = { round, table: number, students: [student.id], election, courseIndex, turn: 1 };
  const run = layRun(lecture, { ...laying, index: tables.size, predicts: !hasBegun }, context);
  return [...keepsTo(student, number, true), run];
}

/** Someone who was away at the start gets a place, and a watcher a seat that is freed. */
export function latecomerChore(
  lecture: Lecture,
  presence: Presence,
): Chore<LectureEvent> | undefined {
  const round = currentRound(lecture);
  if (!round?.tables.size) return undefined;
  for (const student of lecture.students.values()) {
    const table = round.tableOf.get(student.id);
    const isPlaced = table && (seatOf(table.run, student.id) || freeSeat(table) === undefined);
    if (isPlaced || !isConnected(student, presence)) continue;
    return {
      at: presence.now,
      events: (context) =>
        table ? [seated(student, table)] : placeLatecomer(lecture, round, student, context),
    };
  }
  return undefined;
}

export function studentsKeepingTo(lecture: Lecture, table: number): Student[] {
  const members = [...lecture.students.values()].filter((student) => student.table === table);
  return members.sort((a, b) => a.id - b.id);
}

/** The tables with room for one more, the newest first. */
export function openTables(lecture: Lecture): Tablemates[] {
  const tables = new Map<number, Tablemates>();
  for (const { table: number, name } of studentsOf(lecture)) {
    if (number === undefined) continue;
    tables.set(number, { number, members: [...(tables.get(number)?.members ?? []), { name }] });
  }
  return [...tables.values()]
    .filter(({ members }) => members.length < lecture.settings.tableSize)
    .sort((a, b) => b.number - a.number)
    .slice(0, MOST_TABLES_LISTED);
}

export function mayChooseTable(lecture: Lecture): boolean {
  return !lecture.settings.seminar && !currentRound(lecture)?.tables.size;
}

export function decideTableChoice(
  lecture: Lecture,
  { id: student, table: before }: Student,
  wished: CommandIn<'sitInLecture', 'choose-table'>['table'],
): LectureEvent[] {
  if (!mayChooseTable(lecture)) throw new RequestError('not-now');
  const isAlone = before !== undefined && studentsKeepingTo(lecture, before).length === 1;
  if (wished === (before ?? null) || (wished === 'new' && isAlone)) return [];
  if (typeof wished === 'number') {
    const { length } = studentsKeepingTo(lecture, wished);
    if (length === 0) throw new RequestError('unknown-table');
    if (length >= lecture.settings.tableSize) throw new RequestError('table-full');
  }
  const table = wished === 'new' ? freeNumbers(lecture).next().value : wished;
  return [{ type: 'table-chosen', student, table }];
}

/** A table does not outlast the only student at it, such as one who was a second device. */
export function dropIfAlone(lecture: Lecture, student: Student): LectureEvent[] {
  const table = tableOfStudent(lecture, student);
  if (table?.members.size !== 1 || table.run.ending || tablesOf(lecture).length === 1) return [];
  const { run, number } = table;
  return [...closeRun(run), { type: 'table-dropped', round: run.round, table: number }];
}

/** The student moves at once if that table has a seat to play, and else for the rounds to come. */
export function decideMoveStudent(
  lecture: Lecture,
  { student: id, table: number }: CommandIn<'leadLecture', 'move-student'>,
): Ruling<LectureEvent> {
  const student = requireStudent(lecture, id);
  if (lecture.settings.seminar) throw new RequestError('no-tables');
  const table = currentRound(lecture)?.tables.get(number);
  const { length } = studentsKeepingTo(lecture, number);
  if (!table && length === 0) throw new RequestError('unknown-table');
  const isThere = student.table === undefined && table?.members.has(id);
  const events = isThere ? [] : keepsTo(student, number);
  if (events.length > 0 && length >= ROOM_LIMITS.maxTableSize) throw new RequestError('table-full');
  const goesOn = table?.run.ending && lecture.settings.selfPaced;
  if (table && !table.members.has(id) && (goesOn || freeSeat(table) !== undefined)) {
    return [...events, ...dropIfAlone(lecture, student), seated(student, table)];
  }
  if (events.length === 0) throw new RequestError('no-change');
  return { events, receipt: { later: true } };
}
