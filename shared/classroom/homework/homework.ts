import type { AttemptId, HomeworkRound, HomeworkTerms, StudentId } from '../../protocol';
import type { Round } from '../../teaching/rounds';
import type { ReplyCounts, SlipCounts } from '../marks/findings';
import type { MarkLine } from '../marks/ledger';
import { linesOn } from '../marks/ledger';
import type { Student } from '../people/students';
import { entriesOf } from '../people/students';
import type { Room } from '../room';
import type { Task } from '../tasks';
import type { PlayTask } from '../tasks/play/play';
import { attemptsAllowed, hasCommonKey } from './rounds';

const MINUTE_MS = 60_000;

/** What an attempt needs while it is open, or reviewed. Once it has ended, this stays on the disk. */
export interface AttemptWork {
  /** The tasks are given in this order. */
  readonly tasks: Task[];
  readonly play?: PlayTask;
  isPlayed: boolean;
  /** Some of its moves came after the round's key was out, and earned nothing. */
  isTooLate?: boolean;
  /** How many marks are wrong because the student's slip ended the run before they came. */
  forfeited: number;
  /** The positions of its entries in the log. */
  readonly entries: number[];
}

/** One go of one student at one round. Its marks are on the ledger's sheet of the same id. */
export interface Attempt {
  readonly id: AttemptId;
  readonly round: number;
  /** The entry that began it. */
  readonly student: StudentId;
  /** Orders the room's attempts. */
  readonly serial: number;
  /** How many marks it has when it is complete. */
  outOf: number;
  isOver: boolean;
  work?: AttemptWork;
}

export type WholeAttempt = Attempt & { work: AttemptWork };

export interface Homework extends Room {
  readonly kind: 'homework';
  terms: HomeworkTerms;
  readonly extensions: Map<StudentId, number>;
  readonly attempts: Map<AttemptId, Attempt>;
  readonly attemptsBy: Map<StudentId, Attempt[]>;
  /** These two count the attempts that have ended. */
  readonly slips: SlipCounts;
  readonly replies: ReplyCounts;
  changes: number;
}

export function roundNumbered({ course }: Homework, number: number): Round {
  return course.rounds[number - 1] as Round;
}

/** A deadline lasts to the end of its minute, so work is dated by the minute. */
export function minuteOf(date: number): number {
  return date - (date % MINUTE_MS);
}

/** An extension never brings a deadline forward, and it outlasts a merge. */
export function dueFor({ terms: { due }, extensions }: Homework, student: Student): number | null {
  return due && Math.max(due, ...entriesOf(student).map(({ id }) => extensions.get(id) ?? 0));
}

export function lastDue({ terms: { due }, extensions }: Homework): number | null {
  return due && Math.max(due, ...extensions.values());
}

/** Once this is true, homework shows the keys that it held, though no entry says so. */
export function isPastLastDue(homework: Homework, date: number): boolean {
  return minuteOf(date) > (lastDue(homework) ?? Infinity);
}

/** A key that is everyone's is held until the last deadline. */
export function keyOf(homework: Homework, number: number, date: number): HomeworkRound['key'] {
  if (!hasCommonKey(roundNumbered(homework, number)) || homework.terms.due === null)
    return undefined;
  return isPastLastDue(homework, date) ? 'released' : 'held';
}

export function linesOf({ marks }: Homework, { student, id }: Attempt): MarkLine[] {
  return linesOn(marks, student, id);
}

/**
 * One list for each round. Where merged entries have too many, the earliest finished ones count, so
 * that a second claim gains no attempt, and one that was only opened displaces none.
 */
export function attemptsOf(homework: Homework, student: Student): Attempt[][] {
  const all = entriesOf(student).flatMap(({ id }) => homework.attemptsBy.get(id) ?? []);
  const byAge = student.merged.some(({ countsByAge }) => countsByAge);
  const rank = (one: Attempt): number =>
    byAge ? 0 : 2 * Number(linesOf(homework, one).length === 0) + Number(!one.isOver);
  return homework.course.rounds.map((round, index) => {
    const own = all.filter((attempt) => attempt.round === index + 1);
    const allowed = attemptsAllowed(homework.terms, round);
    if (own.length > allowed)
      own.sort((a, b) => rank(a) - rank(b) || a.serial - b.serial).splice(allowed);
    return own.sort((a, b) => a.serial - b.serial);
  });
}

/** Only one thing is given at a time: a later question, or the run so far, could answer it. */
export function taskInTurn({ student, isOver, work }: Attempt): Task | undefined {
  const isDone = (task: Task): boolean =>
    task.kind === 'play' ? work?.isPlayed === true : task.replies.has(student);
  return isOver ? undefined : work?.tasks.find((task) => !isDone(task));
}
