import { z } from 'zod';
import { answerSchema, faultSchema } from '../../model/schema';
import type { PlanRequest, StudentCommand, TeacherCommand } from '../../protocol';
import { CODE_ALPHABET, RequestError, ROOM_LIMITS, WINNER_GUESSES } from '../../protocol';
import { LAST_HINT } from '../../referee/hints';

const count = z.int().min(0);
const text = z.string().max(400);
const run = z.string().max(64);
const student = count;
// Those who chose no table are numbered on from the highest that was chosen.
const laidTable = z.int().min(1);
const table = laidTable.max(ROOM_LIMITS.tableNumber);
const winner = z.enum(WINNER_GUESSES);

/** `resolvePlan` checks a round's other fields. */
const lessonRequest = z.looseObject({ lesson: text, algorithm: text.optional() });
const courseRequest = z.strictObject({ course: z.unknown(), homework: z.unknown().optional() });
const seeded = z.looseObject({ seed: count.max(2 ** 32 - 1).optional() });
/** The console sends back a whole plan, though a puzzle leaves neither of these to choose. */
const puzzleRequest = z.strictObject({
  puzzle: text,
  algorithm: text.optional(),
  mode: text.optional(),
});

const inputName = z.union([
  z.enum(['start', 'recover', 'timeout']),
  z.strictObject({ from: count }),
]);
const puzzleStep = z.union([z.strictObject({ process: count, on: inputName }), faultSchema]);
export const solution = z.union([z.literal('impossible'), z.array(puzzleStep).max(100)]);

const settings = z.strictObject({
  seating: z.enum(['even', 'chosen', 'seminar']).exactOptional(),
  tableSize: z.int().min(ROOM_LIMITS.minTableSize).max(ROOM_LIMITS.maxTableSize).exactOptional(),
  idleSeconds: z
    .int()
    .min(ROOM_LIMITS.minIdleSeconds)
    .max(ROOM_LIMITS.maxIdleSeconds)
    .nullable()
    .exactOptional(),
  botPaceMs: count.max(ROOM_LIMITS.maxBotPaceMs).exactOptional(),
  selfPaced: z.boolean().exactOptional(),
  askStudentNumber: z.boolean().exactOptional(),
  locked: z.boolean().exactOptional(),
  joinUrl: z.string().max(500).exactOptional(),
});

const projector = z.strictObject({
  table: laidTable.nullable().exactOptional(),
  run: run.nullable().exactOptional(),
  show: z.enum(['auto', 'join', 'live', 'replay', 'summary', 'slips', 'discuss']).exactOptional(),
  names: z.boolean().exactOptional(),
  reveal: z.boolean().exactOptional(),
});

const cells = z.array(z.string());
const roster = z.strictObject({
  separator: z.string().length(1),
  headings: cells,
  rows: z.array(cells),
  pointsRow: cells.optional(),
  endOfLine: z.string().optional(),
});

const crashLeader = z.strictObject({ crashLeader: z.strictObject({ notices: count.optional() }) });
const recoverLast = z.strictObject({ recoverLast: z.literal(true) });
const unnoticedCrash = z.strictObject({ crash: count, unnoticed: z.literal(true) });

/** The fields of each command, by its type. */
type Shapes<Command extends { type: string }> = Record<Command['type'], z.ZodRawShape>;

const STUDENT_SHAPES: Shapes<StudentCommand> = {
  join: { name: text, studentNumber: text.optional(), table: table.optional() },
  rename: { name: text, studentNumber: text.optional() },
  leave: {},
  'choose-table': { table },
  move: { run, input: count, answer: answerSchema },
  hint: { run, input: count, stage: z.int().min(1).max(LAST_HINT) },
  active: { run },
  shown: { run, input: count },
  reclaim: {},
  quiz: { turn: count.max(1_000_000), reply: answerSchema.optional() },
  reading: { run, open: z.boolean() },
  reply: { poll: count, index: count, reply: z.unknown() },
  'guess-winner': { run, winner },
  accuse: { run, step: count.nullable() },
  solve: { round: count, solution },
  'next-lesson': { run },
  'play-on': { run, steps: count },
  history: {},
  summary: {},
};

