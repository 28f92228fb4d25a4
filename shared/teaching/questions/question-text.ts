import type { Algorithm } from '../../model/algorithm';
import type { Language } from '../../model/language';
import type { Question, Reply } from './question';
import { ENDINGS } from './question';
import { QUESTION_WORDS } from './question-words';

export function titleOf(question: Question, language: Language): string {
  const words = QUESTION_WORDS[language];
  if (question.kind === 'choice') return question.text;
  return question.kind === 'next'
    ? words.next(`P${question.knowledge.id}`)
    : words.titles[question.kind];
}

/** How to count, or to choose. Empty if the title says it all. */
export function noteOn(
  question: Question,
  algorithm: Algorithm | undefined,
  language: Language,
): string {
  if (!('scenario' in question)) return '';
  const words = QUESTION_WORDS[language];
  const note = words.notes[question.kind];
  if (question.lastTick !== undefined) return `${note} ${words.lastTick(question.lastTick)}`;
  return question.kind === 'ticks' && algorithm?.pulse ? `${note} ${words.routineIsNoMove}` : note;
}

/** A reply to `next` is an answer to an input, and is worded like any other. */
export function describeReply(
  question: Exclude<Question, { kind: 'next' }>,
  reply: Reply,
  language: Language,
): string {
  const words = QUESTION_WORDS[language];
  switch (question.kind) {
    case 'winner':
      return reply === null ? words.noWinner : `P${reply}`;
    case 'outcomes':
      return ENDINGS.filter((ending) => (reply as Reply<'outcomes'>).includes(ending))
        .map((ending) => words.endings[ending])
        .join(' / ');
    case 'mistake':
      return reply === null ? words.noMistake : words.step(Number(reply) + 1);
    case 'choice':
      return question.choices[Number(reply)] ?? '';
    default:
      return String(reply);
  }
}
