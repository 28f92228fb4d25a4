import type { LecturePlace } from '../../protocol';
import type { Context } from '../context';
import type { LectureEvent } from './events';
import type { Doing, Lecture, Phase } from './lecture';

/** What a press of Next would do. Its words and its events come from the one place. */
export interface Press extends NonNullable<LecturePlace['next']> {
  events(context: Context): LectureEvent[];
}

/** The new phase keeps the round and the table. With `over`, it is an aside. */
export function phaseSet(
  { phase }: Lecture,
  doing: Doing,
  over?: Phase,
): LectureEvent & { type: 'phase-set' } {
  return { type: 'phase-set', phase: { ...doing, round: phase.round, table: phase.table, over } };
}

export function pressTo(lecture: Lecture, doing: Doing, over?: Phase): Press {
  return { to: doing.at, events: () => [phaseSet(lecture, doing, over)] };
}
