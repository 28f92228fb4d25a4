import type { Answer } from '../model/message';
import type { PendingInput, World } from '../sim/state';
import { reactionTo } from '../sim/world';
import type { Judgement } from './judge';
import { answerOf } from './judge';
import type { Misconception } from './misconceptions';
import { misconceptionsOf } from './misconceptions';

export const LAST_HINT = 3;

/** Stage 1 tells which rule applies (its `when`), 2 what it says (its `then`), 3 the answer. */
export interface Hint {
  stage: number;
  rule: string;
  answer?: Answer;
}

/** The first refusal tells one thing that is off; the second adds the rule, the third the answer. */
export interface Refusal {
  tries: number;
  /** `incomplete` is a message missing beside others that are right. */
  slip?: Misconception['type'] | 'incomplete';
  /** The player's own message, if the slip is in one. A missing message is never named. */
  kind?: string;
  rule?: string;
  answer?: Answer;
}

export function hintFor(world: World, input: PendingInput, stage: number): Hint {
  const reaction = reactionTo(world, input);
  const hint = { stage, rule: reaction.rule };
  return stage >= LAST_HINT ? { ...hint, answer: answerOf(reaction) } : hint;
}

/** What the player did comes before what they left undone, and messages before the leader. */
function firstSlipIn(judgement: Judgement): Pick<Refusal, 'slip' | 'kind'> {
  const slips = misconceptionsOf(judgement);
  const inOwnMessage = slips.find(({ type, kind }) => kind !== undefined && type !== 'missing');
  if (inOwnMessage) return { slip: inOwnMessage.type, kind: inOwnMessage.kind };
  const [first] = slips;
  const isIncomplete = first?.type === 'missing' && first.despite.length > 0;
  return { slip: isIncomplete ? 'incomplete' : first?.type };
}

export function refusalFor(judgement: Judgement, tries: number): Refusal {
  const refusal: Refusal = { tries, ...firstSlipIn(judgement) };
  if (tries >= 2) refusal.rule = judgement.rule;
  if (tries >= 3) refusal.answer = judgement.expected;
  return refusal;
}
