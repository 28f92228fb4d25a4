import type { Classroom, StoredEntry } from '../../shared/classroom';
import { LogReader } from '../../shared/classroom';
import { titleOf } from '../../shared/teaching/course/ready';
import { freeTurn } from '../free-turn';
import type { Description } from '../store/catalog';
import { SqlError } from '../store/sql-thread';
import type { Store } from '../store/store';

const ROWS_READ_AT_ONCE = 200;

export interface LoadedRoom {
  room: Classroom;
  openedAt: number;
  /** The position of its log's next entry. */
  length: number;
}

export function roomOpenedBy(entry: StoredEntry, reader = new LogReader()): LoadedRoom {
  return { room: reader.read(entry, 0), openedAt: entry.at, length: 1 };
}

/** The room as it was opened, which may be readable though the rest of its log is damaged. */
export async function loadOpening(
  store: Store,
  code: string,
  reader?: LogReader,
): Promise<LoadedRoom> {
  const [position, json = ''] = (await store.read(code, 0, 1))[0] ?? [];
  if (position !== 0) throw new Error('entry 0 of the log is missing');
  return roomOpenedBy(parseEntry(json, position), reader);
}

/** Replays a room's log in slices, so that a long one stalls no other room. Throws if damaged. */
export async function loadRoom(store: Store, code: string): Promise<LoadedRoom> {
  const reader = new LogReader();
  const loaded = await loadOpening(store, code, reader);
  // The log has a gap for each entry that is on the shelf, and may have no other.
  let gaps = await store.shelf.sizeOf(code);
  let reading = store.read(code, loaded.length, ROWS_READ_AT_ONCE);
  for (let rows = await reading; rows.length > 0; rows = await reading) {
    reading = store.read(code, rows.at(-1)![0] + 1, ROWS_READ_AT_ONCE);
    // Should this slice throw, nobody will wait for the next.
    reading.catch(() => undefined);
    await freeTurn();
    for (const [position, json] of rows) {
      gaps -= position - loaded.length;
      if (gaps < 0) throw new Error(`entry ${loaded.length} of the log is missing`);
      reader.read(parseEntry(json, position), position);
      loaded.length = position + 1;
    }
  }
  return loaded;
}

/** Whether a failure to load is the log's fault. A database that is busy or gone damages no room. */
export function isDamage(error: unknown): boolean {
  return !(error instanceof SqlError) || /malformed/.test(error.message);
}

export function descriptionOf({ room, openedAt }: LoadedRoom): Description {
  return { title: titleOf(room.course), openedAt, students: room.students.size };
}

function parseEntry(json: string, position: number): StoredEntry {
  try {
    return JSON.parse(json) as StoredEntry;
  } catch {
    // The parser's own message quotes the text, and would put a student's name in the server's log.
    throw new Error(`entry ${position} of the log is not JSON`);
  }
}
