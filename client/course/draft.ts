import type { Problem } from '../../shared/model/problems';
import type { Course } from '../../shared/teaching/course/course';
import { toCourseFile } from '../../shared/teaching/course/course';
import { parseCourse } from '../../shared/teaching/course/schema';
import type { Round } from '../../shared/teaching/rounds';
import { problemsFrom } from '../rounds/problems';

export interface DraftRound {
  /** The key stays with the round when it is moved. */
  key: number;
  round: Round;
  /** The round's place in the room's course, if it came from there. */
  origin?: number;
}

/** A course being edited, as plain data. It need not be valid. */
export interface CourseDraft {
  title: string;
  rounds: DraftRound[];
  /** The key of the round whose fields are shown. */
  open?: number;
}

export function draftOf({ title, rounds }: Course): CourseDraft {
  return { title, rounds: rounds.map((round, key) => ({ key, round })) };
}

export function draftOfRoom({ title, rounds }: Course): CourseDraft {
  return { title, rounds: rounds.map((round, key) => ({ key, round, origin: key })) };
}

/** The course has no field for what was left blank. */
export function courseIn({ title, rounds }: CourseDraft): Course {
  const isFilled = (value: unknown): boolean =>
    !['""', '[]', undefined].includes(JSON.stringify(value));
  const filled = ({ round }: DraftRound): Round =>
    Object.fromEntries(Object.entries(round).filter(([, value]) => isFilled(value))) as Round;
  return { title, rounds: rounds.map(filled) };
}

export function withAdded(draft: CourseDraft, round: Round): CourseDraft {
  const key = Math.max(-1, ...draft.rounds.map((entry) => entry.key)) + 1;
  return { ...draft, rounds: [...draft.rounds, { key, round }], open: key };
}

export function withChanged(draft: CourseDraft, key: number, round: Round): CourseDraft {
  const rounds = draft.rounds.map((entry) => (entry.key === key ? { ...entry, round } : entry));
  return { ...draft, rounds };
}

export function withMoved(draft: CourseDraft, from: number, to: number): CourseDraft {
  const rounds = [...draft.rounds];
  rounds.splice(to, 0, ...rounds.splice(from, 1));
  return { ...draft, rounds };
}

export function without(draft: CourseDraft, key: number): CourseDraft {
  return { ...draft, rounds: draft.rounds.filter((entry) => entry.key !== key) };
}

/** How many of the first rounds the lecture is past. It may go on while the draft is edited. */
export function roundsBehind({ rounds }: CourseDraft, upcoming: number): number {
  const next = rounds.findIndex(({ origin }) => origin === undefined || origin >= upcoming);
  return next < 0 ? rounds.length : next;
}

export function problemsInCourse({ title, rounds }: CourseDraft): readonly Problem[] {
  const file = toCourseFile({ title, rounds: rounds.map(({ round }) => round) });
  return problemsFrom(() => parseCourse(file));
}
