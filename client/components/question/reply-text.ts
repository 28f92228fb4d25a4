import type { Algorithm } from '../../../shared/model/algorithm';
import type { Answer } from '../../../shared/model/message';
import type { Question, Reply } from '../../../shared/teaching/questions/question';
import { describeReply } from '../../../shared/teaching/questions/question-text';
import { language } from '../../lib/language.svelte';
import { answerText } from '../play/wording';

/** Only a teacher's own question has no algorithm. */
export function replyText(
  algorithm: Algorithm | undefined,
  question: Question,
  reply: Reply,
): string {
  if (question.kind !== 'next') return describeReply(question, reply, language());
  return algorithm ? answerText(algorithm, reply as Answer) : '';
}
