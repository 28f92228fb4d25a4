import type { Reaction } from '../model/algorithm';
import type { Answer } from '../model/message';
import { leaderAfter } from '../model/message';
import type { PendingInput, World } from '../sim/state';
import { processOf } from '../sim/state';
import type { Difference } from './differences';
import { messageDifferences } from './differences';

export type Verdict = 'right' | 'wrong' | 'unscored';

export interface Judgement {
  verdict: Verdict;
  rule: string;
  expected: Answer;
  /** Empty unless the verdict is `wrong`. */
  differences: Difference[];
}

export function answerOf({ sends, leader }: Answer): Answer {
  return leader === undefined ? { sends } : { sends, leader };
}

/** The answer without a naming that the rule lets pass. */
export function withoutToleratedNaming(answer: Answer, { mayName }: Reaction): Answer {
  return mayName !== undefined && answer.leader === mayName ? { sends: answer.sends } : answer;
}

/** Compares a possible answer with the rule's reaction to the same input. Changes nothing. */
export function judge(
  world: World,
  input: PendingInput,
  reaction: Reaction,
  answer: Answer,
): Judgement {
  const { rule } = reaction;
  const expected = answerOf(reaction);
  if (world.algorithm.rules[rule]?.unscored) {
    return { verdict: 'unscored', rule, expected, differences: [] };
  }

  const differences: Difference[] = messageDifferences(reaction.sends, answer.sends);
  const before = processOf(world, input.process).leader;
  const wanted = leaderAfter(reaction, before);
  const given = leaderAfter(withoutToleratedNaming(answer, reaction), before);
  if (given !== wanted) differences.push({ type: 'misnamed', expected: wanted, given, before });

  return { verdict: differences.length === 0 ? 'right' : 'wrong', rule, expected, differences };
}
