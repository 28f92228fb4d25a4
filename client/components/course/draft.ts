import type { Problem } from '../../../shared/model/problems';
import { InvalidFile } from '../../../shared/model/problems';
import type { Course, CourseRound } from '../../../shared/teaching/course/course';
import { parseCourse, parseRound } from '../../../shared/teaching/course/schema';

export interface DraftRound {
  /** Stays with the round when it is moved. */
  key: number;
  round: CourseRound;
  /** Its place in the room's course, if it came from there. */
  origin?: number;
  /** Which choice is right. Their texts can't say, since two may be equal while they are typed. */
  right?: number;
}

/** A course being edited, as plain data. It need not be valid. */
export interface CourseDraft {
  title: string;
  rounds: DraftRound[];
  /** The key of the round whose fields are shown. */
  open?: number;
}

function draftRound(round: CourseRound, key: number): DraftRound {
  if (!('choices' in round) || round.answer === undefined) return { key, round };
  const { answer, ...unanswered } = round;
  return { key, round: unanswered, right: round.choices.indexOf(answer) };
}

export function draftOf({ title, rounds }: Course): CourseDraft {
  return { title, rounds: rounds.map(draftRound) };
}

export function draftOfRoom(course: Course): CourseDraft {
  const { title, rounds } = draftOf(course);
  return { title, rounds: rounds.map((entry, origin) => ({ ...entry, origin })) };
}

export function roundIn({ round, right }: DraftRound): CourseRound {
  if (!('choices' in round) || right === undefined) return round;
  return { ...round, answer: round.choices[right] };
}

/** As a file would hold it, with no field for what was left blank. */
export function courseIn({ title, rounds }: CourseDraft): Course {
  const filled = (entry: DraftRound): CourseRound =>
    Object.fromEntries(
      Object.entries(roundIn(entry)).filter(
        ([, value]) => !['""', '[]', undefined].includes(JSON.stringify(value)),
      ),
    ) as CourseRound;
  return { title, rounds: rounds.map(filled) };
}

export function withAdded(draft: CourseDraft, round: CourseRound): CourseDraft {
  const key = Math.max(-1, ...draft.rounds.map((entry) => entry.key)) + 1;
  return { ...draft, rounds: [...draft.rounds, draftRound(round, key)], open: key };
}

export function withChanged(draft: CourseDraft, changed: DraftRound): CourseDraft {
  const rounds = draft.rounds.map((entry) => (entry.key === changed.key ? changed : entry));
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

function problemsFrom(parse: () => unknown): readonly Problem[] {
  try {
    parse();
    return [];
  } catch (error) {
    if (error instanceof InvalidFile) return error.problems;
    throw error;
  }
}

export function problemsInRound(entry: DraftRound): readonly Problem[] {
  // The answer is a choice's text, so its problems are told of that choice.
  return problemsFrom(() => parseRound(roundIn(entry))).filter(({ path }) => path[0] !== 'answer');
}

export function problemsInCourse({ title, rounds }: CourseDraft): readonly Problem[] {
  return problemsFrom(() => parseCourse({ title, rounds: rounds.map(roundIn) }));
}
