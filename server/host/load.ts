import type { Entry, Room } from '../../shared/classroom';
import { evolve, noneTouched, roomFrom, studentCount, titleOf } from '../../shared/classroom';
import { freeTurn } from '../free-turn';
import type { Description } from '../store/catalog';
import { SqlError } from '../store/sql-thread';
import type { Store } from '../store/store';

const ROWS_READ_AT_ONCE = 200;

export interface LoadedRoom {
  room: Room;
  openedAt: number;
  /** How many entries its log has. */
  length: number;
}

export function roomOpenedBy(entry: Entry): LoadedRoom {
  return { room: roomFrom(entry), openedAt: entry.at, length: 1 };
}

/** The room as it was opened, which may be readable though the rest of its log is damaged. */
export async function loadOpening(store: Store, code: string): Promise<LoadedRoom> {
  const [position, json = ''] = (await store.read(code, 0, 1))[0] ?? [];
  if (position !== 0) throw new Error('entry 0 of the log is missing');
  return roomOpenedBy(parseEntry(json, position));
}

/** Replays a room's log in slices, so that a long one stalls no other room. Throws if damaged. */
export async function loadRoom(store: Store, code: string): Promise<LoadedRoom> {
  const touched = noneTouched();
  const loaded = await loadOpening(store, code);
  let rows;
  do {
    rows = await store.read(code, loaded.length, ROWS_READ_AT_ONCE);
    await freeTurn();
    for (const [position, json] of rows) {
      if (position !== loaded.length) {
        throw new Error(`entry ${loaded.length} of the log is missing`);
      }
      evolve(loaded.room, parseEntry(json, position), touched);
      loaded.length++;
    }
  } while (rows.length === ROWS_READ_AT_ONCE);
  return loaded;
}

/** Whether a failure to load is the log's fault. A database that is busy or gone damages no room. */
export function isDamage(error: unknown): boolean {
  return !(error instanceof SqlError) || /malformed/.test(error.message);
}

export function descriptionOf({ room, openedAt }: LoadedRoom): Description {
  return { title: titleOf(room), openedAt, students: studentCount(room) };
}

function parseEntry(json: string, position: number): Entry {
  try {
    return JSON.parse(json) as Entry;
  } catch {
    // The parser's own message quotes the text, and would put a student's name in the server's log.
    throw new Error(`entry ${position} of the log is not JSON`);
  }
}
