import { algorithmNamed } from '../../algorithms';
import type { HomeworkStudentCommand, HomeworkTeacherCommand, RunId } from '../../protocol';
import { RequestError } from '../../protocol';
import { startRun } from '../../referee/run';
import type { Table } from '../../referee/table';
import { hintsTaken, judgeSubmission, refusedTries, requireOffered } from '../../referee/table';
import { historyAt } from '../../referee/table-views';
import { costOf } from '../../teaching/puzzles/play';
import { isMarked, isRight, readReply } from '../../teaching/questions';
import type { HomeworkRoom } from '../homework/attempts';
import { attemptsAllowed, attemptsOf, planOfAttempt, stageOf } from '../homework/attempts';
import { actsAfter, seatInTurn } from '../homework/play';
import type { Act, Attempt, SetUp } from '../homework-state';
import { drawVariation } from '../homework/variation';
import { entryInUse } from '../marks';
import { puzzleOf, rulesOf } from '../plans';
import type { Actor, Context } from '../presence';
import type { Student } from '../room';
import { reviewOf } from '../views/homework';
import { parseHomeworkCommand, requireNear } from './homework-schemas';
import type { Ruling } from './require';
import { requireStudent } from './require';

type CommandOf<Type> = Extract<HomeworkStudentCommand, { type: Type }>;

/** Further wrong tries at an input are answered but not stored, so an attempt's size is bounded. */
const TRIES_STORED = 10;

function attempted(run: RunId, acts: Act[], { date }: Context): Ruling {
  return { events: acts.length > 0 ? [{ type: 'attempted', run, date, acts }] : [] };
}

/** An open attempt must be finished or given up first, and either way it is used. */
function begin(room: HomeworkRoom, student: Student, command: CommandOf<'begin'>): Act[] {
  const { round, attempt } = command;
  const earlier = attemptsOf(room, student)[round - 1];
  if (!earlier) throw new RequestError('no-round');
  if (attempt <= earlier.length || earlier.some(({ over }) => !over)) return [];
  const plan = planOfAttempt(room, command);
  if (earlier.length >= attemptsAllowed(room, plan)) throw new RequestError('not-now');
  const variation = drawVariation(room, student, round, earlier);
  const begun: Act = { type: 'begun', student: entryInUse(student).id, round, ...variation };
  const { setUp } = variation;
  if (!setUp) return [begun];
  return [begun, ...actsAfter(startRun(rulesOf(setUp), setUp.scenario, plan.mode), setUp, [])];
}

/** A reply is final, since what comes next may answer it. */
function handIn(attempt: Attempt, command: CommandOf<'hand-in'>): Act {
  const keyed = attempt.questions[command.question];
  if (!keyed || stageOf(attempt) !== 'question' || command.question !== attempt.replies.length) {
    throw new RequestError('not-now');
  }
  const reply = readReply(keyed.question, command.reply);
  if (reply === undefined) throw new RequestError('invalid-command', 'that is no reply to it');
  if (!isMarked(keyed)) return { type: 'replied', reply };
  return { type: 'replied', reply, mark: isRight(keyed, reply) ? 'right' : 'wrong' };
}

function solve(
  room: HomeworkRoom,
  attempt: Attempt,
  command: CommandOf<'hand-in-solution'>,
): Act[] {
  const { solution } = command;
  const puzzle = puzzleOf(planOfAttempt(room, attempt));
  const cost = puzzle && costOf(algorithmNamed(puzzle.scenario.algorithm), puzzle, solution);
  if (cost === undefined) throw new RequestError('invalid-command', 'that solves nothing');
  return attempt.over ? [] : [{ type: 'solved', solution, cost }];
}

function play(
  room: HomeworkRoom,
  attempt: Attempt,
  command: CommandOf<'move' | 'hint' | 'seat-history'>,
  context: Context,
): Ruling {
  if (stageOf(attempt) !== 'play') throw new RequestError('not-offered');
  const table = attempt.table as Table;
  const seat = seatInTurn(table.run);
  if (command.type === 'seat-history') {
    return { events: [], reply: { history: historyAt(table, seat, false) } };
  }
  const { run, input } = command;
  if (command.type === 'hint') {
    if (planOfAttempt(room, attempt).closedBook) throw new RequestError('forbidden');
    requireOffered(table, input, seat);
    const { stage } = command;
    const isNew = stage > hintsTaken(table, input);
    return attempted(run, isNew ? [{ type: 'hinted', input, stage }] : [], context);
  }
  const { move, feedback: reply } = judgeSubmission(table, command, seat);
  if (reply.refusal && refusedTries(table, input) >= TRIES_STORED) return { events: [], reply };
  return {
    ...attempted(run, actsAfter(table.run, attempt.setUp as SetUp, [move]), context),
    reply,
  };
}

function forStudent(
  room: HomeworkRoom,
  student: Student,
  command: HomeworkStudentCommand,
  context: Context,
): Ruling {
  if (command.type === 'begin') {
    return attempted(context.newId(), begin(room, student, command), context);
  }
  const { run } = command;
  const attempt = room.homework.attempts.get(run);
  const own = attempt && attemptsOf(room, student)[attempt.round - 1];
  if (!attempt || !own?.includes(attempt)) throw new RequestError('unknown-run');
  const plan = planOfAttempt(room, attempt);
  switch (command.type) {
    case 'hand-in':
      return attempted(run, [handIn(attempt, command)], context);
    case 'hand-in-solution':
      return attempted(run, solve(room, attempt, command), context);
    case 'give-up':
      if (!attempt.setUp) throw new RequestError('not-now');
      return attempted(run, attempt.over ? [] : [{ type: 'given-up' }], context);
    case 'review': {
      if (!attempt.over) throw new RequestError('not-now');
      const further = own.filter(({ over }) => over).length < attemptsAllowed(room, plan);
      return { events: [], reply: { review: reviewOf(room, attempt, further) } };
    }
    default:
      return play(room, attempt, command, context);
  }
}

function forTeacher(room: HomeworkRoom, command: HomeworkTeacherCommand, now: number): Ruling {
  const { attempts, extensions, terms } = room.homework;
  if (command.type === 'review') {
    const attempt = attempts.get(command.run);
    if (!attempt) throw new RequestError('unknown-run');
    return { events: [], reply: { review: reviewOf(room, attempt, false) } };
  }
  const { student, due } = command;
  if (due !== null) requireNear(due, now);
  const before =
    student === undefined ? terms.due : (extensions.get(requireStudent(room, student).id) ?? null);
  if (due === before) throw new RequestError('no-change');
  if (student === undefined ? due === null : due !== null && due <= terms.due) {
    throw new RequestError('invalid-command', 'an extension ends after the deadline');
  }
  return { events: [{ type: 'deadline-set', student, due }] };
}

/** Undefined for what is decided as in a lecture: joining, the class list and the gradebook. */
export function decideHomework(
  room: HomeworkRoom,
  actor: Actor,
  value: unknown,
  context: Context,
): Ruling | undefined {
  if (actor.role === 'teacher') {
    const command = parseHomeworkCommand('teacher', value);
    return command && forTeacher(room, command, context.date);
  }
  if (actor.role !== 'student') throw new RequestError('forbidden');
  const command = parseHomeworkCommand('student', value);
  if (!command) return undefined;
  const student = room.devices.get(actor.tokenHash);
  if (!student) throw new RequestError('forbidden');
  return forStudent(room, student, command, context);
}
