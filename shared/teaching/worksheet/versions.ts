import { derivedSeed, seededRandom, shuffled } from '../../model/random';
import type { Scenario } from '../../model/scenario';
import type { Course } from '../course/course';
import { askedAmong } from '../questions/ask';
import type { KeyedQuestion } from '../questions/question';
import type { Round, WrittenRound } from '../rounds';
import { headingOf, taskOf, written } from '../rounds';
import type { ElectionRound } from '../rounds/election/round';
import type { Heading } from '../rounds/kind';
import type { PaperQuestion } from './elections';
import { drawElection } from './elections';

/** What a teacher wrote for a round. A lesson's own texts are not printed: some tell the answers. */
type OwnTexts = Pick<ElectionRound, 'title' | 'briefing' | 'discuss' | 'modelAnswer'>;

export interface PrintedElection {
  kind: 'election';
  own: OwnTexts;
  scenario: Scenario;
  questions: PaperQuestion[];
}

export type PrintedRound = PrintedElection | { kind: 'choice'; keyed: KeyedQuestion };

/** A round that is only shown, such as a slide. A later question may need what it says. */
export interface PrintedText {
  kind: 'text';
  heading: Heading;
  round: WrittenRound;
}

export interface Version {
  /** Versions count from 1. */
  number: number;
  /** The versions that were made together share it. */
  seed: number;
  rounds: (PrintedRound | PrintedText | { kind: 'unprinted'; round: WrittenRound })[];
}

/** A poll has no answer to copy, and its choices may be a scale, so they keep their order. */
function withChoicesShuffled({ question, key }: KeyedQuestion, seed: number): KeyedQuestion {
  if (question.kind !== 'choice' || key.right.length === 0) return { question, key };
  const choices = shuffled(seededRandom(seed), question.choices);
  const right = key.right.map((index) => choices.indexOf(question.choices[index as number] ?? ''));
  return { question: { ...question, choices }, key: { ...key, right } };
}

function drawRound(round: Round, seed: number, index: number): Version['rounds'][number] {
  if (round.kind === 'election') {
    return { kind: 'election', own: round, ...drawElection(round, { seed, index }) };
  }
  const task = taskOf(round);
  if (!task) return { kind: 'text', heading: headingOf(round), round: written(round) };
  if (task.kind !== 'question') return { kind: 'unprinted', round: written(round) };
  return { kind: 'choice', keyed: withChoicesShuffled(task.keyed, derivedSeed(seed, index)) };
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
