// Questions and answers as an export writes them: in the files' own words, in every language.
import { algorithmNamed } from '../../algorithms';
import { valuesOn } from '../../model/kinds';
import type { Answer, Message } from '../../model/message';
import type { Question, Reply } from './question';

export function topicOf(question: Question): string {
  return question.kind === 'recall' ? question.about : question.kind;
}

export function sendsCell(algorithm: string, sends: readonly Message[]): string {
  const cellOf = (message: Message): string => {
    const ids = valuesOn(algorithmNamed(algorithm), message);
    return `${message.kind}${ids.length > 0 ? `(${ids.join(' ')})` : ''}>${message.to}`;
  };
  return sends.map(cellOf).join(' ');
}

export function replyCell(question: Question, reply: Reply): string {
  if (reply === null) return 'none';
  switch (question.kind) {
    case 'choice':
      return question.choices[reply as number] ?? '';
    case 'mistake':
      return `step ${(reply as number) + 1}`;
    case 'next': {
      const { sends, leader } = reply as Answer;
      const named = leader === undefined ? '' : `leader ${leader ?? 'nobody'}`;
      return `${sendsCell(question.algorithm, sends)} ${named}`.trim() || 'nothing';
    }
    default:
      return Array.isArray(reply) ? reply.join(' ') : String(reply);
  }
}
