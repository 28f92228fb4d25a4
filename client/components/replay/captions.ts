import type { Track } from '../../../shared/drawing/track';
import { describeRunOutcome } from '../../../shared/referee/findings';
import type { Timeline } from '../../../shared/referee/timeline';
import { outcomeOf } from '../../../shared/sim/result';
import { say } from '../../lib/language.svelte';
import { REPLAY_WORDS } from '../../locales/replay';

export interface Caption {
  title: string;
  /** "P4 elected · 12 messages". */
  result: string;
}

function titleOf({ diverges, table }: Timeline, { strand }: Track, own: boolean): string {
  const { titles } = say(REPLAY_WORDS);
  if (diverges) return titles[own ? 'yours' : 'theirs'][strand];
  const outcome = outcomeOf(table.world);
  if (outcome === 'unfinished') return titles.completed;
  // A run can keep every rule and still end badly, and is then no model.
  return outcome === 'elected' ? titles.sole : titles.watched;
}

/** `own` is for a reader who played at the table. */
export function captionOf(timeline: Timeline, track: Track, own: boolean): Caption {
  const { run } = track;
  const result = `${say(describeRunOutcome(run))} · ${say(REPLAY_WORDS).messages(run.world.total)}`;
  return { title: titleOf(timeline, track, own), result };
}

/** For a run in mid-course. It gives away nothing of the ending. */
export function captionSoFar(timeline: Timeline, track: Track): Pick<Caption, 'title'> {
  const { titles } = say(REPLAY_WORDS);
  return { title: timeline.diverges ? titles.theirs[track.strand] : titles.watched };
}
