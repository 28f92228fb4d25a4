import type { AttemptId, HomeworkTerms, StudentId } from '../../protocol';
import { isMarked } from '../../teaching/questions';
import type { Round } from '../../teaching/rounds';
import { taskOf } from '../../teaching/rounds';
import { detailsOf } from '../../teaching/rounds/election/details';
import type { ReplyCounts, SlipCounts } from '../marks/findings';
import type { MarkLine } from '../marks/ledger';
import { linesOn } from '../marks/ledger';
import type { Student } from '../people/students';
import { entriesOf } from '../people/students';
import type { Room } from '../room';
import type { Task } from '../tasks';
import type { PlayTask } from '../tasks/play/play';

const MINUTE_MS = 60_000;

/** What an attempt needs while it is open, or reviewed. Once it has ended, this stays on the disk. */
export interface AttemptWork {
  /** In the order in which they are given. */
  readonly tasks: Task[];
  readonly play?: PlayTask;
  isPlayed: boolean;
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

/** A poll and a story are done, and earn nothing. */
export function isScored(round: Round): boolean {
  const task = taskOf(round);
  if (!task) return round.kind === 'election';
  return task.kind === 'puzzle' || (task.kind === 'question' && isMarked(task.keyed));
}

const varies = (round: Round): boolean => round.kind === 'election' && detailsOf(round).vary;

/** A round that is the same every time has one, since its answers are shown in the end. */
export function attemptsAllowed({ attempts }: HomeworkTerms, round: Round): number {
  if (round.kind !== 'election' && !taskOf(round)) return 0;
  return varies(round) ? attempts : 1;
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

/** A key that is everyone's would be passed on, or fetched under an invented number. A puzzle has none. */
export function keyOf(
  homework: Homework,
  round: Round,
  date: number,
): 'held' | 'released' | undefined {
  if (varies(round) || !isScored(round) || taskOf(round)?.kind === 'puzzle') return undefined;
  const due = lastDue(homework);
  if (due === null) return undefined;
  return minuteOf(date) <= due ? 'held' : 'released';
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
  const isSpare = (one: Attempt): number =>
    Number(!byAge && (!one.isOver || linesOf(homework, one).length === 0));
  return homework.course.rounds.map((round, index) =>
    all
      .filter((attempt) => attempt.round === index + 1)
      .sort((a, b) => isSpare(a) - isSpare(b) || a.serial - b.serial)
      .slice(0, attemptsAllowed(homework.terms, round))
      .sort((a, b) => a.serial - b.serial),
  );
}

/** Only one thing is given at a time: a later question, or the run so far, could answer it. */
export function taskInTurn({ student, isOver, work }: Attempt): Task | undefined {
  const isDone = (task: Task): boolean =>
    task.kind === 'play' ? work?.isPlayed === true : task.replies.has(student);
  return isOver ? undefined : work?.tasks.find((task) => !isDone(task));
}
