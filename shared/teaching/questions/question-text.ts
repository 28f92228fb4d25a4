import type { Algorithm } from '../../model/algorithm';
import type { Language } from '../../model/language';
import type { Mishap, Question, QuestionKind, RecallQuestion, Reply } from './question';
import { OUTCOME_CHOICES } from './question';
import { QUESTION_WORDS } from './question-words';

export function titleOf(question: Question, language: Language): string {
  const words = QUESTION_WORDS[language];
  if (question.kind === 'choice') return question.text;
  if (question.kind === 'recall') return words.recall[question.about];
  return question.kind === 'next'
    ? words.next(`P${question.knowledge.id}`)
    : words.titles[question.kind];
}

/** The title of a question that has not been drawn yet, or was left out. */
export function nameOfKind(kind: QuestionKind, language: Language): string {
  const words = QUESTION_WORDS[language];
  return kind === 'next' ? words.next(words.aProcess) : words.titles[kind];
}

/** How to count, or to choose. Empty if the title says it all. */
export function noteOn(
  question: Question,
  algorithm: Algorithm | undefined,
  language: Language,
): string {
  const words = QUESTION_WORDS[language];
  if (question.kind === 'recall') {
    const { about } = question;
    return about === 'messages' || about === 'mishap' ? words.recallNotes[about] : '';
  }
  if (!('scenario' in question)) return '';
  const whoCounts = algorithm?.goal.whoCounts?.[language];
  const more = {
    winner: whoCounts ?? words.allMustAgree,
    messages: question.lastTick !== undefined && words.lastTick(question.lastTick),
    ticks: algorithm?.pulse && words.routineIsNoMove,
    outcomes: whoCounts,
  };
  return [words.notes[question.kind], more[question.kind]].filter(Boolean).join(' ');
}

function describeRecalled({ about }: RecallQuestion, reply: Reply, language: Language): string {
  const words = QUESTION_WORDS[language];
  switch (about) {
    case 'winner':
      return reply === null ? words.noWinner : `P${reply}`;
    case 'messages':
      return String(reply);
    case 'outcome':
      return words.outcomes[reply as keyof typeof words.outcomes];
    case 'mishap':
      return words.mishaps[reply as Mishap];
  }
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
      return OUTCOME_CHOICES.filter((outcome) => (reply as Reply<'outcomes'>).includes(outcome))
        .map((outcome) => words.outcomes[outcome])
        .join(' / ');
    case 'mistake':
      return reply === null ? words.noMistake : words.step(Number(reply) + 1);
    case 'recall':
      return describeRecalled(question, reply, language);
    case 'choice':
      return question.choices[Number(reply)] ?? '';
    default:
      return String(reply);
  }
}
