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
  if (!diverges) return outcomeOf(table.world) === 'unfinished' ? titles.completed : titles.sole;
  return titles[own ? 'yours' : 'theirs'][strand];
}

/** `own` is for a reader who played at the table. */
export function captionOf(timeline: Timeline, track: Track, own: boolean): Caption {
  const { run } = track;
  const result = `${say(describeRunOutcome(run))} · ${say(REPLAY_WORDS).messages(run.world.total)}`;
  return { title: titleOf(timeline, track, own), result };
}
