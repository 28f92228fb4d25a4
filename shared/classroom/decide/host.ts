import { RequestError } from '../../protocol';
import type { HostCommand } from '../duties';
import { botInput } from '../duties';
import type { RoomEvent } from '../log';
import type { Room } from '../room';
import { botMoved } from './moves';
import { requireTable } from './require';

export function decideDuty(room: Room, command: HostCommand): RoomEvent {
  const table = requireTable(room, command.table);
  switch (command.type) {
    case 'bot-move': {
      const input = botInput(table);
      if (!input) throw new RequestError('not-offered');
      return botMoved(table, input);
    }
    case 'take-over':
      return { ...command, type: 'taken-over' };
    case 'hand-back':
      return { ...command, type: 'reclaimed' };
    case 'finish':
      return { ...command, type: 'finishing' };
  }
}
