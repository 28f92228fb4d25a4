import type { Answer } from '../model/message';
import type { PendingInput, World } from '../sim/state';
import { reactionTo } from '../sim/world';
import type { Difference } from './differences';
import { answerOf } from './judge';

export const LAST_HINT = 3;

/** Stage 1 tells which rule applies (its `when`), 2 what it says (its `then`), 3 the answer. */
export interface Hint {
  stage: number;
  rule: string;
  answer?: Answer;
}

/** The first refusal tells only what sort of thing is off; the second adds the rule, the third the answer. */
export interface Refusal {
  tries: number;
  /** One entry for each difference. */
  sorts: Difference['type'][];
  rule?: string;
  answer?: Answer;
}

export function hintFor(world: World, input: PendingInput, stage: number): Hint {
  const reaction = reactionTo(world, input);
  const hint = { stage, rule: reaction.rule };
  return stage >= LAST_HINT ? { ...hint, answer: answerOf(reaction) } : hint;
}

export function refusalFor(
  { rule, expected, differences }: { rule: string; expected: Answer; differences: Difference[] },
  tries: number,
): Refusal {
  const refusal: Refusal = { tries, sorts: differences.map(({ type }) => type) };
  if (tries >= 2) refusal.rule = rule;
  if (tries >= 3) refusal.answer = expected;
  return refusal;
}
