import type { ProjectorSettings, TeacherCommand } from '../../protocol';
import { RequestError } from '../../protocol';
import { decideRoster } from '../gradebook';
import { isSecret } from '../hunt';
import type { RoomEvent } from '../log';
import { resultsOf } from '../marks';
import { resolvePlan } from '../plan-requests';
import { decidePoll, followPlan } from '../polls/decide';
import type { Context } from '../presence';
import type { Room, Table } from '../room';
import { couldBeSameStudent, studentsOf } from '../students';
import { hallSummary, runsAt } from '../views/summary';
import { decideMoveStudent, decideSwap } from './changing-tables';
import { decideFault } from './faults';
import { decideCourse, decideNext } from './lecture';
import type { Ruling } from './require';
import { requireOpenRound, requireStudent, requireTable } from './require';
import { decideGiveBack, decideRename, decideRestore, decideUndoGiveBack } from './joining';
import { decideFinish, decidePlayOn, decideStart, unpinAt } from './runs';
import { parsePlanRequest } from './schemas';

function oneOrAll(room: Room, number: number | undefined): Table[] {
  if (number !== undefined) return [requireTable(room, number)];
  return [...requireOpenRound(room).tables.values()];
}

/** The event, unless `current` has those values already. */
function ifChanged<Value extends object>(
  current: Value,
  wanted: Partial<Value>,
  event: RoomEvent,
): RoomEvent[] {
  const differs = (key: keyof Value): boolean =>
    JSON.stringify(current[key]) !== JSON.stringify(wanted[key]);
  return (Object.keys(wanted) as (keyof Value)[]).some(differs) ? [event] : [];
}

function decideProjector(room: Room, wanted: Partial<ProjectorSettings>): RoomEvent[] {
  const pinned = room.runs.get(wanted.run ?? '');
  if (wanted.run && !pinned?.end) throw new RequestError('unknown-run');
  if (pinned && isSecret(pinned)) throw new RequestError('not-now');
  if (wanted.table && !room.round?.tables.has(wanted.table))
    throw new RequestError('unknown-table');
  // Choosing a table lets go of a pinned run, and pinning one shows it.
  const implied: Partial<ProjectorSettings> = wanted.table === undefined ? {} : { run: null };
  if (wanted.run && room.projector.show !== 'replay') implied.show = 'auto';
  const projector = { ...implied, ...wanted };
  return ifChanged(room.projector, projector, { type: 'projected', projector });
}

function decideAboutStudent(
  room: Room,
  command: Exclude<Extract<TeacherCommand, { student: number }>, { type: 'restore' }>,
): Ruling {
  const student = requireStudent(room, command.student);
  const { id } = student;
  switch (command.type) {
    case 'rename':
      return { events: decideRename(room, student, command) };
    case 'move-student':
      return decideMoveStudent(room, student, command.table);
    case 'swap':
      return {
        events: decideSwap(room, student, requireStudent(room, command.other), command.table),
      };
    case 'remove':
      return { events: [{ type: 'removed', student: id }] };
    case 'exempt': {
      const { noClock } = command;
      return {
        events: ifChanged(student, { noClock }, { type: 'exempted', student: id, noClock }),
      };
    }
    case 'devices': {
      const devices = studentsOf(room).filter((device) => couldBeSameStudent(student, device));
      return { events: [], reply: { devices: devices.map((device) => device.id) } };
    }
    case 'give-back':
      return { events: decideGiveBack(room, student, command.device) };
    case 'undo-give-back':
      return { events: decideUndoGiveBack(room, student, command.device) };
  }
}

function eventsOf(
  room: Room,
  command: Exclude<
    TeacherCommand,
    { student: number } | { type: 'results' | 'summary' | 'runs' | 'fault' }
  >,
  context: Context,
): RoomEvent[] {
  switch (command.type) {
    case 'plan': {
      const plan = resolvePlan(parsePlanRequest(command.plan));
      const { course, upcoming } = room.lecture;
      const events = ifChanged(
        { plan: course.rounds[upcoming] },
        { plan },
        { type: 'planned', plan },
      );
      return events.length > 0 ? [...events, ...followPlan(room, plan)] : [];
    }
    case 'course':
      return decideCourse(room, command);
    case 'next':
      return decideNext(room, command, context);
    case 'settings': {
      const { settings } = command;
      return ifChanged(room.settings, settings, { type: 'configured', settings });
    }
    case 'projector':
      return decideProjector(room, command.projector);
    case 'ask-predictions':
    case 'ask-hall':
    case 'close-poll':
      return decidePoll(room, command);
    case 'start':
      return decideStart(room, command.after, context);
    case 'pause': {
      const { paused } = command;
      const events = ifChanged(room, { paused }, { type: 'paused', paused });
      return room.hold && !paused ? [...events, { type: 'held', reason: null }] : events;
    }
    case 'finish':
      return decideFinish(oneOrAll(room, command.table));
    case 'close-round':
      requireOpenRound(room);
      return [{ type: 'round-closed' }];
    case 'play-on':
      return [
        ...decidePlayOn(room, command, context),
        ...unpinAt(room, room.runs.get(command.run)?.table ?? 0),
      ];
    case 'count-round': {
      const { round, counted } = command;
      const listing = room.rounds[round - 1];
      if (!listing) throw new RequestError('no-round');
      return ifChanged(listing, { counted }, { type: 'round-counted', round, counted });
    }
    case 'roster':
    case 'roster-column':
      return decideRoster(room, command);
    case 'move-class': {
      const { code } = command;
      if (code === room.code) throw new RequestError('no-change');
      return ifChanged(room, { movedTo: code }, { type: 'class-moved', code });
    }
  }
}

export function decideForTeacher(room: Room, command: TeacherCommand, context: Context): Ruling {
  switch (command.type) {
    case 'results':
      return { events: [], reply: { results: resultsOf(room) } };
    case 'summary':
      return { events: [], reply: { summary: hallSummary(room) } };
    case 'runs':
      return { events: [], reply: { runs: runsAt(room, command.table) } };
    case 'fault':
      return decideFault(room, oneOrAll(room, command.table), command, context);
    case 'restore':
      return { events: decideRestore(room, command.student) };
  }
  if ('student' in command) return decideAboutStudent(room, command);
  return { events: eventsOf(room, command, context) };
}
