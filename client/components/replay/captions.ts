import { describeRunOutcome } from '../../../shared/referee/findings';
import type { Timeline } from '../../../shared/referee/timeline';
import { outcomeOf } from '../../../shared/sim/result';
import { say } from '../../lib/language.svelte';
import { REPLAY_WORDS } from '../../locales/replay';
import type { Track } from './track';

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
  // An election can go bad with no rule broken, and nobody would call that run correct.
  return outcome === 'elected' ? titles.sole : titles.watched;
}

/** `own` is for a reader who played at the table. */
export function captionOf(timeline: Timeline, track: Track, own: boolean): Caption {
  const { run } = track;
  const result = `${say(describeRunOutcome(run))} · ${say(REPLAY_WORDS).messages(run.world.total)}`;
  return { title: titleOf(timeline, track, own), result };
}
