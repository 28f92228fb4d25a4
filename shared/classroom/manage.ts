// The teacher's commands that a lecture and homework share.
import { ROSTER_LIMITS } from '../gradebook/roster';
import type { CommandIn, Receipt } from '../protocol';
import { RequestError } from '../protocol';
import { RESULTS_A_PAGE } from '../protocol/results';
import type { Ruling } from './change';
import { ifChanged } from './change';
import type { Classroom } from './classroom';
import type { Context } from './context';
import { dropIfAlone } from './lecture/seating';
import type { RoomEvent } from './log/entry';
import { decideAboutPerson } from './people/decide';
import { findingsOf, resultsOf } from './results';

function resultsFrom(room: Classroom, { from = 0, only }: CommandIn<'manage', 'results'>): Receipt {
  const results = [];
  for (const result of resultsOf(room, (id) => id >= from && (only?.includes(id) ?? true))) {
    if (results.length === RESULTS_A_PAGE) return { results, next: result.id };
    results.push(result);
  }
  return { results };
}

function decideRoster(
  room: Classroom,
  command: CommandIn<'manage', 'roster' | 'roster-column'>,
): RoomEvent[] {
  const { column } = command;
  const roster = command.type === 'roster' ? command.roster : room.gradebook?.roster;
  if (column !== undefined && roster?.headings[column] === undefined)
    throw new RequestError('not-now');
  if (JSON.stringify(roster ?? null) === JSON.stringify(room.gradebook?.roster ?? null)) {
    return column === room.gradebook?.column ? [] : [{ type: 'roster-column-chosen', column }];
  }
  if (roster && room.rosterUploads >= ROSTER_LIMITS.uploads) {
    throw new RequestError('limit-reached', `a room takes ${ROSTER_LIMITS.uploads} rosters`);
  }
  return [{ type: 'roster-set', roster: roster ?? null, column }];
}

export function decideForManager(
  room: Classroom,
  command: CommandIn<'manage'>,
  context: Context,
): Ruling<RoomEvent> {
  switch (command.type) {
    case 'settings': {
      const { settings } = command;
      return ifChanged(room.settings, settings, { type: 'configured', settings });
    }
    case 'count-round': {
      const { round, counted } = command;
      const given = room.rounds[round - 1];
      if (!given) throw new RequestError('no-round');
      return ifChanged(given, { counted }, { type: 'round-counted', round, counted });
    }
    case 'roster':
    case 'roster-column':
      return decideRoster(room, command);
    case 'results':
      return { receipt: resultsFrom(room, command) };
    case 'findings':
      return { receipt: { findings: findingsOf(room) } };
    default: {
      const events = decideAboutPerson(room, command, context);
      const device = command.type === 'merge' && room.students.get(command.device);
      return device && room.kind === 'lecture' ? [...dropIfAlone(room, device), ...events] : events;
    }
  }
}
