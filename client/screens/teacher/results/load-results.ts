import type { StudentResult } from '../../../../shared/protocol';
import type { RoomActions } from '../room-actions';

/** The server gives them a page at a time, so that no other room waits. */
export async function loadResults(room: Pick<RoomActions, 'ask'>): Promise<StudentResult[]> {
  const all: StudentResult[] = [];
  let from: number | undefined;
  do {
    const { results = [], next } = await room.ask({ type: 'results', from });
    all.push(...results);
    from = next;
  } while (from !== undefined);
  return all;
}
