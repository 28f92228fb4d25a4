import type { Answer } from '../../model/message';
import { answerKey } from '../answer-key';
import type { KeyedQuestion, Reply } from './question';

/** Replies that mean the same, and how many gave one of them. */
export interface ReplyGroup {
  reply: Reply;
  count: number;
  /** Gives the answer away: leave it out of a view until the reveal. */
  right: boolean;
}

/** Replies that mean the same give the same text. */
export function meaningOf({ question, key }: KeyedQuestion, reply: Reply): string {
  if (question.kind === 'next') {
    return answerKey(reply as Answer, question.knowledge.leader, key.mayName);
  }
  return String(Array.isArray(reply) ? [...new Set(reply)].sort() : reply);
}

/** A poll has no right reply, and so carries no mark. */
export function isMarked({ key }: KeyedQuestion): boolean {
  return key.right.length > 0;
}

export function isRight(keyed: KeyedQuestion, reply: Reply): boolean {
  const meaning = meaningOf(keyed, reply);
  return keyed.key.right.some((right) => meaningOf(keyed, right) === meaning);
}

/** The commonest first. Ties are in an order that tells nothing of which is right. */
export function groupReplies(keyed: KeyedQuestion, replies: Iterable<Reply>): ReplyGroup[] {
  const groups = new Map<string, ReplyGroup>();
  for (const reply of replies) {
    const meaning = meaningOf(keyed, reply);
    const group = groups.get(meaning) ?? { reply, count: 0, right: isRight(keyed, reply) };
    group.count += 1;
    groups.set(meaning, group);
  }
  return [...groups.values()].sort((a, b) => b.count - a.count);
}
