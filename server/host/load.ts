import type { Entry, Room } from '../../shared/classroom';
import { evolve, noneTouched, roomFrom } from '../../shared/classroom';
import { freeTurn } from '../free-turn';
import type { Store } from '../store/store';
import { matchesHash } from '../tokens';

const ROWS_READ_AT_ONCE = 200;

export interface LoadedRoom {
  room: Room;
  /** Of its log. */
  length: number;
}

/** Replays a room's log in slices, so that a long one stalls no other room. Throws if damaged. */
export async function loadRoom(store: Store, code: string): Promise<LoadedRoom> {
  const touched = noneTouched();
  let room: Room | undefined;
  let length = 0;
  let rows;
  do {
    rows = await store.read(code, length, ROWS_READ_AT_ONCE);
    await freeTurn();
    for (const [position, json] of rows) {
      if (position !== length++) throw new Error(`entry ${length - 1} of the log is missing`);
      if (room) evolve(room, parseEntry(json, position), touched);
      else room = roomFrom(parseEntry(json, position));
    }
  } while (rows.length === ROWS_READ_AT_ONCE);
  if (!room) throw new Error('the log is empty');
  return { room, length };
}

/** False too if the entry that opened the room cannot be read. */
export async function isTeacherOf(store: Store, code: string, token?: string): Promise<boolean> {
  try {
    const [position, json] = (await store.read(code, 0, 1))[0]!;
    return matchesHash(token, roomFrom(parseEntry(json, position)).teacherHash);
  } catch {
    return false;
  }
}

function parseEntry(json: string, position: number): Entry {
  try {
    return JSON.parse(json) as Entry;
  } catch {
    // The parser's own message quotes the text, and would put a student's name in the server's log.
    throw new Error(`entry ${position} of the log is not JSON`);
  }
}
