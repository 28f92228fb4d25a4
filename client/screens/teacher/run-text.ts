import type { RunListing } from '../../../shared/protocol';
import { say } from '../../lib/language.svelte';
import { outcomeName } from '../../lib/outcomes';
import { LIVE_WORDS } from '../../locales/console-live';
import { PROGRESS_WORDS } from '../../locales/progress';

/** "Round 2 · The coordinator has crashed · after a fault · Split". */
export function describeRun({ round, title, origin, outcome }: RunListing): string {
  const words = say(LIVE_WORDS);
  const state = outcome ? outcomeName(outcome) : words.playing;
  const parts = [say(PROGRESS_WORDS).round(round), say(title), words.origins[origin], state];
  return parts.filter(Boolean).join(' · ');
}
