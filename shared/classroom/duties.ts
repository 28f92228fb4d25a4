import type { ProcessId } from '../model/message';
import { ROOM_LIMITS } from '../protocol';
import { defaultInput, offeredTo } from '../sim/inputs';
import type { PendingInput } from '../sim/state';
import type { Presence } from './presence';
import type { Room, Seat, Student, Table } from './room';
import { isTableOver } from './room';

/** Long enough for a phone to wake or find the Wi-Fi again. */
const DISCONNECTED_GRACE_MS = 20_000;

/** What the server does by itself, so that nobody holds up a table. */
export type HostCommand = { table: number } & (
  | { type: 'bot-move' }
  | { type: 'take-over'; process: ProcessId; reason: 'idle' | 'disconnected' }
  | { type: 'hand-back'; process: ProcessId }
  | { type: 'finish' }
);

export interface Duty {
  at: number;
  command: HostCommand;
}

/** Since when the seat's student has kept an input waiting. A pause or an outage starts it anew. */
export function waitingSince(room: Room, seat: Seat, presence: Presence): number | undefined {
  if (seat.waitingSince === undefined) return undefined;
  return room.paused
    ? presence.now
    : Math.max(seat.waitingSince, room.resumedAt, presence.loadedAt);
}

export function idleLimitMs({ settings }: Room, student: Student): number | null {
  return settings.idleSeconds === null || student.noClock ? null : settings.idleSeconds * 1000;
}

export function hasRoomForSteps(room: Room, { kept }: Table): boolean {
  return kept.ledger.length < ROOM_LIMITS.stepsInRun && room.traffic < ROOM_LIMITS.traffic;
}

function isBots(table: Table, seat: Seat | undefined): boolean {
  return table.finishing || !seat?.student || seat.takenOver !== undefined;
}

/** The input that a bot answers next: as near to the default order as the students allow. */
export function botInput(table: Table): PendingInput | undefined {
  const first = defaultInput(table.run.world);
  if (!first || isBots(table, table.seats.get(first.process))) return first;
  let oldest: PendingInput | undefined;
  for (const seat of table.seats.values()) {
    const [input] = isBots(table, seat) ? offeredTo(seat.state) : [];
    if (input && (!oldest || input.serial < oldest.serial)) oldest = input;
  }
  return oldest;
}

function botDuty(room: Room, table: Table, presence: Presence): Duty | undefined {
  const input = botInput(table);
  const seat = input && table.seats.get(input.process);
  if (!seat) return undefined;
  const since = Math.max(table.lastBotAt, waitingSince(room, seat, presence) ?? 0);
  const at = since + room.settings.botPaceMs;
  return { at, command: { type: 'bot-move', table: table.number } };
}

function seatDuty(room: Room, table: number, seat: Seat, presence: Presence): Duty | undefined {
  const { student, takenOver } = seat;
  if (!student) return undefined;
  const id = seat.state.id;
  const offlineSince = presence.offlineSince(student.tokenHash);
  if (takenOver) {
    if (takenOver === 'idle' || offlineSince !== undefined) return undefined;
    return { at: presence.now, command: { type: 'hand-back', table, process: id } };
  }

  const since = waitingSince(room, seat, presence);
  if (since === undefined) return undefined;
  const idleAt = since + (idleLimitMs(room, student) ?? Infinity);
  const goneAt = Math.max(since, offlineSince ?? Infinity) + DISCONNECTED_GRACE_MS;
  const at = Math.min(idleAt, goneAt);
  if (at === Infinity) return undefined;
  const reason = offlineSince === undefined ? 'idle' : 'disconnected';
  return { at, command: { type: 'take-over', table, process: id, reason } };
}

export function nextDuty(room: Room, number: number, presence: Presence): Duty | undefined {
  const table = room.round?.tables.get(number);
  if (!table || isTableOver(table) || !hasRoomForSteps(room, table)) return undefined;
  if (table.finishing) return { at: presence.now, command: { type: 'bot-move', table: number } };
  if (room.paused || table.network?.student) return undefined;
  // A token that circles for ever would take people an hour to spend the budget on.
  if (table.movesSinceFault > table.patience) {
    return { at: presence.now, command: { type: 'finish', table: number } };
  }

  let next = botDuty(room, table, presence);
  for (const seat of table.seats.values()) {
    const duty = seatDuty(room, number, seat, presence);
    if (duty && (!next || duty.at <= next.at)) next = duty;
  }
  return next;
}
