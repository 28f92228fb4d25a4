// Every command, by who may send it. Pages import only the types.
import { z } from 'zod';
import { answerSchema, faultSchema } from '../model/schema';
import { LAST_HINT } from '../referee/hints';
import type { TeacherFault } from '../teaching/live-faults';
import { ELECTION_PHASES } from './hall';
import { ROOM_LIMITS } from './limits';
import { RESULTS_A_PAGE } from './results';
import { CODE_ALPHABET } from './room-code';

const count = z.int().min(0);
const text = z.string().max(400);
const id = z.string().max(80);
const student = count;
const table = z.int().min(1);
/** The view's `place.presses`, so that a double click, or a second console, is one press. */
const after = count;

const settings = z.strictObject({
  /** The whole class shares one table. */
  seminar: z.boolean(),
  tableSize: z.int().min(ROOM_LIMITS.minTableSize).max(ROOM_LIMITS.maxTableSize),
  /** How long an input may wait before a bot answers; null for no clock. */
  idleSeconds: z.int().min(ROOM_LIMITS.minIdleSeconds).max(ROOM_LIMITS.maxIdleSeconds).nullable(),
  botPaceMs: count.max(ROOM_LIMITS.maxBotPaceMs),
  /** A finished table may go on to the course's next round by itself, if that is an election. */
  selfPaced: z.boolean(),
  askStudentNumber: z.boolean(),
  locked: z.boolean(),
  /** The projector shows students' names. */
  showNames: z.boolean(),
  /** Which of the server's `joinLinks` to show. The first stands in for one that is gone. */
  joinUrl: z.string().max(500).optional(),
});

const teacherFault: z.ZodType<TeacherFault> = z.union([
  faultSchema,
  z.strictObject({ crash: count, unnoticed: z.literal(true) }),
  z.strictObject({ crashLeader: z.strictObject({ notices: count.optional() }) }),
  z.strictObject({ recoverLast: z.literal(true) }),
]);

const cells = z.array(z.string());
const roster = z.strictObject({
  separator: z.string().length(1),
  headings: cells,
  rows: z.array(cells),
  pointsRow: cells.optional(),
  endOfLine: z.string().optional(),
});

/** A student's commands about one of the tasks in their view. */
const task = {
  /** `input` is a serial. */
  move: { task: id, input: count, answer: answerSchema },
  /** Asks for one stage of the input's hint, so that a repeat gives no more away. */
  hint: { task: id, input: count, stage: z.int().min(1).max(LAST_HINT) },
  history: { task: id },
  /** A `Reply` to a question, a puzzle's `Solution`, a story's choice, or `DONE`. */
  reply: { task: id, reply: z.unknown() },
};

/** With `unlisted`, the student stands by a number that is not on the room's roster. */
const identity = { name: text, studentNumber: text.optional(), unlisted: z.boolean().optional() };

/** A student's commands about who they are. */
const person = {
  join: identity,
  rename: identity,
  /** Frees the device to join as someone else. A student who has marks stays in the room. */
  leave: {},
  /** Answers the view's `claimant`. */
  'answer-claim': { device: student, isMe: z.boolean() },
};

/** The teacher's commands in a lecture and in homework alike. */
const manage = {
  settings: { settings: settings.partial() },
  /** It works on a removed student too. */
  rename: { student, name: text, studentNumber: text.optional() },
  /** The gradebook may give this entry's mark to the row with its number, whatever the doubt. */
  'confirm-number': { student },
  remove: { student },
  restore: { student },
  /** The entry `device` becomes part of `student`, and either's device opens their work. */
  merge: { student, device: student },
  /** Undoes the student's latest merge. */
  separate: { student, device: student },
  /** The token, which the console makes up, becomes the student's only one. */
  relink: { student, token: z.string().regex(/^[\w-]{22,64}$/) },
  'count-round': { round: count, counted: z.boolean() },
  roster: { roster: roster.nullable(), column: count.optional() },
  'roster-column': { column: count.optional() },
  /** Asks for a page of the students' results. `from` is the `next` of the page before. */
  results: { from: count.optional(), only: z.array(student).max(RESULTS_A_PAGE).optional() },
  /** Asks how the class did, by question and by slip. */
  findings: {},
};

