import { derivedSeed } from '../../model/random';
import type { Scenario } from '../../model/scenario';
import type { Course, CourseRound, ElectionRound, QuestionKind } from '../course/course';
import { askAbout, askChoice, THOROUGH } from '../questions';
import type { KeyedQuestion } from '../questions/question';
import { drawSetUp } from '../variation';

/** Asked where a round names no questions. */
const USUAL_QUESTIONS: QuestionKind[] = ['winner', 'messages', 'ticks', 'outcomes'];

export interface PrintedRound {
  round: CourseRound;
  /** Absent for a puzzle and for a teacher's own question. */
  scenario?: Scenario;
  questions: KeyedQuestion[];
}

export interface Version {
  /** From 1. */
  number: number;
  rounds: PrintedRound[];
}

function printedElection(round: ElectionRound, seed: number, index: number): PrintedRound {
  const { scenario } = drawSetUp(round, { seed, index, ownIds: true });
  const kinds = round.questions ?? (round.traitor ? ['mistake'] : USUAL_QUESTIONS);
  const asking = { seed: derivedSeed(seed, index), effort: THOROUGH };
  return { round, scenario, questions: askAbout(scenario, kinds, asking) };
}

/** A version depends on the course, the seed and its number, and not on how many there are. */
export function versionOf({ rounds }: Course, seed: number, number: number): Version {
  const printed = rounds.map((round, position): PrintedRound => {
    if ('puzzle' in round) return { round, questions: [] };
    if ('choices' in round) return { round, questions: [askChoice(round)] };
    return printedElection(round, derivedSeed(seed, position), number - 1);
  });
  return { number, rounds: printed };
}

function answerForPrograms({ question, key }: KeyedQuestion): unknown {
  const [right] = key.right;
  if (question.kind === 'next') return key.runs[0]?.steps.at(-1);
  if (question.kind === 'choice') return question.choices[right as number];
  // People count steps from 1, and so does the page.
  return question.kind === 'mistake' ? Number(right) + 1 : right;
}

/** One line of `worksheet --json`. */
export function versionAsJson({ number, rounds }: Version): object {
  return {
    version: number,
    rounds: rounds.map(({ round, scenario, questions }) => ({
      scenario,
      puzzle: 'puzzle' in round ? round.puzzle : undefined,
      question: 'choices' in round ? round.question : undefined,
      answers: Object.fromEntries(
        questions.map((keyed) => [keyed.question.kind, answerForPrograms(keyed)]),
      ),
    })),
  };
}
