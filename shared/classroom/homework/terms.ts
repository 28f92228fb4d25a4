import { z } from 'zod';
import type { HomeworkTerms } from '../../protocol';
import { HOMEWORK_LIMITS, HOMEWORK_SEATS, RequestError } from '../../protocol';
import type { Course } from '../../teaching/course/course';
import { attemptsInAll } from './rounds';

const DAY_MS = 86_400_000;

export const termsSchema = z.strictObject({
  due: z
    .string()
    .trim()
    .toUpperCase()
    // Seconds may be left out, and a space may stand for the T.
    .transform((text) => text.replace(/^(\S+)[T ](\d\d:\d\d)(?=[Z+-])/, '$1T$2:00'))
    .transform((text) => text.replace(' ', 'T'))
    .pipe(z.iso.datetime({ offset: true, error: 'give a time with its zone: 2027-01-15T17:00Z' }))
    .transform((text) => z.coerce.date().parse(text).getTime()),
  attempts: z.int().min(1).max(HOMEWORK_LIMITS.attempts).default(1),
  seats: z.string().trim().toLowerCase().pipe(z.enum(HOMEWORK_SEATS)).default('all'),
});

/** A deadline keeps its room from expiring, so it can't be just any time. */
export function requireNear(due: number | null, now: number): void {
  const { daysAhead } = HOMEWORK_LIMITS;
  if (due === null || due <= now + daysAhead * DAY_MS) return;
  throw new RequestError('invalid-command', `a deadline is at most ${daysAhead} days ahead`);
}

/** Every election varies unless it says otherwise. A course that a full room could not do is refused. */
export function courseAsHomework({ title, rounds: given }: Course, terms: HomeworkTerms): Course {
  const rounds = given.map((round) =>
    round.kind === 'election' ? { vary: true, ...round } : round,
  );
  const inAll = attemptsInAll(terms, rounds);
  const most = HOMEWORK_LIMITS.attemptsInAll;
  if (inAll <= most) return { title, rounds };
  throw new RequestError(
    'too-many-attempts',
    `a student would have ${inAll} attempts in all; the most is ${most}`,
  );
}
