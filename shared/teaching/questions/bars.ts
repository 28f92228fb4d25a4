import { groupReplies, isRight, meaningOf } from './marking';
import type { KeyedQuestion, Reply } from './question';

export interface Bar {
  reply: Reply;
  count: number;
  /** The count at the vote before. */
  before?: number;
  /** Known only once the key is revealed. */
  right?: boolean;
}

/** A projector has room for so many bars. */
const MOST_BARS = 5;

/** A bar for each of the commonest replies and, once it is revealed, for the right one. */
export function barsOf(
  keyed: KeyedQuestion,
  now: Reply[],
  before?: Reply[],
  isRevealed = true,
): Bar[] {
  function barFor(reply: Reply): Bar {
    const meaning = meaningOf(keyed, reply);
    const countIn = (replies: Reply[]): number =>
      replies.filter((other) => meaningOf(keyed, other) === meaning).length;
    const right = isRevealed ? isRight(keyed, reply) : undefined;
    return { reply, count: countIn(now), before: before && countIn(before), right };
  }
  if (keyed.question.kind === 'choice') return [...keyed.question.choices.keys()].map(barFor);
  const commonest = groupReplies(keyed, [...now, ...(before ?? [])]).slice(0, MOST_BARS);
  const bars = commonest.map(({ reply }) => barFor(reply)).sort((a, b) => b.count - a.count);
  if (!isRevealed || bars.some(({ right }) => right)) return bars;
  return [...bars.slice(0, MOST_BARS - 1), ...keyed.key.right.slice(0, 1).map(barFor)];
}
