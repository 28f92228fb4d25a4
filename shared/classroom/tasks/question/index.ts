import { RequestError } from '../../../protocol';
import type { KeyedQuestion, Reply } from '../../../teaching/questions';
import { isMarked, isRight, readReply, replyCell, topicOf } from '../../../teaching/questions';
import type { Replied, ReplyRules, TaskPlace } from '../task';

/** It is stored with its key, so that no later release alters it. */
export interface QuestionSetUp {
  kind: 'question';
  keyed: KeyedQuestion;
  /** The version of the algorithm's rules, if the question is about a run. */
  rules?: number;
}

export interface QuestionTask extends QuestionSetUp, TaskPlace, Replied<Reply> {}

export const question: ReplyRules<QuestionTask, Reply> = {
  decide({ keyed }, sent, before) {
    const reply = readReply(keyed.question, sent);
    if (reply === undefined) throw new RequestError('invalid-command', 'that is no reply to it');
    if (JSON.stringify(reply) === JSON.stringify(before)) return undefined;
    if (!isMarked(keyed)) return { reply };
    return { reply, mark: isRight(keyed, reply) ? 'right' : 'wrong' };
  },

  /** A key reaches a phone through here alone. */
  view({ task, student, closed, isFinal, showsKey, others }) {
    const { id, keyed, rules, replies } = task;
    const reply = replies.get(student);
    const hasReplied = reply !== undefined;
    const theirs = others?.flatMap((other) => (replies.has(other) ? [replies.get(other)] : []));
    return {
      kind: 'question',
      id,
      question: keyed.question,
      rules,
      open: !closed && !(isFinal && hasReplied),
      reply,
      others: hasReplied ? (theirs as Reply[] | undefined) : undefined,
      key: showsKey && { ...keyed.key, runs: showsKey === 'with-runs' ? keyed.key.runs : [] },
      right: showsKey && hasReplied && isMarked(keyed) ? isRight(keyed, reply) : undefined,
    };
  },

  tally: ({ keyed }, reply) => ({
    topic: topicOf(keyed.question),
    right: isMarked(keyed) ? isRight(keyed, reply) : undefined,
    pick: keyed.question.kind === 'choice' ? (reply as number) : undefined,
  }),

  cells: ({ keyed: { question: asked, key } }, reply) => [
    asked.kind === 'choice' ? asked.text : topicOf(asked),
    replyCell(asked, reply),
    key.right.map((right) => replyCell(asked, right)).join(' | '),
  ],
};