const sitInLecture = {
  /** Between rounds, a student sits at that table, starts a new one, or waits to be dealt. */
  'choose-table': { table: z.union([table, z.literal('new')]).nullable() },
  /** Asks for the tables that can be joined. */
  'open-tables': {},
  /** The student has touched the screen since their clock started, so it starts again. */
  active: { task: id },
  /** The phone has shown this input, and its clock is about to run out. Only then is it missed. */
  shown: { task: id, input: count },
  reclaim: {},
  /** After this run, the student is ready for the table's next. */
  ready: { run: id },
  'take-home': {},
};

const leadLecture = {
  /** Replaces the course with this `CourseFile`, or chooses the round that comes next, or both. */
  course: { course: z.unknown().optional(), upcoming: count.optional() },
  /**
   * With `skip`, goes past the rest of a replay, a story or the answers. At a story's vote, `choice`
   * is played in place of the hall's.
   */
  next: { after, skip: z.boolean().optional(), choice: count.optional() },
  back: { after },
  /** Begins the course's round of this index now, whatever is going on. */
  start: { after, round: count },
  /** Goes to another phase of this round, once it has been played. */
  'go-to': { after, phase: z.enum(ELECTION_PHASES) },
  /** Moves the replay that is on the projector to this position. */
  seek: { position: count },
  /** Asks the same question again, while its replies are shown grouped. */
  revote: { after },
  /** Follows this table on the projector and the console. */
  'show-table': { table },
  /** Shows who is down, though the tables still play. */
  'show-secrets': { shown: z.boolean() },
  /** These three are asides: each lies over the phase, and Next or `resume` goes back to it. */
  project: { run: id, position: count.optional() },
  show: { aside: z.enum(['join', 'slips']) },
  /** Asks about the first decision after so many steps of a finished run. */
  'ask-hall': { run: id, steps: count },
  resume: {},
  /** Resuming also ends a hold. */
  pause: { paused: z.boolean() },
  /** Bots take every seat and play fast. Without `table`, at all tables. */
  finish: { table: table.optional() },
  /** With no `table`, the fault strikes wherever it can. After a finished run it begins a new one. */
  fault: { table: table.optional(), fault: teacherFault, after: after.optional() },
  'move-student': { student, table },
  exempt: { student, noClock: z.boolean() },
  /** Asks who could be `student` on another device. */
  devices: { student },
  /** Asks for every run that a table of this number has had. */
  runs: { table },
  /** Sends every phone on to the room with this code, under the same name. */
  'move-class': { code: z.string().regex(new RegExp(`^[${CODE_ALPHABET}]{1,16}$`)) },
};

const doHomework = {
  /** Rounds and attempts count from 1. A repeat begins no further attempt. */
  begin: { round: count, attempt: count },
  'give-up': { attempt: id },
  review: { attempt: id },
};

const setHomework = {
  /** With no `student`, the deadline is the class's. Null takes a student's extension back. */
  deadline: { student: student.optional(), due: count.nullable() },
  review: { attempt: id },
  /** Asks what the student's result would be after a `merge`. */
  'try-merge': { student, device: student },
};

export const COMMAND_SHAPES = {
  task,
  person,
  manage,
  sitInLecture,
  leadLecture,
  doHomework,
  setHomework,
};

type Shapes = typeof COMMAND_SHAPES;
export type CommandGroup = keyof Shapes;

type Commands<Group> = {
  [Type in keyof Group]: Group[Type] extends z.ZodRawShape
    ? { type: Type } & z.output<z.ZodObject<Group[Type] & { type: z.ZodString }>>
    : never;
}[keyof Group];

/** The commands of a group, or those of them with this type. */
export type CommandIn<Group extends CommandGroup, Type = string> = Extract<
  Commands<Shapes[Group]>,
  { type: Type }
>;

export type StudentCommand =
  CommandIn<'task'> | CommandIn<'person'> | CommandIn<'sitInLecture'> | CommandIn<'doHomework'>;
export type TeacherCommand =
  CommandIn<'manage'> | CommandIn<'leadLecture'> | CommandIn<'setHomework'>;
export type Command = StudentCommand | TeacherCommand;

export type Settings = z.output<typeof settings>;
export type { TeacherFault };
