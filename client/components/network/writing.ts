import type { Payload } from '../../../shared/model/message';

const MOST_IDS = 4;

/** What is written on a message, short enough for a drawing. */
export function writingOn({ id, ids }: Payload): string {
  if (!ids) return id === undefined ? '' : String(id);
  return ids.length > MOST_IDS ? `${ids[0]}…${ids.slice(-2).join(',')}` : ids.join(',');
}
