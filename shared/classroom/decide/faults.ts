import type { ProcessId } from '../../model/message';
import { pick, seededRandom } from '../../model/random';
import type { Fault } from '../../model/fault';
import { idsInFault } from '../../model/fault';
import { highest } from '../../model/goal';
import type { StudentCommand, TeacherFault } from '../../protocol';
import { RequestError } from '../../protocol';
import { requirePossibleFault } from '../../referee/possible';
import { allOffered } from '../../sim/inputs';
import { namedLeaders } from '../../sim/result';
import { liveIds } from '../../sim/state';
import type { RoomEvent } from '../log';
import type { Room, Student, Table } from '../room';
import { allowanceLeft, sortOf } from '../sabotage';
import { botMoved } from './moves';
import { requireOwnTable, requireRoomForSteps, requireUnpaused } from './require';

/** The live processes that someone names as leader. */
function sittingLeaders({ run: { world } }: Table): ProcessId[] {
  const named = namedLeaders(world);
  return liveIds(world).filter((id) => named.includes(id));
}

/** Without someone who notices, a leader's crash would start nothing. */
function crashAndNotice(table: Table, leader: ProcessId, wished?: ProcessId): Fault[] {
  const { world } = table.run;
  const others = liveIds(world).filter((id) => id !== leader);
  const students = others.filter((id) => table.seats.get(id)?.student);
  const random = seededRandom(table.number * world.budget + world.moves);
  const notices =
    others.find((id) => id === wished) ?? pick(random, students.length > 0 ? students : others);
  return notices === undefined ? [{ crash: leader }] : [{ crash: leader }, { start: notices }];
}

/** The steps that a teacher's fault comes to at one table: none, if it lacks the processes. */
function stepsAt(table: Table, fault: TeacherFault): Fault[] {
  const { world } = table.run;
  const leaders = sittingLeaders(table);
  if ('crashLeader' in fault) {
    // In the middle of an election, the one who is about to win.
    const candidates = leaders.length > 0 ? leaders : liveIds(world);
    if (candidates.length === 0) return [];
    const leader = (world.algorithm.goal.rightfulLeader ?? highest)(candidates);
    return crashAndNotice(table, leader, fault.crashLeader.notices);
  }
  const named = idsInFault(fault);
  if (!named.every((id) => table.seats.has(id))) return [];
  if ('unnoticed' in fault) return [{ crash: fault.crash }];
  const crashesLeader = 'crash' in fault && leaders.includes(fault.crash);
  return crashesLeader ? crashAndNotice(table, fault.crash) : [fault];
}

export function decideFault(room: Room, tables: Table[], fault: TeacherFault): RoomEvent[] {
  const open = tables.filter(({ closed }) => !closed);
  if (open.length === 0) throw new RequestError('not-now');
  const events = open.flatMap((table) => {
    requireRoomForSteps(room, table);
    const steps = stepsAt(table, fault);
    return steps.map((step): RoomEvent => ({ type: 'faulted', table: table.number, fault: step }));
  });
  if (events.length === 0) throw new RequestError('unknown-id');
  return events;
}

export function decideNetworkStep(
  room: Room,
  student: Student,
  command: Extract<StudentCommand, { type: 'deliver' | 'sabotage' }>,
): RoomEvent[] {
  const table = requireOwnTable(student, command.run);
  if (table.network?.student !== student) throw new RequestError('forbidden');
  requireUnpaused(room);
  requireRoomForSteps(room, table);
  const { world } = table.run;

  if (command.type === 'deliver') {
    const input = allOffered(world).find(({ serial }) => serial === command.input);
    if (!input) throw new RequestError('not-offered');
    return [botMoved(table, input)];
  }
  const { fault } = command;
  requirePossibleFault(world, fault);
  const left = allowanceLeft(table.network.allowance, table.kept);
  if (!(left[sortOf(fault)] > 0)) throw new RequestError('allowance-spent');
  return [{ type: 'faulted', table: table.number, fault, bySaboteur: true }];
}
