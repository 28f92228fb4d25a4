import type { StudentCommand } from '../../protocol';
import { RequestError, ROOM_LIMITS } from '../../protocol';
import type { RoomEvent } from '../log';
import { nameFor, studentNumberFrom } from '../names';
import type { Context } from '../presence';
import type { Room, Student } from '../room';
import { isTableOver } from '../room';
import { historyOf, mayPlayOn } from '../views/student';
import { hallSummary } from '../views/summary';
import { decideNetworkStep } from './faults';
import { decideHint, decideMove } from './moves';
import { chooseTable, placeInRound } from './places';
import type { Ruling } from './require';
import { requireOwnTable, requireSeat } from './require';
import { decideNextLesson, decidePlayOn } from './runs';

export function decideJoin(
  room: Room,
  tokenHash: string,
  command: Extract<StudentCommand, { type: 'join' }>,
  context: Context,
): RoomEvent[] {
  const { settings } = room;
  if (settings.locked) throw new RequestError('room-locked');
  if (room.students.size >= ROOM_LIMITS.students) throw new RequestError('room-full');
  const id = room.everJoined + 1;
  const name = nameFor(room, command.name);
  const studentNumber = settings.askStudentNumber
    ? studentNumberFrom(command.studentNumber)
    : undefined;
  const newcomer: Student = { id, tokenHash, name, noClock: false, record: new Map() };
  const table = settings.seating === 'chosen' ? command.table : undefined;
  return [
    { type: 'joined', student: id, tokenHash, name, studentNumber },
    ...(table === undefined ? [] : [chooseTable(room, newcomer, table)]),
    ...placeInRound(room, newcomer, table, context),
  ];
}

function decideTableChoice(
  room: Room,
  student: Student,
  table: number,
  context: Context,
): RoomEvent[] {
  if (room.settings.seating !== 'chosen') throw new RequestError('not-now');
  if (student.chosenTable === table) return [];
  // One who has a seat keeps it until the next round, so that no table loses a player.
  const placed = student.seat ? [] : placeInRound(room, student, table, context);
  return [chooseTable(room, student, table), ...placed];
}

function eventsOf(
  room: Room,
  student: Student,
  command: Exclude<StudentCommand, { type: 'move' | 'history' | 'summary' }>,
  context: Context,
): RoomEvent[] {
  switch (command.type) {
    case 'join':
      return [];
    case 'choose-table':
      return decideTableChoice(room, student, command.table, context);
    case 'hint':
      return decideHint(student, command);
    case 'reclaim': {
      const { takenOver, state } = requireSeat(student);
      if (!takenOver || !student.table) return [];
      return [{ type: 'reclaimed', table: student.table.number, process: state.id }];
    }
    case 'predict': {
      if (!room.predictions) throw new RequestError('not-now');
      const prediction = { winner: command.winner, messages: command.messages };
      return [{ type: 'predicted', student: student.id, prediction }];
    }
    case 'guess-winner': {
      const table = requireOwnTable(student, command.run);
      const { up, id } = requireSeat(student).state;
      if (up || isTableOver(table)) throw new RequestError('not-now');
      return [{ type: 'guessed', table: table.number, process: id, winner: command.winner }];
    }
    case 'deliver':
    case 'sabotage':
      return decideNetworkStep(room, student, command);
    case 'next-lesson':
      requireSeat(student);
      return decideNextLesson(room, requireOwnTable(student, command.run), context);
    case 'play-on':
      if (!mayPlayOn(student, requireOwnTable(student, command.run)))
        throw new RequestError('not-now');
      return decidePlayOn(room, command, context);
  }
}

export function decideForStudent(
  room: Room,
  student: Student,
  command: StudentCommand,
  context: Context,
): Ruling {
  switch (command.type) {
    case 'move':
      return decideMove(room, student, command);
    case 'history':
      return { events: [], reply: { history: historyOf(student) } };
    case 'summary':
      if (student.table && !isTableOver(student.table)) throw new RequestError('not-now');
      return { events: [], reply: { summary: hallSummary(room, student) } };
    default:
      return { events: eventsOf(room, student, command, context) };
  }
}
