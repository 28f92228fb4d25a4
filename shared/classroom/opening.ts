import { z } from 'zod';
import type { HomeworkTerms, Settings } from '../protocol';
import { RequestError } from '../protocol';
import type { Course } from '../teaching/course/course';
import { parse } from './commands';
import type { Context } from './context';
import { readCourse } from './courses';
import { courseAsHomework, requireNear, termsSchema } from './homework/terms';
import type { Entry, Opened } from './log/entry';
import { LOG_FORMAT } from './log/entry';

export type NewRoom = Pick<Opened, 'code' | 'teacherHash' | 'projectorHash' | 'seed'> & {
  at: number;
};

const DEFAULT_SETTINGS: Settings = {
  seminar: false,
  tableSize: 5,
  idleSeconds: 45,
  botPaceMs: 1_500,
  selfPaced: false,
  askStudentNumber: false,
  locked: false,
  showNames: false,
};

const seeded = z.looseObject({
  seed: z
    .int()
    .min(0)
    .max(2 ** 32 - 1)
    .optional(),
});
const courseRequest = z.strictObject({ course: z.unknown(), homework: termsSchema.optional() });

/** The first entry of the log of a room that gives this course. With `homework`, as homework. */
export function openingOf(
  { at, ...room }: NewRoom,
  given: Course,
  homework?: HomeworkTerms,
): Entry<Opened> {
  const course = homework ? courseAsHomework(given, homework) : given;
  const [first] = course.rounds;
  // A room opened on a scenario plays it as written, at one table.
  const seminar = !course.title && first?.kind === 'election' && first.scenario !== undefined;
  const settings = { ...DEFAULT_SETTINGS, seminar, askStudentNumber: homework !== undefined };
  const opened: Opened = {
    type: 'opened',
    ...room,
    course,
    rounding: 'faultless',
    settings,
    homework,
  };
  return { format: LOG_FORMAT, at, events: [opened] };
}

/** `request` is an unchecked `RoomRequest`. Throws `RequestError`. */
export function openingEntry(
  room: NewRoom,
  request: unknown,
  context: Pick<Context, 'worked'>,
): Entry<Opened> {
  const { seed = room.seed, ...fields } = parse(seeded, request);
  if (!('course' in fields)) {
    if ('homework' in fields)
      throw new RequestError('invalid-command', '"homework" goes with a "course"');
    return openingOf({ ...room, seed }, readCourse({ round: fields }, context));
  }
  const { course, homework } = parse(courseRequest, fields);
  requireNear(homework?.due ?? null, room.at);
  return openingOf({ ...room, seed }, readCourse({ course }, context), homework);
}
