import type { AttemptId } from '../../protocol';
import { known, noneTouched } from '../change';
import type { Classroom } from '../classroom';
import type { Context } from '../context';
import { openHomework } from '../homework/evolve';
import type { Homework, WholeAttempt } from '../homework/homework';
import type { Entry, Opened } from './entry';
import { evolve, openRoom } from './evolve';
import type { Format1Entry } from './format-1';
import { Format1 } from './format-1';

export type StoredEntry = Entry | Entry<Opened> | Format1Entry;

/** Builds a room from its log's entries, of whichever format. Throws if they make no sense. */
export class LogReader {
  readonly #format1 = new Format1();

  constructor(public room?: Classroom) {}

  read(stored: StoredEntry, position: number): Classroom {
    if (this.room) {
      const entry = 'format' in stored ? (stored as Entry) : this.#format1.entry(stored, this.room);
      evolve(this.room, entry, position, noneTouched());
      return this.room;
    }
    const opened = 'format' in stored ? stored.events[0] : this.#format1.opening(stored);
    if (opened?.type !== 'opened') throw new Error('The log does not open a room');
    return (this.room = openRoom(opened, stored.at));
  }
}

/** An attempt with its work. One that has ended is played again from its entries, beside the room. */
export function reopen(
  homework: Homework,
  id: AttemptId,
  context: Pick<Context, 'shelved'>,
): WholeAttempt {
  const attempt = known(homework.attempts, id);
  if (attempt.work) return attempt as WholeAttempt;
  const blank = { ...homework, tasks: new Map(), marks: new Map(), receipts: new Map() };
  const beside = openHomework(blank, homework.terms);
  const reader = new LogReader(beside);
  for (const entry of context.shelved(id)) reader.read(entry as StoredEntry, attempt.serial);
  return known(beside.attempts, id) as WholeAttempt;
}
