import type { Plan } from '../../protocol';
import type { Room, Student } from '../room';
import type { Attempt, Homework } from '../homework-state';

export type HomeworkRoom = Room & { homework: Homework };

export function isHomework(room: Room): room is HomeworkRoom {
  return room.homework !== undefined;
}

export function planOfAttempt({ lecture }: Room, { round }: Pick<Attempt, 'round'>): Plan {
  return lecture.course.rounds[round - 1] as Plan;
}

/** A round that is the same every time has one, since its answers are shown at its end. */
export function attemptsAllowed({ homework }: HomeworkRoom, plan: Plan): number {
  return plan.vary ? homework.terms.attempts : 1;
}

function everyAttempt(homework: Homework, { id, merged }: Student): Attempt[] {
  const own = homework.attemptsBy.get(id) ?? [];
  return [...own, ...merged.flatMap(({ device }) => everyAttempt(homework, device))];
}

/** For each round. Of merged claims only the earliest count, so that a second claim gains none. */
export function attemptsOf(room: HomeworkRoom, student: Student): Attempt[][] {
  const all = everyAttempt(room.homework, student).sort((a, b) => a.serial - b.serial);
  return room.lecture.course.rounds.map((plan, index) =>
    all.filter(({ round }) => round === index + 1).slice(0, attemptsAllowed(room, plan)),
  );
}

/** An extension never brings a deadline forward. */
export function dueFor({ homework }: HomeworkRoom, { id }: Student): number {
  return Math.max(homework.terms.due, homework.extensions.get(id) ?? 0);
}

/** What an attempt waits for. */
export function stageOf(attempt: Attempt): 'question' | 'play' | 'puzzle' | 'over' {
  const { replies, questions, predictions, table, setUp } = attempt;
  if (attempt.over) return 'over';
  if (table && replies.length >= predictions) return 'play';
  if (replies.length < questions.length) return 'question';
  return setUp || questions.length > 0 || attempt.cost !== undefined ? 'over' : 'puzzle';
}

/** The time from which a room's expiry is counted. */
export function keptFrom({ lastActiveAt, homework }: Room): number {
  return Math.max(lastActiveAt, homework?.lastDue ?? 0);
}
