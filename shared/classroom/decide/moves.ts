import type { Move } from '../../model/run-file';
import type { StudentCommand } from '../../protocol';
import { RequestError, ROOM_LIMITS, SHOWN_WITHIN_MS } from '../../protocol';
import type { Judgement } from '../../referee/judge';
import {
  hintsTaken,
  judgeAhead,
  judgeSubmission,
  refusedTries,
  requireOffered,
} from '../../referee/table';
import type { PendingInput } from '../../sim/state';
import { idleLimitMs, idleSince } from '../idle-clock';
import type { Moved, RoomEvent } from '../log';
import type { Presence } from '../presence';
import type { Room, Student, Table } from '../room';
import { botMoveAt } from '../traitor';
import type { Ruling } from './require';
import { requireOwnTable, requireRoomForSteps, requireSeat, requireUnpaused } from './require';

type CommandOf<Type> = Extract<StudentCommand, { type: Type }>;

function moved(table: Table, move: Move, { verdict, rule }: Judgement): Moved {
  return { type: 'moved', table: table.number, move, verdict, rule };
}

export function botMoved(table: Table, input: PendingInput): Moved {
  const move = botMoveAt(table, input);
  const event: Moved = { ...moved(table, move, judgeAhead(table, move)), bot: true };
  const seat = table.seats.get(input.process);
  if (seat?.student && seat.ignored !== input.serial) event.excused = true;
  return event;
}

export function decideMove(room: Room, student: Student, command: CommandOf<'move'>): Ruling {
  const table = requireOwnTable(student, command.run);
  const { state, takenOver } = requireSeat(student);
  requireUnpaused(room);
  requireRoomForSteps(room, table);
  const { move, judgement, feedback } = judgeSubmission(table, command, state.id);
  if (feedback.refusal && refusedTries(table, command.input) >= ROOM_LIMITS.triesOnInput) {
    throw new RequestError('limit-reached');
  }
  const events: RoomEvent[] = [moved(table, move, judgement)];
  // Whoever moves is back.
  if (takenOver) events.unshift({ type: 'reclaimed', table: table.number, process: state.id });
  return { events, reply: feedback };
}

export function decideHint(student: Student, command: CommandOf<'hint'>): RoomEvent[] {
  const { run, input, stage } = command;
  const table = requireOwnTable(student, run);
  if (table.stored.plan.closedBook) throw new RequestError('forbidden');
  const { process } = requireOffered(table, input, requireSeat(student).state.id);
  if (stage <= hintsTaken(table, input)) return [];
  return [{ type: 'hinted', table: table.number, process, input, stage }];
}

/** Both are stored only late in a wait, so a student who answers in good time writes neither. */
export function decideAttention(
  room: Room,
  student: Student,
  command: CommandOf<'active' | 'shown'>,
  presence: Presence,
): RoomEvent[] {
  const table = requireOwnTable(student, command.run);
  const seat = requireSeat(student);
  const since = idleSince(room, seat, presence);
  const limitMs = idleLimitMs(room, student);
  if (since === undefined || limitMs === null || seat.takenOver) return [];
  const place = { table: table.number, process: seat.state.id };
  if (command.type === 'active') {
    const isLate = presence.now - Math.max(since, seat.activeAt) >= limitMs / 4;
    return isLate ? [{ type: 'active', ...place }] : [];
  }
  const { serial } = requireOffered(table, command.input, seat.state.id);
  const isNearlyUp = presence.now >= since + limitMs - SHOWN_WITHIN_MS;
  const isNews = (seat.shown?.at ?? 0) < since;
  return isNearlyUp && isNews ? [{ type: 'shown', ...place, input: serial }] : [];
}
