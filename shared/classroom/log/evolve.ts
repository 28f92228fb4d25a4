import type { Receipt } from '../../protocol';
import type { Moment, Touched } from '../change';
import type { Classroom } from '../classroom';
import type { HomeworkEvent } from '../homework/evolve';
import { evolveHomework, openHomework } from '../homework/evolve';
import type { LectureEvent } from '../lecture/events';
import { evolveLecture, followPeople, followSettings, openLecture } from '../lecture/evolve';
import { excuseMissed } from '../marks/ledger';
import { evolvePeople } from '../people/evolve';
import { nobody } from '../people/students';
import type { Room } from '../room';
import type { Entry, Opened, RoomEvent } from './entry';

/** A client retries only its latest few commands. */
const RECEIPTS_KEPT = 32;
const NO_RECEIPT: Receipt = {};

export function openRoom(opened: Opened, at: number): Classroom {
  const { code, teacherHash, projectorHash, course, seed, rounding, settings, homework } = opened;
  const room: Room = {
    ...{ code, teacherHash, projectorHash, course, seed, rounding, settings },
    ...nobody(),
    rounds: [],
    tasks: new Map(),
    marks: new Map(),
    rosterUploads: 0,
    lastActiveAt: at,
    receipts: new Map(),
  };
  return homework ? openHomework(room, homework) : openLecture(room, at);
}

function apply(room: Classroom, event: RoomEvent, moment: Moment): void {
  switch (event.type) {
    case 'joined':
    case 'renamed':
    case 'removed':
    case 'restored':
    case 'merged':
    case 'separated':
    case 'relinked':
      evolvePeople(room, event, moment);
      if ('device' in event)
        excuseMissed(room.marks, event.device, event.type === 'merged' && !!event.excuses);
      if (room.kind === 'lecture') followPeople(room, event, moment);
      else room.changes += 1;
      return;
    case 'configured':
      if (room.kind === 'lecture') followSettings(room, event.settings, moment.at);
      room.settings = Object.assign({}, room.settings, event.settings);
      moment.touched.everyone = true;
      return;
    case 'round-counted': {
      const round = room.rounds[event.round - 1];
      if (round) round.counted = event.counted;
      moment.touched.everyone = true;
      return;
    }
    case 'roster-set':
    case 'roster-column-chosen': {
      const roster = event.type === 'roster-set' ? event.roster : room.gradebook?.roster;
      room.gradebook = roster ? { roster, column: event.column } : undefined;
      if (event.type === 'roster-set' && roster) room.rosterUploads += 1;
      return;
    }
    default:
      if (room.kind === 'lecture') evolveLecture(room, event as LectureEvent, moment);
      else evolveHomework(room, event as HomeworkEvent, moment);
  }
}

/** Applies an entry to the room, in place, and adds those whom it concerns to `touched`. */
export function evolve(
  room: Classroom,
  entry: Omit<Entry, 'format' | 'events'> & { events: Iterable<RoomEvent> },
  position: number,
  touched: Touched,
): void {
  const { at, date = at, by, id, receipt = NO_RECEIPT } = entry;
  const moment = { at, date, position, touched };
  for (const event of entry.events) apply(room, event, moment);
  room.lastActiveAt = at;
  if (by === undefined || id === undefined) return;
  const receipts = room.receipts.get(by) ?? new Map<string, Receipt>();
  room.receipts.set(by, receipts.set(id, receipt));
  if (receipts.size > RECEIPTS_KEPT) receipts.delete(receipts.keys().next().value as string);
}
