import type { Receipt } from '../protocol';
import { RequestError } from '../protocol';
import { ImpossibleStep } from '../referee/possible';
import type { Chore, Ruling } from './change';
import type { Classroom } from './classroom';
import { parseCommand } from './commands';
import type { Actor, Context, Presence } from './context';
import { attemptChore } from './homework/chores';
import { decideForSetter, decideForWorker, tasksInHomework } from './homework/decide';
import type { Homework } from './homework/homework';
import { minuteOf } from './homework/homework';
import { tableChore } from './lecture/chores';
import { holdChore } from './lecture/clocks';
import { decideForLecturer } from './lecture/lead';
import type { Lecture } from './lecture/lecture';
import { tablesOf } from './lecture/lecture';
import { tasksInLecture } from './lecture/phone';
import { latecomerChore } from './lecture/seating';
import { decideForSitter } from './lecture/sit';
import type { Entry, RoomEvent } from './log/entry';
import { LOG_FORMAT } from './log/entry';
import { reopen } from './log/reader';
import { decideForManager } from './manage';
import { sheetsOf } from './marks/ledger';
import { claimChore, decideForPerson, decideJoin } from './people/decide';
import { studentUsing } from './people/students';
import { decideTask } from './tasks';

export interface Decision {
  /** Absent if the command changes nothing, or has been carried out before. */
  entry?: Entry;
  receipt: Receipt;
}

const ALLOWED = {
  lecture: { teacher: ['manage', 'leadLecture'], student: ['task', 'person', 'sitInLecture'] },
  homework: { teacher: ['manage', 'setHomework'], student: ['task', 'person', 'doHomework'] },
} as const;

function forTeacher(room: Classroom, sent: unknown, context: Context): Ruling<RoomEvent> {
  const { group, command } = parseCommand(ALLOWED[room.kind].teacher, sent);
  if (group === 'manage') return decideForManager(room, command, context);
  if (group === 'leadLecture') return decideForLecturer(room as Lecture, command, context);
  const homework = room as Homework;
  return decideForSetter(homework, command, context, (id) => reopen(homework, id, context));
}

function forDevice(
  room: Classroom,
  tokenHash: string,
  sent: unknown,
  context: Context,
): Ruling<RoomEvent> {
  const { group, command } = parseCommand(ALLOWED[room.kind].student, sent);
  const student = studentUsing(room, tokenHash);
  if (!student) {
    if (command.type !== 'join') throw new RequestError('forbidden');
    return decideJoin(room, tokenHash, command, context);
  }
  switch (group) {
    case 'task':
      return decideTask(
        room.kind === 'lecture'
          ? tasksInLecture(room, student)
          : tasksInHomework(room, student, command.task, context.date),
        command,
      );
    case 'person': {
      const hasWork = room.kind === 'homework' || sheetsOf(room.marks, student).length > 0;
      return decideForPerson(room, student, command, hasWork);
    }
    case 'sitInLecture':
      return decideForSitter(room as Lecture, student, command, context);
    case 'doHomework': {
      const homework = room as Homework;
      return decideForWorker(homework, student, command, context, (id) =>
        reopen(homework, id, context),
      );
    }
  }
}

export function entryOf({ kind }: Classroom, events: RoomEvent[], { now, date }: Presence): Entry {
  return {
    format: LOG_FORMAT,
    at: now,
    date: kind === 'homework' ? minuteOf(date) : undefined,
    events,
  };
}

/** Checks, authorises and rules on a command. Changes nothing; throws `RequestError`. */
export function decide(
  room: Classroom,
  actor: Actor,
  id: string,
  sent: unknown,
  context: Context,
): Decision {
  if (actor.role === 'projector') throw new RequestError('forbidden');
  const by = actor.role === 'student' ? studentUsing(room, actor.tokenHash)?.id : 'teacher';
  const first = by && room.receipts.get(by)?.get(id);
  if (first) return { receipt: first };

  try {
    const ruling =
      actor.role === 'student'
        ? forDevice(room, actor.tokenHash, sent, context)
        : forTeacher(room, sent, context);
    const { events = [], receipt } = Array.isArray(ruling) ? { events: ruling } : ruling;
    if (events.length === 0) return { receipt: receipt ?? { unchanged: true } };
    const entry = entryOf(room, events, context);
    return {
      entry: by ? Object.assign(entry, { by, id, receipt }) : entry,
      receipt: receipt ?? {},
    };
  } catch (error) {
    throw error instanceof ImpossibleStep ? new RequestError(error.code, error.message) : error;
  }
}

/** The runs or attempts that may have a chore. */
export function choreIds(room: Classroom): string[] {
  if (room.kind === 'lecture') return tablesOf(room).map(({ run }) => run.id);
  return [...new Set([...room.tasks.values()].map(({ parent }) => parent))];
}

/** What the server is to do next in one run or attempt, and when. */
export function choreIn(
  room: Classroom,
  id: string,
  presence: Presence,
): Chore<RoomEvent> | undefined {
  return room.kind === 'lecture'
    ? tableChore(room, id, presence)
    : attemptChore(room, id, presence);
}

/** What is due now in the room as a whole. It looks at every student, so it is not for each move. */
export function roomChore(room: Classroom, presence: Presence): Chore<RoomEvent> | undefined {
  if (room.kind === 'homework') return undefined;
  return claimChore(room, presence) ?? holdChore(room, presence) ?? latecomerChore(room, presence);
}
