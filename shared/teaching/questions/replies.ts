import { z } from 'zod';
import { algorithmNamed } from '../../algorithms';
import { LIMITS } from '../../model/limits';
import type { Answer } from '../../model/message';
import { fieldsOn } from '../../model/message';
import { answerSchema } from '../../model/schema';
import { list, wholeNumber } from '../../model/schema-parts';
import type { NextQuestion, Question, Reply } from './question';
import { MISHAPS, OUTCOME_CHOICES, outcomesOffered } from './question';

/** Every reply that is shown to others has words, so it uses only the algorithm's own kinds. */
function isInVocabulary({ algorithm, knowledge }: NextQuestion, { sends }: Answer): boolean {
  const { kinds } = algorithmNamed(algorithm);
  const fits = (message: Answer['sends'][number]): boolean => {
    const declared = kinds
      .find(({ name }) => name === message.kind)
      ?.fields.map(({ name }) => name);
    return `${declared?.sort()}` === `${fieldsOn(message).sort()}`;
  };
  return sends.length <= 2 * Math.max(2, knowledge.knownIds.length) && sends.every(fits);
}

function schemaFor(question: Question): z.ZodType<Reply> {
  switch (question.kind) {
    case 'winner':
      return z.literal(question.scenario.processes).nullable();
    case 'messages':
    case 'ticks':
      return wholeNumber(0, LIMITS.messagesInRun);
    case 'outcomes':
      return list(z.enum(outcomesOffered(question)), OUTCOME_CHOICES.length, 1);
    case 'next':
      return answerSchema.refine((answer) => isInVocabulary(question, answer));
    case 'mistake':
      return wholeNumber(question.from ?? 0, question.run.steps.length - 1).nullable();
    case 'recall':
      return {
        winner: z.literal(question.processes).nullable(),
        messages: wholeNumber(0, LIMITS.messagesInRun),
        outcome: z.enum(OUTCOME_CHOICES),
        mishap: z.enum(MISHAPS),
      }[question.about];
    case 'choice':
      return wholeNumber(0, question.choices.length - 1);
  }
}

/** What a browser sent, as a reply to this question. Undefined if it can't be one. */
export function readReply(question: Question, sent: unknown): Reply | undefined {
  return schemaFor(question).safeParse(sent).data;
}
