import { algorithmNamed } from '../../../shared/algorithms';
import type { Briefing, Focus, MisconceptionCount, RoundView } from '../../../shared/protocol';
import { describeMisconception } from '../../../shared/referee/misconception-text';
import { listOf, say } from '../../lib/language.svelte';
import { PROGRESS_WORDS } from '../../locales/progress';
import { describeEnding } from '../../lib/outcomes';

/** More names than this are counted instead. */
const MOST_THINKERS_NAMED = 3;

type Subject = Pick<Briefing, 'lesson' | 'algorithm'>;

export function titleOf({ lesson, algorithm }: Subject): string {
  return say(lesson?.title ?? algorithmNamed(algorithm).label);
}

/** In a lab, the `shown` table may have gone on to another lesson. */
export function roundTitle(round: RoundView, shown?: Subject | null): string {
  return `${say(PROGRESS_WORDS).round(round.number)} · ${titleOf(shown ?? round)}`;
}

/** ["9 messages so far", "P4 and P5 are thinking"]. */
export function describeFocus({ scene, total, ending, hiddenIds }: Focus): string[] {
  const words = say(PROGRESS_WORDS);
  if (ending) return [describeEnding(ending), words.messages(total)];
  const thinkers = scene.nodes
    .filter(({ id, thinking }) => thinking && !hiddenIds?.includes(id))
    .map(({ id }) => `P${id}`);
  if (thinkers.length === 0) return [words.messagesSoFar(total)];
  const who =
    thinkers.length > MOST_THINKERS_NAMED ? words.processes(thinkers.length) : listOf(thinkers);
  return [words.messagesSoFar(total), words.thinking(who, thinkers.length)];
}

export function describeSlip(slip: MisconceptionCount): string {
  return say(describeMisconception(algorithmNamed(slip.algorithm), slip));
}

/** The situation that a rule is for, which serves as its name. */
export function situationOf({ algorithm, rule }: { algorithm: string; rule: string }): string {
  const when = algorithmNamed(algorithm).rules[rule]?.when;
  return when ? say(when) : rule;
}
