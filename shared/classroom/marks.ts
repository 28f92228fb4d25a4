// Results, the phones and every export read marks here, so they cannot disagree.
import type { RoundRecord, RuleRecord, StudentResult } from '../protocol';
import { noMarks, sumMarks } from '../referee/marks';
import { isHomework } from './homework/attempts';
import { homeworkResults } from './homework/results';
import type { EarnedMark, Room, Student } from './room';

/** The entry of the device in use, which is what earns marks: an undone merge takes its own back. */
export function entryInUse(student: Student): Student {
  const latest = student.merged.at(-1);
  return latest ? entryInUse(latest.device) : student;
}

/** The student whom an entry counts for. */
export function personOf(entry: Student): Student {
  return entry.mergedInto ? personOf(entry.mergedInto) : entry;
}

/** The one way to give a mark. */
export function award(student: Student, earned: EarnedMark): void {
  entryInUse(student).marks.push(earned);
}

/** What a second device missed before it was given back was a spare seat's, and counts for nobody. */
export function isExcused(entry: Student, source: object): boolean {
  return entry.excused.includes(source);
}

/** Of every round, and from every device that the student has used. */
export function marksOf(student: Student): EarnedMark[] {
  return [
    ...student.marks.filter(({ source }) => !isExcused(student, source)),
    ...student.merged.flatMap(({ device }) => marksOf(device)),
  ];
}

export function isCounted(room: Room, round: number): boolean {
  return room.rounds[round - 1]?.counted ?? true;
}

/** By rule, over the rounds that count. */
export function recordOf(room: Room, student: Student): RuleRecord[] {
  const records: RuleRecord[] = [];
  for (const { round, algorithm, rule, mark } of marksOf(student)) {
    if (!isCounted(room, round)) continue;
    let record = records.find((other) => other.rule === rule && other.algorithm === algorithm);
    if (!record) records.push((record = { algorithm, rule, ...noMarks() }));
    record[mark] += 1;
  }
  return records;
}

function roundsOf(student: Student): RoundRecord[] {
  const records = new Map<number, RoundRecord>();
  for (const { round, mark } of marksOf(student)) {
    const record = records.get(round) ?? { round, ...noMarks() };
    record[mark] += 1;
    records.set(round, record);
  }
  return [...records.values()].sort((a, b) => a.round - b.round);
}

/** Everyone in the room, and whoever has left it with marks, in order of joining. */
export function resultsOf(room: Room): StudentResult[] {
  if (isHomework(room)) return homeworkResults(room);
  return [...room.everyone.values()].flatMap((student) => {
    if (student.mergedInto) return [];
    const { id, name, studentNumber } = student;
    const removed = !room.students.has(id);
    const rounds = roundsOf(student);
    if (removed && rounds.length === 0) return [];
    const rules = recordOf(room, student);
    return { id, name, studentNumber, removed, total: sumMarks(rules), rules, rounds };
  });
}
