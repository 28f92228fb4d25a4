import type { RoundListing } from '../../../../shared/protocol';
import { say } from '../../../lib/language.svelte';
import { RESULTS_WORDS } from '../../../locales/console-students';

/** "Round 2 · The coordinator has crashed". */
export function roundName({ number, title }: RoundListing): string {
  return `${say(RESULTS_WORDS).round} ${number} · ${say(title)}`;
}
