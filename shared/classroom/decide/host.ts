import { Refused } from '../../protocol';
import type { HostCommand } from '../duties';
import { botOffer } from '../duties';
import type { RoomEvent } from '../log';
import type { Room } from '../room';
import { botMoved } from './moves';
import { requireTable } from './require';

export function decideDuty(room: Room, command: HostCommand): RoomEvent {
  const table = requireTable(room, command.table);
  switch (command.type) {
    case 'bot-move': {
      const offer = botOffer(table);
      if (!offer) throw new Refused('not-offered');
      return botMoved(table, offer);
    }
    case 'take-over':
      return { ...command, type: 'taken-over' };
    case 'hand-back':
      return { ...command, type: 'reclaimed' };
    case 'finish':
      return { ...command, type: 'finishing' };
  }
}
