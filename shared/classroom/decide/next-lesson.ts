import { RequestError } from '../../protocol';
import type { RoomEvent } from '../log';
import { nextPlanAt } from '../plans';
import type { Context } from '../presence';
import type { Room, Student, Table } from '../room';
import { studentsAt } from '../tables';
import { goToTable } from './changing-tables';
import { dropIfAlone } from './places';
import { requireRoomForRun, requireSeat, requireUnpaused } from './require';
import { keepReplayShown, newTable, setUpAgain } from './runs';

/** The table goes on without those who have chosen another; the room seats them there. */
export function decideNextLesson(
  room: Room,
  student: Student,
  table: Table,
  context: Context,
): RoomEvent[] {
  requireSeat(student);
  const plan = nextPlanAt(room, table);
  if (!plan) throw new RequestError('not-now');
  requireUnpaused(room);
  requireRoomForRun(room);
  const nextTableOf = ({ chosenTable = table.number }: Student): number =>
    room.settings.seating === 'chosen' ? chosenTable : table.number;

  const number = nextTableOf(student);
  if (number !== table.number) {
    if (room.round?.tables.has(number)) return goToTable(room, student, number, context);
    return [newTable(room, plan, { number, student }, context), ...dropIfAlone(room, student)];
  }
  const staying = studentsAt(table).filter((each) => nextTableOf(each) === number);
  const setup = setUpAgain(room, table, plan, context, staying);
  // Left to itself, the projector follows a lab's tables from lesson to lesson.
  const pin = room.projector.show === 'replay' ? keepReplayShown(room, table) : [];
  return [...pin, { type: 'run-started', plan, setup }];
}
