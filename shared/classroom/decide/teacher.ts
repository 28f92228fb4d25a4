import type { TeacherCommand } from '../../protocol';
import { RequestError } from '../../protocol';
import type { RoomEvent } from '../log';
import { nameFor } from '../names';
import { resolvePlan } from '../plans';
import type { Context } from '../presence';
import { rehearsalFor } from '../rehearsal';
import type { Room, Table } from '../room';
import { isTableOver } from '../room';
import { hallSummary, results } from '../views/summary';
import { decideFault } from './faults';
import { chooseTable, placeInRound } from './places';
import type { Ruling } from './require';
import { requireOpenRound, requireStudent, requireTable } from './require';
import { decidePlayOn, decideStart } from './runs';
import { parsePlanRequest } from './schemas';

function oneOrAll(room: Room, number: number | undefined): Table[] {
  if (number !== undefined) return [requireTable(room, number)];
  return [...requireOpenRound(room).tables.values()];
}

function decideAboutStudent(
  room: Room,
  command: Extract<TeacherCommand, { student: number }>,
  context: Context,
): RoomEvent[] {
  const student = requireStudent(room, command.student);
  const { id } = student;
  switch (command.type) {
    case 'rename':
      return [{ type: 'renamed', student: id, name: nameFor(room, command.name, student) }];
    case 'move-student':
      return [
        chooseTable(room, student, command.table),
        ...placeInRound(room, student, command.table, context),
      ];
    case 'remove':
      return [{ type: 'removed', student: id }];
    case 'exempt':
      return [{ type: 'exempted', student: id, noClock: command.noClock }];
    case 'give-back':
      if (requireStudent(room, command.device) === student)
        throw new RequestError('unknown-student');
      return [{ type: 'given-back', student: id, device: command.device }];
  }
}

function eventsOf(
  room: Room,
  command: Exclude<TeacherCommand, { type: 'results' | 'summary' }>,
  context: Context,
): RoomEvent[] {
  switch (command.type) {
    case 'plan': {
      const plan = resolvePlan(parsePlanRequest(command.plan));
      // The console is about to need this. Done here, its cost counts against the sender.
      if (plan.scenario) rehearsalFor(plan, 0, 0);
      return [{ type: 'planned', plan }];
    }
    case 'settings':
      return [{ type: 'configured', settings: command.settings }];
    case 'projector':
      return [{ type: 'projected', projector: command.projector }];
    case 'ask-predictions':
      return [{ type: 'predictions-asked', open: command.open }];
    case 'start':
      return decideStart(room, command.after, context);
    case 'pause':
      return [{ type: 'paused', paused: command.paused }];
    case 'finish':
      return oneOrAll(room, command.table)
        .filter((table) => !isTableOver(table))
        .map(({ number }) => ({ type: 'finishing', table: number }));
    case 'close-round':
      requireOpenRound(room);
      return [{ type: 'round-closed' }];
    case 'fault':
      return decideFault(room, oneOrAll(room, command.table), command.fault);
    case 'play-on':
      return decidePlayOn(room, command, context);
    default:
      return decideAboutStudent(room, command, context);
  }
}

export function decideForTeacher(room: Room, command: TeacherCommand, context: Context): Ruling {
  switch (command.type) {
    case 'results':
      return { events: [], reply: { results: results(room) } };
    case 'summary':
      return { events: [], reply: { summary: hallSummary(room) } };
    default:
      return { events: eventsOf(room, command, context) };
  }
}
