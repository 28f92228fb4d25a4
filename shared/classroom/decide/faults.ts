import type { ProcessId } from '../../model/message';
import { pick, seededRandom } from '../../model/random';
import type { Fault } from '../../model/fault';
import { highest } from '../../model/goal';
import { renumberFault } from '../../model/renumber';
import type { TeacherCommand, TeacherFault } from '../../protocol';
import { RequestError } from '../../protocol';
import { ImpossibleStep, requirePossibleFault } from '../../referee/possible';
import { isBudgetSpent } from '../../sim/inputs';
import { changesWorld } from '../../sim/events';
import { namedLeaders } from '../../sim/result';
import { liveIds } from '../../sim/state';
import { openHunt } from '../hunt';
import type { RoomEvent } from '../log';
import type { Context } from '../presence';
import type { Room, Table } from '../room';
import { isTableOver } from '../tables';
import { focusedTable } from '../views/focus';
import type { Ruling } from './require';
import { requireRoomForSteps } from './require';
import { requireRoomAtTable, unpinAt } from './runs';

/** The live processes that someone names as leader. */
function sittingLeaders({ run: { world } }: Table): ProcessId[] {
  const named = namedLeaders(world);
  return liveIds(world).filter((id) => named.includes(id));
}

/** Without someone who notices, a leader's crash would start nothing. */
function crashAndNotice(table: Table, leader: ProcessId, wished?: ProcessId): Fault[] {
  const { world } = table.run;
  // Where the leader sends heartbeats, its silence is noticed.
  if (world.algorithm.pulse) return [{ crash: leader }];
  const others = liveIds(world).filter((id) => id !== leader);
  const students = others.filter((id) => table.seats.get(id)?.student);
  const random = seededRandom(table.number * world.budget + world.moves);
  const notices =
    others.find((id) => id === wished) ?? pick(random, students.length > 0 ? students : others);
  return notices === undefined ? [{ crash: leader }] : [{ crash: leader }, { start: notices }];
}

function lastCrashed(table: Table): ProcessId | undefined {
  const crashed = table.steps.flatMap(({ step }) => ('crash' in step ? step.crash : []));
  return crashed.reverse().find((id) => changesWorld(table.run.world, { recover: id }));
}

function isPossible({ run }: Table, fault: Fault): boolean {
  try {
    requirePossibleFault(run.world, fault);
    return true;
  } catch (error) {
    if (error instanceof ImpossibleStep) return false;
    throw error;
  }
}

/** The steps that a teacher's fault comes to at one table; undefined if it lacks the processes. */
function stepsAt(table: Table, fault: TeacherFault): Fault[] | undefined {
  const { world } = table.run;
  const leaders = sittingLeaders(table);
  if ('crashLeader' in fault) {
    // In the middle of an election, the one who is about to win.
    const candidates = leaders.length > 0 ? leaders : liveIds(world);
    if (candidates.length === 0) return [];
    const leader = (world.algorithm.goal.rightfulLeader ?? highest)(candidates);
    return crashAndNotice(table, leader, fault.crashLeader.notices);
  }
  if ('recoverLast' in fault) {
    const id = lastCrashed(table);
    return id === undefined ? [] : [{ recover: id }];
  }
  const step = 'unnoticed' in fault ? { crash: fault.crash } : fault;
  if (!isPossible(table, step)) return undefined;
  if (!changesWorld(world, step)) return [];
  const isNoticed = 'crash' in fault && !('unnoticed' in fault) && leaders.includes(fault.crash);
  return isNoticed ? crashAndNotice(table, fault.crash) : [step];
}

/** The teacher names the projected table's processes. Where ids differ, that means the same ranks. */
function meantAt(
  table: Table,
  shown: Table | undefined,
  fault: TeacherFault,
): TeacherFault | undefined {
  if (!shown || !table.stored.plan.vary || 'recoverLast' in fault) return fault;
  const [theirs, ours] = [shown, table].map(({ stored }) =>
    [...stored.scenario.processes].sort((a, b) => b - a),
  ) as [ProcessId[], ProcessId[]];
  const idFor = (id: ProcessId): ProcessId | undefined => ours[theirs.indexOf(id)];
  if ('crashLeader' in fault) {
    const { notices } = fault.crashLeader;
    return { crashLeader: { notices: notices === undefined ? undefined : idFor(notices) } };
  }
  const [renumbered] = renumberFault(fault, idFor);
  return renumbered && { ...fault, ...renumbered };
}

/** A finished run never changes, so what follows it is a new one. */
function runForFault(room: Room, table: Table, context: Context): RoomEvent[] {
  requireRoomForSteps(room, table);
  if (!isTableOver(table)) return [];
  requireRoomAtTable(room, table);
  return [{ type: 'run-continued', table: table.number, run: context.newId() }];
}

export function decideFault(
  room: Room,
  tables: Table[],
  { fault, after = room.faults }: Extract<TeacherCommand, { type: 'fault' }>,
  context: Context,
): Ruling {
  if (after !== room.faults) throw new RequestError('repeated');
  const open = tables.filter(
    (table) => !table.closed && !isBudgetSpent(table.run.world) && !openHunt(table),
  );
  if (open.length === 0) throw new RequestError('not-now');
  const shown = tables.length > 1 ? focusedTable(room) : undefined;
  const planned = open.map((table) => {
    const meant = meantAt(table, shown, fault);
    return { table, steps: meant && stepsAt(table, meant) };
  });
  if (planned.every(({ steps }) => !steps)) throw new RequestError('unknown-id');
  const affected = planned.filter(({ steps }) => steps?.length);
  if (affected.length === 0) throw new RequestError('no-change');
  const events = affected.flatMap(({ table, steps = [] }) => [
    ...unpinAt(room, table.number),
    ...runForFault(room, table, context),
    ...steps.map((step): RoomEvent => ({ type: 'faulted', table: table.number, fault: step })),
  ]);
  return { events, reply: { tables: affected.length } };
}
