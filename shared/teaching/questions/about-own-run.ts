// Questions about a run that the students have just played. Its record is their key.
import { algorithmNamed } from '../../algorithms';
import { readFault } from '../../model/fault';
import { randomBelow, seededRandom, shuffled } from '../../model/random';
import type { Scenario } from '../../model/scenario';
import type { Run } from '../../referee/run';
import { toRunFile } from '../../referee/run';
import { endingAt } from '../../referee/table-views';
import { isWrong } from '../../referee/timeline';
import { askAt, momentsOf } from './about-steps';
import type { KeyedQuestion, Mishap, QuestionKind, RecallQuestion, Reply } from './question';
import { MISHAPS } from './question';

/** As many steps as fit a phone's screen. */
const STEPS_HUNTED = 16;

const CHECKS = 2;
/** A question about a step plays the run again up to there. */
const STEPS_CHECKED = 100;

/** What a scenario does to its run, beyond having someone notice. */
export function mishapsIn({ events = [], slowLinks = [] }: Scenario): Mishap[] {
  const types = [...events.map((event) => readFault(event).type), ...slowLinks.map(() => 'slow')];
  return MISHAPS.filter((mishap) => types.includes(mishap));
}

/** Whether showing the set-up would tell its players more than they know. A dead leader is no news. */
export function keepsSecret(scenario: Scenario): boolean {
  const { algorithm, processes, down = [] } = scenario;
  return (
    algorithmNamed(algorithm).topology !== 'everyone' ||
    down.some((id) => id !== Math.max(...processes)) ||
    mishapsIn(scenario).length > 0
  );
}

/** In place of predictions, where the set-up was a secret: what happened, from what each saw? */
export function askRecall(run: Run, kinds: readonly QuestionKind[]): KeyedQuestion[] {
  const { scenario, algorithm } = run.world;
  const { leader, total, outcome } = endingAt({ run });
  const mishaps = mishapsIn(scenario);
  const processes = [...scenario.processes].sort((a, b) => a - b);
  const ask = (about: RecallQuestion['about'], right: Reply[]): KeyedQuestion => ({
    question: { kind: 'recall', about, algorithm: algorithm.name, processes },
    key: { right, runs: [] },
  });
  return [
    ...(kinds.includes('winner') ? [ask('winner', [leader])] : []),
    // Nobody can count routine messages, which no phone shows.
    ...(kinds.includes('messages') && !algorithm.pulse ? [ask('messages', [total])] : []),
    ...(kinds.includes('outcomes') ? [ask('outcome', [outcome])] : []),
    ...(mishaps.length > 0 ? [ask('mishap', mishaps)] : []),
  ];
}

/**
 * Which step broke a rule? `wrong` are the steps that count as a catch. A long run is cut to a
 * stretch that has the first of them somewhere in it.
 */
export function askHunt(run: Run, wrong: readonly number[], seed: number): KeyedQuestion {
  const file = toRunFile(run);
  const { length } = file.steps;
  const earliest = (wrong[0] ?? 0) - randomBelow(seededRandom(seed), STEPS_HUNTED);
  const from = Math.max(0, Math.min(earliest, length - STEPS_HUNTED));
  const shown = { ...file, steps: file.steps.slice(0, from + STEPS_HUNTED) };
  const right = wrong.filter((step) => step >= from && step < shown.steps.length);
  return {
    question: { kind: 'mistake', run: shown, from: from || undefined },
    key: { right: right.length > 0 ? right : [null], runs: [shown] },
  };
}

/** What should a process have done? About different rules: those that were broken, or that send. */
export function askChecks(run: Run, seed: number): KeyedQuestion[] {
  const random = seededRandom(seed);
  const moves = run.records.slice(0, STEPS_CHECKED).flatMap((record, step) => {
    if (record.type !== 'move' || record.verdict === 'unscored') return [];
    const worth = 2 * Number(isWrong(record)) + Number(record.expected.sends.length > 0);
    return { step, rule: record.rule, worth };
  });
  const ranked = shuffled(random, moves).sort((a, b) => b.worth - a.worth);
  const steps = ranked
    .filter((move) => move === ranked.find(({ rule }) => rule === move.rule))
    .slice(0, CHECKS)
    .map(({ step }) => step);
  return Array.from(momentsOf(run, steps), (moment) => askAt(moment, random) ?? []).flat();
}
