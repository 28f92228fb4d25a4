import { derivedSeed, seededRandom, shuffled } from '../../model/random';
import type { Scenario } from '../../model/scenario';
import type { ChoiceRound, Course, CourseRound } from '../course/course';
import { askChoice } from '../questions';
import { askedAmong } from '../questions/ask';
import type { KeyedQuestion } from '../questions/question';
import type { PaperQuestion } from './elections';
import { drawElection } from './elections';
import type { OwnTexts } from './rounds';
import { onPaper } from './rounds';

export interface PrintedElection {
  kind: 'election';
  own: OwnTexts;
  scenario: Scenario;
  questions: PaperQuestion[];
}

export type PrintedRound = PrintedElection | { kind: 'choice'; keyed: KeyedQuestion };

export interface Version {
  /** From 1. */
  number: number;
  /** Of all the versions that were made together. */
  seed: number;
  rounds: (PrintedRound | { kind: 'unprinted'; puzzle?: string })[];
}

/** A poll has no answer to copy, and its choices may be a scale, so they keep their order. */
function withChoicesShuffled(round: ChoiceRound, seed: number): ChoiceRound {
  if (round.answer === undefined) return round;
  return { ...round, choices: shuffled(seededRandom(seed), round.choices) };
}

function drawRound(given: CourseRound, seed: number, index: number): Version['rounds'][number] {
  const paper = onPaper(given);
  switch (paper.kind) {
    case 'election':
      return { kind: 'election', own: paper.own, ...drawElection(paper.round, { seed, index }) };
    case 'choice': {
      const keyed = askChoice(withChoicesShuffled(paper.round, derivedSeed(seed, index)));
      return { kind: 'choice', keyed };
    }
    case 'unprinted':
      return paper;
  }
}

/**
 * A version depends on the course, the seed and its number, and not on how many there are.
 * `onProgress` is told how many rounds are done, in this version and those before it.
 */
export function versionOf(
  { rounds }: Course,
  seed: number,
  number: number,
  onProgress?: (roundsDone: number) => void,
): Version {
  const drawn = rounds.map((round, position) => {
    const printed = drawRound(round, derivedSeed(seed, position), number - 1);
    onProgress?.((number - 1) * rounds.length + position + 1);
    return printed;
  });
  return { number, seed, rounds: drawn };
}

/** The scenario that a round's questions share, and that of `ticks` if it has another delay. */
export function scenariosShown({ scenario, questions }: PrintedElection): {
  usual: Scenario;
  timedApart?: Scenario;
} {
  const asked = askedAmong(questions).flatMap(({ question }) =>
    'scenario' in question ? question : [],
  );
  const timed = asked.find(({ kind }) => kind === 'ticks')?.scenario;
  const usual = asked.find(({ kind }) => kind !== 'ticks')?.scenario ?? timed ?? scenario;
  return { usual, timedApart: timed && timed.delay !== usual.delay ? timed : undefined };
}

/** How many questions are left out because the search gave up. */
export function countGivenUp(versions: readonly Version[]): number {
  return versions
    .flatMap(({ rounds }) => rounds)
    .flatMap((round) => (round.kind === 'election' ? round.questions : []))
    .filter((wanted) => 'leftOut' in wanted && wanted.leftOut === 'too-large').length;
}
