import { z } from 'zod';
import type { Problem } from '../../model/problems';
import { InvalidFile } from '../../model/problems';
import {
  fields,
  guarded,
  isObject,
  list,
  oneOf,
  parseWith,
  report,
} from '../../model/schema-parts';
import type { Round, WrittenRound } from '../rounds';
import { kindOf, ROUND_KINDS, tagged } from '../rounds';
import { neededText } from '../rounds/fields';
import { COURSE_LIMITS } from '../rounds/limits';
import type { Course, CourseFile } from './course';
import { fromCourseFile } from './course';

const SHAPES = Object.values(ROUND_KINDS).flatMap(({ shapes }) => Object.entries(shapes));

function problemsIn(round: Round): Problem[] {
  return kindOf(round).problemsIn?.(round) ?? [];
}

const roundSchema = (oneOf(Object.fromEntries(SHAPES)) as z.ZodType<WrittenRound>).superRefine(
  (round, context) => report(context, problemsIn(tagged(round))),
  { when: ({ issues }) => issues.length === 0 },
);

/** Checked before the fields, all of which would look unknown in another sort of file. */
function otherSortOfFile(value: unknown): Problem[] {
  const other =
    isObject(value) && !('rounds' in value) && ('processes' in value || 'steps' in value);
  return other ? [{ type: 'not-a-course', path: [] }] : [];
}

const courseSchema: z.ZodType<CourseFile> = guarded(
  fields({
    $schema: z.string().optional(),
    title: neededText(COURSE_LIMITS.titleLength),
    rounds: list(roundSchema, COURSE_LIMITS.rounds, 1),
  }),
  otherSortOfFile,
);

/** Throws `InvalidFile`. */
export function parseCourse(value: unknown): Course {
  const file = parseWith(courseSchema, value);
  if (new TextEncoder().encode(JSON.stringify(value)).length > COURSE_LIMITS.bytes) {
    throw new InvalidFile([{ type: 'too-many-bytes', path: [], limit: COURSE_LIMITS.bytes }]);
  }
  return fromCourseFile(file);
}

/** Throws `InvalidFile`. */
export function parseRound(value: unknown): Round {
  return tagged(parseWith(roundSchema, value));
}

export function courseJsonSchema(): object {
  return { title: 'Ringleader course', ...z.toJSONSchema(courseSchema) };
}
