import { z } from 'zod';
import { ALGORITHM_NAMES, ALGORITHMS } from '../../algorithms';
import type { Problem } from '../../model/problems';
import { InvalidFile } from '../../model/problems';
import { MODES } from '../../model/run-file';
import { scenarioSchema } from '../../model/schema';
import {
  fields,
  guarded,
  isObject,
  list,
  nameAmong,
  oneOf,
  parseWith,
  report,
} from '../../model/schema-parts';
import { LESSONS } from '../lessons';
import { PUZZLES } from '../puzzles';
import { choiceMeant, inconsistenciesIn } from './consistency';
import type { Course, CourseRound } from './course';
import { COURSE_LIMITS, QUESTION_KINDS } from './course';

const text = (most: number): z.ZodString => z.string().trim().max(most);

function needed(most: number): z.ZodType<string> {
  return guarded(text(most), (value) =>
    typeof value === 'string' && value.trim() === '' ? [{ type: 'missing', path: [] }] : [],
  );
}

const { titleLength, textLength, choiceLength } = COURSE_LIMITS;

const howPlayed = {
  mode: nameAmong(MODES).optional(),
  vary: z
    .boolean()
    .optional()
    .describe(
      'Each table or student draws a set-up. The default is true for a lesson, and false for a scenario.',
    ),
  questions: list(nameAmong(QUESTION_KINDS), QUESTION_KINDS.length).optional(),
  closedBook: z.boolean().optional().describe('Hides the rule card and the hints.'),
  traitor: z.boolean().optional().describe('One seat at each table tries to spoil the election.'),
};

const roundSchema: z.ZodType<CourseRound> = (
  oneOf({
    lesson: {
      lesson: nameAmong(LESSONS.map(({ id }) => id)),
      algorithm: nameAmong(ALGORITHM_NAMES).optional(),
      ...howPlayed,
    },
    scenario: {
      title: text(titleLength).optional(),
      briefing: text(textLength).optional().describe('Shown to students before they play.'),
      scenario: scenarioSchema(ALGORITHMS, COURSE_LIMITS.scenario),
      discuss: text(textLength).optional().describe('A question for the debrief.'),
      modelAnswer: text(textLength).optional().describe('To that question.'),
      ...howPlayed,
    },
    puzzle: { puzzle: nameAmong(PUZZLES.map(({ id }) => id)) },
    question: {
      question: needed(textLength),
      choices: list(needed(choiceLength), COURSE_LIMITS.choices, 2),
      answer: needed(choiceLength)
        .optional()
        .describe('One of the choices. Without it, the question is an unmarked poll.'),
    },
  }) as z.ZodType<CourseRound>
).superRefine((round, context) => report(context, inconsistenciesIn(round)), {
  when: ({ issues }) => issues.length === 0,
});

/** Checked before the fields, all of which would look unknown in another sort of file. */
function otherSortOfFile(value: unknown): Problem[] {
  const other =
    isObject(value) && !('rounds' in value) && ('processes' in value || 'steps' in value);
  return other ? [{ type: 'not-a-course', path: [] }] : [];
}

const courseSchema: z.ZodType<Course> = guarded(
  fields({
    $schema: z.string().optional(),
    title: needed(titleLength),
    rounds: list(roundSchema, COURSE_LIMITS.rounds, 1),
  }),
  otherSortOfFile,
);

function withAnswerAsChosen(round: CourseRound): CourseRound {
  if (!('choices' in round) || round.answer === undefined) return round;
  return { ...round, answer: choiceMeant(round) ?? round.answer };
}

/** Throws `InvalidFile`. */
export function parseCourse(value: unknown): Course {
  const { title, rounds } = parseWith(courseSchema, value);
  if (new TextEncoder().encode(JSON.stringify(value)).length > COURSE_LIMITS.bytes) {
    throw new InvalidFile([{ type: 'too-many-bytes', path: [], limit: COURSE_LIMITS.bytes }]);
  }
  return { title, rounds: rounds.map(withAnswerAsChosen) };
}

/** Throws `InvalidFile`. */
export function parseRound(value: unknown): CourseRound {
  return withAnswerAsChosen(parseWith(roundSchema, value));
}

export function courseJsonSchema(): object {
  return { title: 'Ringleader course', ...z.toJSONSchema(courseSchema) };
}
