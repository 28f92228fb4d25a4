import { RequestError } from '../../protocol';
import { extraRunDueAt } from '../extra-runs';
import { idleSince } from '../idle-clock';
import type { RoomEvent } from '../log';
import type { Context } from '../presence';
import { isConnected } from '../presence';
import type { Room, Table } from '../room';
import type { HostCommand } from '../table-tasks';
import { botInput } from '../table-tasks';
import { botMoved } from './moves';
import { placeReturning } from './places';
import { requireStudent, requireTable } from './require';
import { setUpAgain } from './runs';

/** An input was ignored only if the phone, still connected, showed it as its time ran out. */
function takeOver(room: Room, table: Table, process: number, context: Context): RoomEvent {
  const seat = table.seats.get(process);
  if (!seat?.student) throw new RequestError('no-seat');
  const event = { type: 'taken-over', table: table.number, process } as const;
  if (!isConnected(seat.student, context)) return { ...event, reason: 'disconnected' };
  const { shown, activeAt } = seat;
  const since = idleSince(room, seat, context) ?? Infinity;
  const ignored = shown && shown.at >= since && activeAt <= since ? shown.input : undefined;
  return { ...event, reason: 'idle', ignored };
}

export function decideForHost(room: Room, command: HostCommand, context: Context): RoomEvent[] {
  switch (command.type) {
    case 'hold':
      return [{ type: 'held', reason: command.reason }];
    case 'seat':
      return placeReturning(room, requireStudent(room, command.student), context);
  }
  const table = requireTable(room, command.table);
  switch (command.type) {
    case 'bot-move': {
      const input = botInput(room, table);
      if (!input) throw new RequestError('not-offered');
      return [botMoved(table, input)];
    }
    case 'take-over':
      return [takeOver(room, table, command.process, context)];
    case 'hand-back':
      return [{ type: 'reclaimed', table: table.number, process: command.process }];
    case 'finish':
      return [{ type: 'finishing', table: table.number }];
    case 'extra-run': {
      if (extraRunDueAt(room, table) === undefined) return [];
      const { plan } = table.stored;
      const setup = { ...setUpAgain(room, table, plan, context), extra: true as const };
      return [{ type: 'run-started', plan, setup }];
    }
    case 'unmask':
      return [{ type: 'unmasked', table: table.number }];
    case 'stop':
      return [{ type: 'stopped', table: table.number }];
  }
}
