// Who sits at which table.
import { detailsOf } from '../../teaching/rounds/election/details';
import type { ElectionRound } from '../../teaching/rounds/election/round';
import { splitEvenly } from '../../teaching/seats';
import type { Student } from '../people/students';
import type { Lecture } from './lecture';

/** The students of each table, by its number. */
export type Groups = Map<number, Student[]>;

export function isSeminar({ settings }: Lecture, round: ElectionRound): boolean {
  return settings.seminar || detailsOf(round).lesson?.seminar === true;
}

/** Bots fill a table up to the teacher's size; a larger group gets more seats if the round allows. */
export function seatCount({ settings }: Lecture, round: ElectionRound, students = 0): number {
  const { min, max } = detailsOf(round).seats;
  return Math.min(max, Math.max(min, settings.tableSize, students));
}

/** Table numbers that no student keeps to, lowest first. */
export function* freeNumbers(
  lecture: Lecture,
  taken: Iterable<number> = [],
): Generator<number, never> {
  const used = new Set<number | undefined>(taken);
  for (const { table } of lecture.students.values()) used.add(table);
  for (let number = 1; ; number += 1) if (!used.has(number)) yield number;
}

/** The tables that students keep to from now on: those that there are, and new ones for the rest. */
export function dealTables(lecture: Lecture, present: readonly Student[]): Groups {
  const groups: Groups = new Map();
  for (const student of present) {
    const { table = 0 } = student;
    groups.set(table, [...(groups.get(table) ?? []), student]);
  }
  const loners = [...groups].filter(([number, { length }]) => number === 0 || length === 1);
  for (const [number] of loners) groups.delete(number);
  const rest = loners.flatMap(([, students]) => students);
  const [smallest] = [...groups.values()].sort((a, b) => a.length - b.length);
  if (smallest && rest.length <= 1) {
    smallest.push(...rest);
    return groups;
  }
  const numbers = freeNumbers(lecture);
  const kept = loners.flatMap(([number]) => number || []);
  for (const students of splitEvenly(rest, lecture.settings.tableSize)) {
    groups.set(kept.shift() ?? numbers.next().value, students);
  }
  return groups;
}

/** A table that is too large for a round is split for that round only, so that everyone plays. */
export function fitTables(lecture: Lecture, round: ElectionRound, groups: Groups): Groups {
  const numbers = freeNumbers(lecture, groups.keys());
  const size = Math.max(1, detailsOf(round).seats.max);
  const fitted = [...groups].flatMap(([number, students]) =>
    splitEvenly(students, size).map(
      (part, index) => [index === 0 ? number : numbers.next().value, part] as const,
    ),
  );
  return new Map(fitted.sort(([a], [b]) => a - b));
}
