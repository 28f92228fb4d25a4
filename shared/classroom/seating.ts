import type { ProcessId } from '../model/message';
import type { Plan, Settings, StudentId } from '../protocol';
import { electionOf, lessonOf, seatRange } from './plans';
import type { Student } from './room';

/** The students of each table, by its number. */
export type Groups = Map<number, Student[]>;

/** Sizes that differ by one at most. A table of two grows to three rather than leave one alone. */
export function evenSizes(students: number, size: number): number[] {
  const withoutLoners = size === 1 ? students : Math.floor(students / 2);
  const tables = Math.max(1, Math.min(Math.ceil(students / size), withoutLoners));
  return Array.from({ length: tables }, (_, index) => Math.ceil((students - index) / tables));
}

function dealEvenly(students: readonly Student[], size: number): Groups {
  const tables = evenSizes(students.length, size).map((seats) => ({
    seats,
    members: [] as Student[],
  }));
  // Those whom the teacher has moved stay where they were put.
  const undealt: Student[] = [];
  for (const student of students) {
    const table = tables[(student.chosenTable ?? 0) - 1];
    (table && table.members.length < table.seats ? table.members : undealt).push(student);
  }
  for (const { seats, members } of tables) {
    members.push(...undealt.splice(0, seats - members.length));
  }
  return new Map(tables.map(({ members }, index) => [index + 1, members]));
}

function dealAsChosen(students: readonly Student[], size: number): Groups {
  const groups: Groups = new Map();
  const undecided: Student[] = [];
  for (const student of students) {
    const { chosenTable } = student;
    if (chosenTable === undefined) undecided.push(student);
    else groups.set(chosenTable, [...(groups.get(chosenTable) ?? []), student]);
  }
  // Rather than sit alone among bots, the only one without a number joins the smallest group.
  const [smallest] = [...groups.values()].sort((a, b) => a.length - b.length);
  if (undecided.length === 1 && smallest && smallest.length < size) {
    smallest.push(...undecided);
  } else if (undecided.length > 0 || groups.size === 0) {
    const last = Math.max(0, ...groups.keys());
    for (const [number, members] of dealEvenly(undecided, size)) groups.set(last + number, members);
  }
  return new Map([...groups].sort(([a], [b]) => a - b));
}

/** Bots fill a table up to the teacher's size; a larger group gets more seats if the plan allows. */
export function seatCount(plan: Plan, settings: Settings, students: number): number {
  const { min, max } = seatRange(plan);
  return Math.min(max, Math.max(min, settings.tableSize, students));
}

export function deal(plan: Plan, settings: Settings, students: readonly Student[]): Groups {
  if (!electionOf(plan)) return new Map();
  const lesson = lessonOf(plan);
  if (lesson?.staging || settings.seating === 'seminar') return new Map([[1, [...students]]]);
  const size = Math.max(1, seatCount(plan, settings, 0));
  return (settings.seating === 'chosen' ? dealAsChosen : dealEvenly)(students, size);
}

function greatestCommonDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestCommonDivisor(b, a % b);
}

/** The ids in the order in which a table's students take them: each turn, about half a table on. */
export function rotatedIds(ids: readonly ProcessId[], students: number, turn: number): ProcessId[] {
  const ranked = [...ids].sort((a, b) => a - b);
  let stride = Math.ceil(ranked.length / 2);
  while (greatestCommonDivisor(stride, ranked.length) > 1) stride += 1;
  // A few students among bots begin in the middle, where there is most to do.
  const centring = Math.max(0, Math.floor((ranked.length - students) / 2));
  const shift = (centring + turn * stride) % ranked.length;
  return [...ranked.slice(shift), ...ranked.slice(0, shift)];
}

/** The turn's rotation or, as tables change between rounds, a later one that repeats fewer ids. */
export function takeSeats(
  students: readonly Student[],
  ids: readonly ProcessId[],
  turn: number,
): [StudentId, ProcessId][] {
  const repeats = (order: ProcessId[]): number =>
    students.filter(({ seat }, index) => seat?.state.id === order[index]).length;
  const orders = ids.map((_, later) => rotatedIds(ids, students.length, turn + later));
  const [best = []] = orders.sort((a, b) => repeats(a) - repeats(b));
  return students.map(({ id }, index) => [id, best[index] as ProcessId]);
}
