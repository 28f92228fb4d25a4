import type { ProcessId } from '../model/message';
import type { HoldReason, StudentId } from '../protocol';
import { defaultInput, offeredTo } from '../sim/inputs';
import type { PendingInput } from '../sim/state';
import { hasRoomForSteps } from './capacity';
import { extraRunDueAt } from './extra-runs';
import { unmaskingDueAt } from './hunt';
import { idleLimitMs, idleSince, waitingSince } from './idle-clock';
import type { Presence } from './presence';
import type { Room, Seat, Table } from './room';
import { isCircling, isTableOver } from './tables';

/** Long enough for a phone to wake or find the Wi-Fi again. */
const DISCONNECTED_GRACE_MS = 20_000;

/** What the server does by itself, so that nobody holds up a table. */
export type HostCommand =
  | { type: 'bot-move' | 'finish' | 'stop' | 'unmask' | 'extra-run'; table: number }
  | { type: 'take-over' | 'hand-back'; table: number; process: ProcessId }
  | { type: 'hold'; reason: HoldReason | null }
  | { type: 'seat'; student: StudentId };

export interface Task {
  at: number;
  command: HostCommand;
}

/** During a hold, an absent student's moves are saved for them. */
function isBots(room: Room, table: Table, seat: Seat | undefined): boolean {
  return table.finishing || !seat?.student || (seat.takenOver !== undefined && !room.hold);
}

/** The input that a bot answers next: as near to the default order as the students allow. */
export function botInput(room: Room, table: Table): PendingInput | undefined {
  const first = defaultInput(table.run.world);
  if (!first || isBots(room, table, table.seats.get(first.process))) return first;
  let oldest: PendingInput | undefined;
  for (const seat of table.seats.values()) {
    const [input] = isBots(room, table, seat) ? offeredTo(seat.state) : [];
    if (input && (!oldest || input.serial < oldest.serial)) oldest = input;
  }
  return oldest;
}

function botTask(room: Room, table: Table, presence: Presence): Task | undefined {
  const input = botInput(room, table);
  const seat = input && table.seats.get(input.process);
  if (!seat) return undefined;
  const since = Math.max(
    table.lastBotAt,
    seat.waitingSince ?? 0,
    room.resumedAt,
    presence.loadedAt,
  );
  const at = since + room.settings.botPaceMs;
  return { at, command: { type: 'bot-move', table: table.number } };
}

function seatTask(room: Room, table: number, seat: Seat, presence: Presence): Task | undefined {
  const { student, takenOver } = seat;
  if (!student) return undefined;
  const id = seat.state.id;
  const offlineSince = presence.offlineSince(student.tokenHash);
  if (takenOver) {
    if (takenOver === 'idle' || offlineSince !== undefined) return undefined;
    return { at: presence.now, command: { type: 'hand-back', table, process: id } };
  }

  const since = waitingSince(room, seat, presence);
  if (since === undefined || room.hold) return undefined;
  const idleAt =
    (idleSince(room, seat, presence) ?? since) + (idleLimitMs(room, student) ?? Infinity);
  const goneAt = Math.max(since, offlineSince ?? Infinity) + DISCONNECTED_GRACE_MS;
  const at = Math.min(idleAt, goneAt);
  return at === Infinity ? undefined : { at, command: { type: 'take-over', table, process: id } };
}

export function nextTableTask(room: Room, number: number, presence: Presence): Task | undefined {
  const table = room.round?.tables.get(number);
  const unmaskAt = table && unmaskingDueAt(room, table, presence);
  if (unmaskAt !== undefined) return { at: unmaskAt, command: { type: 'unmask', table: number } };
  if (!table) return undefined;
  if (isTableOver(table)) {
    const at = extraRunDueAt(room, table);
    return at === undefined ? undefined : { at, command: { type: 'extra-run', table: number } };
  }
  const at = presence.now;
  if (!hasRoomForSteps(room, table)) return { at, command: { type: 'stop', table: number } };
  if (table.finishing) return { at, command: { type: 'bot-move', table: number } };
  if (room.paused) return undefined;
  if (isCircling(table)) return { at, command: { type: 'finish', table: number } };

  let next = botTask(room, table, presence);
  for (const seat of table.seats.values()) {
    const task = seatTask(room, number, seat, presence);
    if (task && (!next || task.at <= next.at)) next = task;
  }
  return next;
}
