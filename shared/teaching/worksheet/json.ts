import { askedAmong } from '../questions/ask';
import type { KeyedQuestion } from '../questions/question';
import { titleOf } from '../questions/question-text';
import type { Version } from './versions';

function answerForPrograms({ question, key }: KeyedQuestion): unknown {
  const [right] = key.right;
  if (question.kind === 'next') return key.runs[0]?.steps.at(-1);
  if (question.kind === 'choice') return question.choices[right as number];
  // People count steps from 1, and so does the page.
  return question.kind === 'mistake' ? Number(right) + 1 : right;
}

function answersTo(questions: readonly KeyedQuestion[]): object {
  return Object.fromEntries(
    questions.map((keyed) => [keyed.question.kind, answerForPrograms(keyed)]),
  );
}

function roundAsJson(round: Version['rounds'][number]): object {
  switch (round.kind) {
    case 'election': {
      const { scenario, questions } = round;
      const apart = questions.flatMap(({ kind, apart }) => (apart ? [[kind, apart]] : []));
      const answers = answersTo(askedAmong(questions));
      return { scenario, answers, ...(apart.length > 0 && { apart: Object.fromEntries(apart) }) };
    }
    case 'choice':
      return { question: titleOf(round.keyed.question, 'en'), answers: answersTo([round.keyed]) };
    default:
      return { ...round.round, answers: {} };
  }
}

/** One line of `worksheet --json`. */
export function versionAsJson({ number, seed, rounds }: Version): object {
  return { version: number, seed, rounds: rounds.map(roundAsJson) };
}
