import { z } from 'zod';
import type { HomeworkStudentCommand, HomeworkTeacherCommand, HomeworkTerms } from '../../protocol';
import { HOMEWORK_LIMITS, HOMEWORK_SEATS, RequestError } from '../../protocol';
import { parse, parseCommand, schemasOf, solution } from './schemas';

const DAY_MS = 86_400_000;

const run = z.string().max(64);
const count = z.int().min(0);

const request = z.strictObject({
  homework: z.strictObject({
    due: z
      .string()
      .trim()
      .toUpperCase()
      // Seconds may be left out, and a space may stand for the T.
      .transform((text) => text.replace(/^(\S+)[T ](\d\d:\d\d)(?=[Z+-])/, '$1T$2:00'))
      .transform((text) => text.replace(' ', 'T'))
      .pipe(
        z.iso.datetime({ offset: true, error: 'give a time with its zone: 2027-01-15T17:00Z' }),
      ),
    attempts: z.int().min(1).max(HOMEWORK_LIMITS.attempts).default(1),
    seats: z.string().trim().toLowerCase().pipe(z.enum(HOMEWORK_SEATS)).default('all'),
  }),
});

const SCHEMAS = {
  student: schemasOf({
    begin: { round: count, attempt: count },
    'hand-in': { run, question: count, reply: z.unknown() },
    'hand-in-solution': { run, solution },
    'give-up': { run },
    'seat-history': { run },
    review: { run },
  }),
  teacher: schemasOf({
    deadline: { student: count.optional(), due: count.nullable() },
    review: { run },
  }),
};

/** The commands that homework shares with a lecture, and that are decided as they are there. */
const AS_IN_A_LECTURE: Record<keyof typeof SCHEMAS, unknown[]> = {
  student: ['join'],
  teacher: [
    ...['rename', 'remove', 'restore', 'give-back', 'undo-give-back', 'settings'],
    ...['count-round', 'roster', 'roster-column', 'results'],
  ],
};

/** A deadline keeps its room from expiring, so it can't be just any time. */
export function requireNear(due: number, now: number): number {
  const { daysAhead } = HOMEWORK_LIMITS;
  if (due <= now + daysAhead * DAY_MS) return due;
  throw new RequestError('invalid-command', `a deadline is at most ${daysAhead} days ahead`);
}

export function parseTerms(homework: unknown, now: number): HomeworkTerms {
  const { due, ...terms } = parse(request, { homework }).homework;
  return { ...terms, due: requireNear(z.coerce.date().parse(due).getTime(), now) };
}

/** Undefined for a command that is decided as in a lecture. */
export function parseHomeworkCommand(
  role: 'student',
  value: unknown,
): HomeworkStudentCommand | undefined;
export function parseHomeworkCommand(
  role: 'teacher',
  value: unknown,
): HomeworkTeacherCommand | undefined;
export function parseHomeworkCommand(role: keyof typeof SCHEMAS, value: unknown): unknown {
  const type = (value as { type?: unknown } | null | undefined)?.type;
  const schema = SCHEMAS[role].get(type);
  if (schema) return parse(schema, value);
  if (AS_IN_A_LECTURE[role].includes(type)) return undefined;
  if (role === 'student' && (type === 'move' || type === 'hint')) return parseCommand(role, value);
  throw new RequestError('forbidden', 'this room is homework');
}
