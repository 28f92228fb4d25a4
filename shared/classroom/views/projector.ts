import type { ProjectorView } from '../../protocol';
import { briefingOf } from '../plans';
import type { Presence } from '../presence';
import type { Room, Table } from '../room';
import { isTableOver, tablesOf } from '../room';
import {
  commonMisconceptions,
  focusedTable,
  focusOf,
  hallProgress,
  isDemonstration,
  roundView,
} from './table';

/** A table that plays on after its debrief must not take the lecturer's replay off the screen. */
function hasHallFinished(room: Room, shown: Table | undefined): boolean {
  const playsOn = (table: Table): boolean => table !== shown && table.kept.inherited !== undefined;
  return tablesOf(room).every((table) => isTableOver(table) || playsOn(table));
}

function resolveShow(room: Room, table: Table | undefined): ProjectorView['show'] {
  const { show } = room.projector;
  if (!table) return 'join';
  if (show === 'replay') return isTableOver(table) ? 'replay' : 'live';
  if (show !== 'auto') return show;
  if (room.predictions) return 'join';
  return hasHallFinished(room, table) ? 'replay' : 'live';
}

export function projectorView(room: Room, presence: Presence, joinUrl: string): ProjectorView {
  const table = focusedTable(room);
  const show = resolveShow(room, table);
  const { names } = room.projector;
  const revealed = room.projector.reveal || hasHallFinished(room, table);
  // Asking for a table's replay is revealing that table.
  const reveal = revealed || show === 'replay' || (table !== undefined && isDemonstration(table));
  return {
    role: 'projector',
    code: room.code,
    joinUrl,
    locked: room.settings.locked,
    paused: room.paused,
    show,
    joined: room.students.size,
    names: names ? [...room.students.values()].map(({ name }) => name) : [],
    next: briefingOf(room.plan),
    predicted: room.predictions?.size ?? null,
    round: roundView(room),
    tables: hallProgress(room, presence),
    focus: focusOf(table, { reveal, names }),
    misconceptions: revealed || show === 'slips' ? commonMisconceptions(room) : [],
  };
}
