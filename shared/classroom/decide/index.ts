import type { Plan, Reply, Settings } from '../../protocol';
import { RequestError } from '../../protocol';
import { ImpossibleStep } from '../../referee/possible';
import type { HostCommand } from '../table-tasks';
import { isHomework } from '../homework/attempts';
import type { Entry } from '../log';
import { LOG_FORMAT } from '../log';
import { resolveCourse, resolvePlan } from '../plan-requests';
import type { Actor, Context } from '../presence';
import type { Room } from '../room';
import { decideHomework } from './homework';
import { parseTerms } from './homework-schemas';
import { decideForHost } from './host';
import type { Ruling } from './require';
import { parseCommand, parseRoomRequest } from './schemas';
import { decideJoin } from './joining';
import { decideForStudent } from './student';
import { decideForTeacher } from './teacher';

export interface Decision {
  /** Absent if the command changes nothing, or has been carried out before. */
  entry?: Entry;
  reply: Reply;
}

export interface NewRoom {
  code: string;
  at: number;
  teacherHash: string;
  projectorHash: string;
  /** An unchecked `RoomRequest`. */
  plan: unknown;
}

const DEFAULT_SETTINGS: Settings = {
  seating: 'even',
  tableSize: 5,
  idleSeconds: 45,
  botPaceMs: 1_500,
  selfPaced: false,
  askStudentNumber: false,
  locked: false,
};

/** The first entry of a room's log. Throws `RequestError`. */
export function openingEntry({ code, at, teacherHash, projectorHash, ...opening }: NewRoom): Entry {
  const request = parseRoomRequest(opening.plan);
  const terms = 'course' in request ? request.homework : undefined;
  const homework = terms === undefined ? undefined : parseTerms(terms, at);
  const course =
    'course' in request ? resolveCourse(request.course, homework && { vary: true }) : undefined;
  const plan = 'plan' in request ? resolvePlan(request.plan) : (course?.rounds[0] as Plan);
  // A room opened on a scenario plays it as written, at one table.
  const seating = plan.scenario && !course ? 'seminar' : 'even';
  const settings: Settings = {
    ...DEFAULT_SETTINGS,
    seating,
    askStudentNumber: homework !== undefined,
  };
  const room = { code, teacherHash, projectorHash, plan, course, seed: request.seed, settings };
  return { at, events: [{ type: 'opened', format: LOG_FORMAT, ...room, homework }] };
}

function rule(room: Room, actor: Actor, command: unknown, context: Context): Ruling {
  const ruling = isHomework(room) && decideHomework(room, actor, command, context);
  if (ruling) return ruling;
  if (actor.role === 'host')
    return { events: decideForHost(room, command as HostCommand, context) };
  if (actor.role !== 'student') {
    return decideForTeacher(room, parseCommand(actor.role, command), context);
  }
  const parsed = parseCommand('student', command);
  const student = room.devices.get(actor.tokenHash);
  if (student) return decideForStudent(room, student, parsed, context);
  if (parsed.type !== 'join') throw new RequestError('forbidden');
  return { events: decideJoin(room, actor.tokenHash, parsed, context) };
}

function senderOf(room: Room, actor: Actor): Entry['by'] {
  if (actor.role === 'student') return room.devices.get(actor.tokenHash)?.id;
  return actor.role === 'teacher' ? 'teacher' : undefined;
}

/** Checks, authorises and rules on a command. Changes nothing; throws `RequestError`. */
export function decide(
  room: Room,
  actor: Actor,
  id: string,
  command: unknown,
  context: Context,
): Decision {
  const by = senderOf(room, actor);
  const first = by === undefined ? undefined : room.replies.get(by)?.get(id);
  if (first) return { reply: first };

  try {
    const { events, reply } = rule(room, actor, command, context);
    if (events.length === 0) return { reply: reply ?? { unchanged: true } };
    const at = context.now;
    const entry = by === undefined ? { at, events } : { at, events, by, id, reply };
    return { entry, reply: reply ?? {} };
  } catch (error) {
    throw error instanceof ImpossibleStep ? new RequestError(error.code, error.message) : error;
  }
}
