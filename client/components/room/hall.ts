import { algorithmNamed } from '../../../shared/algorithms';
import type {
  Acknowledgement,
  Briefing,
  Focus,
  MisconceptionCount,
  Reply,
  RoundView,
} from '../../../shared/protocol';
import { RequestError } from '../../../shared/protocol';
import { describeMisconception } from '../../../shared/referee/misconception-text';
import { listOf, say } from '../../lib/language.svelte';
import { HALL_WORDS } from '../../locales/hall';
import { describeEnding } from '../../lib/outcomes';

/** More names than this are counted instead. */
const MOST_THINKERS_NAMED = 3;

type Subject = Pick<Briefing, 'lesson' | 'algorithm'>;

export function titleOf({ lesson, algorithm }: Subject): string {
  return say(lesson?.title ?? algorithmNamed(algorithm).label);
}

/** In a lab, the `shown` table may have gone on to another lesson. */
export function roundTitle(round: RoundView, shown?: Subject | null): string {
  return `${say(HALL_WORDS).round(round.number)} · ${titleOf(shown ?? round)}`;
}

/** ["9 messages so far", "P4 and P5 are thinking"]. */
export function describeFocus({ scene, total, ending, hiddenIds }: Focus): string[] {
  const words = say(HALL_WORDS);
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

/** The part of a reply that a question asked for. Throws `RequestError` if there is none. */
export async function replyTo<Field extends keyof Reply>(
  asked: Promise<Acknowledgement>,
  field: Field,
): Promise<NonNullable<Reply[Field]>> {
  const answer = await asked;
  if (!answer.ok) throw new RequestError(answer.error, answer.detail);
  const value = (answer as Reply)[field];
  if (!value) throw new RequestError('not-now');
  return value;
}
