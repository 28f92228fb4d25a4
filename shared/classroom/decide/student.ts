import type { StudentCommand } from '../../protocol';
import { RequestError } from '../../protocol';
import type { RoomEvent } from '../log';
import { marksOf } from '../marks';
import { decideReply } from '../polls/decide';
import type { Context } from '../presence';
import { decideSolve } from '../puzzle-round';
import { quizFor } from '../quiz';
import type { Room, Student } from '../room';
import { mayRename } from '../students';
import { isTableOver } from '../tables';
import { historyOf, mayPlayOn } from '../views/student';
import { hallSummary } from '../views/summary';
import { decideTableChoice } from './changing-tables';
import { decideAccuse } from './hunt';
import { decideAttention, decideHint, decideMove } from './moves';
import { decideNextLesson } from './next-lesson';
import type { Ruling } from './require';
import { requireOwnTable, requireSeat } from './require';
import { decideRename } from './joining';
import { decidePlayOn, keepReplayShown } from './runs';

function eventsOf(
  room: Room,
  student: Student,
  command: Exclude<StudentCommand, { type: 'move' | 'quiz' | 'history' | 'summary' }>,
  context: Context,
): RoomEvent[] {
  switch (command.type) {
    case 'join':
      return [];
    case 'rename':
      if (!mayRename(room, student)) throw new RequestError('forbidden');
      return decideRename(room, student, command, true);
    case 'leave':
      if (marksOf(student).length > 0) return [];
      return [{ type: 'removed', student: student.id, own: true }];
    case 'choose-table':
      return decideTableChoice(room, student, command.table, context);
    case 'hint':
      return decideHint(student, command);
    case 'active':
    case 'shown':
      return decideAttention(room, student, command, context);
    case 'reclaim': {
      const { takenOver, state } = requireSeat(student);
      if (!takenOver || !student.table || isTableOver(student.table)) return [];
      return [{ type: 'reclaimed', table: student.table.number, process: state.id }];
    }
    case 'reply':
      return decideReply(room, student, command);
    case 'guess-winner': {
      const table = requireOwnTable(student, command.run);
      const { state, guess } = requireSeat(student);
      if (state.up || isTableOver(table)) throw new RequestError('not-now');
      if (guess === command.winner) return [];
      return [{ type: 'guessed', table: table.number, process: state.id, winner: command.winner }];
    }
    case 'accuse':
      return decideAccuse(student, command);
    case 'solve':
      return decideSolve(room, student, command);
    case 'reading': {
      const table = requireOwnTable(student, command.run);
      const { open } = command;
      if (!isTableOver(table) || table.readers.has(student.id) === open) return [];
      return [{ type: 'reading', table: table.number, student: student.id, open }];
    }
    case 'next-lesson':
      return decideNextLesson(room, student, requireOwnTable(student, command.run), context);
    case 'play-on': {
      const table = requireOwnTable(student, command.run);
      if (!mayPlayOn(student, table)) throw new RequestError('not-now');
      const events = decidePlayOn(room, command, context);
      return events.length === 0 ? [] : [...keepReplayShown(room, table), ...events];
    }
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
    case 'quiz':
      return { events: [], reply: { quiz: quizFor(room, student, command) } };
    case 'history':
      return { events: [], reply: { history: historyOf(student) } };
    case 'summary':
      if (student.table && !isTableOver(student.table)) throw new RequestError('not-now');
      return { events: [], reply: { summary: hallSummary(room) } };
    default:
      return { events: eventsOf(room, student, command, context) };
  }
}
