import type { Estimate } from '../../protocol';
import { COMFORTABLE_MOVES } from '../../protocol';
import { lessonOf } from '../plans';
import { rehearsalFor } from '../rehearsal';
import type { Room } from '../room';
import { deal, seatCount } from '../seating';

/** An assumption, not a measurement: reading an input, composing the answer, the odd slip. */
const SECONDS_A_MOVE = 15;

export function estimateOf({ plan, settings, students, round }: Room): Estimate {
  const lesson = lessonOf(plan);
  const demonstration = lesson?.staging === 'demonstration';
  const botsOnly = demonstration || lesson?.allowance !== undefined;
  const sizes = [...deal(plan, settings, [...students.values()]).values()].map(
    ({ length }) => length,
  );
  const seats = seatCount(plan, settings, botsOnly ? 0 : Math.max(...sizes));
  const { moves, depth } = rehearsalFor(plan, seats, round?.number ?? 0);
  const movesPerStudent = botsOnly ? 0 : Math.round((10 * moves) / Math.max(1, seats)) / 10;
  const seconds = demonstration ? (moves * settings.botPaceMs) / 1000 : depth * SECONDS_A_MOVE;
  const unseated = sizes.reduce((sum, size) => sum + Math.max(0, size - seats), 0);
  return {
    tables: sizes.length,
    seats,
    moves,
    movesPerStudent,
    minutes: Math.max(1, Math.ceil(seconds / 60)),
    tooLong: movesPerStudent > COMFORTABLE_MOVES,
    watchers: demonstration ? students.size : unseated,
  };
}