const TEACHER_SHAPES: Shapes<TeacherCommand> = {
  plan: { plan: z.unknown() },
  course: { course: z.unknown().optional(), upcoming: count.optional() },
  next: { after: count, back: z.boolean().optional() },
  settings: { settings },
  projector: { projector },
  'ask-predictions': { open: z.boolean() },
  'ask-hall': { run, steps: count },
  'close-poll': { poll: count },
  start: { after: count },
  pause: { paused: z.boolean() },
  finish: { table: laidTable.optional() },
  'close-round': {},
  fault: {
    table: laidTable.optional(),
    fault: z.union([faultSchema, unnoticedCrash, crashLeader, recoverLast]),
    after: count.optional(),
  },
  rename: { student, name: text, studentNumber: text.optional() },
  'move-student': { student, table: laidTable },
  swap: { student, other: student, table: laidTable },
  remove: { student },
  restore: { student },
  exempt: { student, noClock: z.boolean() },
  devices: { student },
  'give-back': { student, device: student },
  'undo-give-back': { student, device: student },
  'count-round': { round: count, counted: z.boolean() },
  'move-class': { code: z.string().regex(new RegExp(`^[${CODE_ALPHABET}]{1,16}$`)) },
  roster: { roster: roster.nullable(), column: count.optional() },
  'roster-column': { column: count.optional() },
  runs: { table: laidTable },
  'play-on': { run, steps: count },
  results: {},
  summary: {},
};

export function schemasOf(shapes: Record<string, z.ZodRawShape>): Map<unknown, z.ZodType> {
  return new Map(
    Object.entries(shapes).map(([type, shape]) => [
      type,
      z.strictObject({ type: z.literal(type), ...shape }),
    ]),
  );
}

const SCHEMAS = {
  student: schemasOf(STUDENT_SHAPES),
  teacher: schemasOf(TEACHER_SHAPES),
  projector: schemasOf({ summary: {} }),
};

export function parse<Value>(schema: z.ZodType<Value>, value: unknown): Value {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const place = issue?.path.length ? `${issue.path.join('.')}: ` : '';
  throw new RequestError('invalid-command', `${place}${issue?.message}`.slice(0, 300));
}

const moveSchema = z.compile(SCHEMAS.student.get('move') as z.ZodType);

/** Stops at the first fault: a move can hold thousands, and naming each would hold up the server. */
function parseMove(value: unknown): unknown {
  if (z.validate(moveSchema, value)) return value;
  throw new RequestError('invalid-command', 'the move is malformed');
}

/** Checks the command's shape, and that this role may send it. */
export function parseCommand(role: 'student', value: unknown): StudentCommand;
export function parseCommand(role: 'teacher' | 'projector', value: unknown): TeacherCommand;
export function parseCommand(role: keyof typeof SCHEMAS, value: unknown): unknown {
  const type = (value as { type?: unknown } | null | undefined)?.type;
  const schema = SCHEMAS[role].get(type);
  if (schema) return type === 'move' ? parseMove(value) : parse(schema, value);
  const anothers = SCHEMAS.student.has(type) || SCHEMAS.teacher.has(type);
  throw anothers
    ? new RequestError('forbidden')
    : new RequestError('invalid-command', 'unknown command');
}

export function parsePlanRequest(value: unknown): PlanRequest {
  const fields = typeof value === 'object' && value !== null ? value : {};
  if ('lesson' in fields) return parse(lessonRequest, value);
  if ('puzzle' in fields) return { puzzle: parse(puzzleRequest, value).puzzle };
  if (['scenario', 'question'].some((key) => key in fields)) return value as PlanRequest;
  throw new RequestError('invalid-command', 'give one of "lesson", "scenario" and "course"');
}

/** The body that opens a room. `resolveCourse` or `resolvePlan` checks the rest. */
export function parseRoomRequest(
  value: unknown,
): { seed?: number } & ({ course: unknown; homework?: unknown } | { plan: PlanRequest }) {
  const { seed, ...rest } = parse(seeded, value);
  if ('homework' in rest && !('course' in rest)) {
    throw new RequestError('invalid-command', '"homework" goes with a "course"');
  }
  return {
    seed,
    ...('course' in rest ? parse(courseRequest, rest) : { plan: parsePlanRequest(rest) }),
  };
}
