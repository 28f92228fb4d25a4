import { algorithmNamed } from '../../../shared/algorithms';
import type { Focus, SlipCount } from '../../../shared/protocol';
import { describeMisconception } from '../../../shared/referee/misconception-text';
import { listOf, say } from '../../lib/language.svelte';
import { PROGRESS_WORDS } from '../../locales/progress';
import { describeEnding } from '../../lib/outcomes';

/** More names than this are counted instead. */
const MOST_THINKERS_NAMED = 3;

/** ["9 messages so far", "P4 and P5 are thinking"]. */
export function describeFocus({ scene, total, ending, hiddenIds }: Focus): string[] {
  const words = say(PROGRESS_WORDS);
  const count = ending ? words.messages : words.messagesSoFar;
  const counted = total === undefined ? [] : [count(total)];
  if (ending) return [describeEnding(ending), ...counted];
  const thinkers = scene.nodes
    .filter(({ id, thinking }) => thinking && !hiddenIds?.includes(id))
    .map(({ id }) => `P${id}`);
  if (thinkers.length === 0) return counted;
  const who =
    thinkers.length > MOST_THINKERS_NAMED ? words.processes(thinkers.length) : listOf(thinkers);
  return [...counted, words.thinking(who, thinkers.length)];
}

export function describeSlip(slip: SlipCount): string {
  return say(describeMisconception(algorithmNamed(slip.algorithm), slip));
}

/** The situation that a rule is for, which serves as its name. */
export function situationOf({ algorithm, rule }: { algorithm: string; rule: string }): string {
  const when = algorithmNamed(algorithm).rules[rule]?.when;
  return when ? say(when) : rule;
}
