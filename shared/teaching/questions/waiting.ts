import { algorithmNamed } from '../../algorithms';
import type { ProcessId } from '../../model/message';
import { derivedSeed, pick, seededRandom, shuffled } from '../../model/random';
import type { Scenario } from '../../model/scenario';
import { finishWithBots } from '../../referee/bots';
import type { Run } from '../../referee/run';
import { moveRecords, startRun } from '../../referee/run';
import { sampleOrder } from '../../sim/samples';
import { LESSONS } from '../lessons';
import { drawSetUp } from '../variation';
import { askNext } from './about-steps';
import type { KeyedQuestion } from './question';

const SEATS = 4;
const RUNS_OF_A_LESSON = 3;

/** Steps at which a rule applies, by its name. */
type Examples = Map<string, { run: Run; step: number }[]>;

const examplesByAlgorithm = new Map<string, Examples>();

function played(scenario: Scenario, order: number): Run {
  const run = startRun(algorithmNamed(scenario.algorithm), scenario, 'guided');
  return finishWithBots(run, sampleOrder(order));
}

/** From the algorithm's lessons, with ids of their own: no table has any part in them. */
function findExamples(algorithm: string): Examples {
  const examples: Examples = new Map();
  LESSONS.forEach(({ id: lesson, algorithms }, seed) => {
    if (!algorithms.includes(algorithm)) return;
    for (let index = 0; index < RUNS_OF_A_LESSON; index += 1) {
      const draw = { seed, index, seats: SEATS, ownIds: true };
      const run = played(drawSetUp({ lesson, algorithm }, draw).scenario, index);
      moveRecords(run).forEach(({ rule, verdict }, step) => {
        if (verdict !== 'right') return;
        if (!examples.has(rule)) examples.set(rule, []);
        examples.get(rule)?.push({ run, step });
      });
    }
  });
  return examples;
}

function examplesOf(algorithm: string): Examples {
  const examples = examplesByAlgorithm.get(algorithm) ?? findExamples(algorithm);
  examplesByAlgorithm.set(algorithm, examples);
  return examples;
}

/** The rules that a seat meets in a faultless run. Play it once for a table, and keep the result. */
export function rulesMetIn(scenario: Scenario): Map<ProcessId, string[]> {
  const records = moveRecords(played(scenario, 0));
  const metBy = (id: ProcessId): string[] => [
    ...new Set(records.filter(({ input }) => input.process === id).map(({ rule }) => rule)),
  ];
  return new Map(scenario.processes.map((id) => [id, metBy(id)]));
}

export interface Waiting {
  algorithm: string;
  /** The rules that the student's seat meets anyway. They come last. */
  met: readonly string[];
  /** The student's own, for the round. */
  seed: number;
  /** How many such questions they have had in it. */
  turn: number;
}

/** A `next` question with options, about another election. Undefined if no lesson has the algorithm. */
export function askWhileWaiting({
  algorithm,
  met,
  seed,
  turn,
}: Waiting): KeyedQuestion | undefined {
  const examples = examplesOf(algorithm);
  const rules = shuffled(seededRandom(seed), [...examples.keys()]).sort(
    (a, b) => Number(met.includes(a)) - Number(met.includes(b)),
  );
  const random = seededRandom(derivedSeed(seed, turn));
  const example = pick(random, examples.get(rules[turn % rules.length] ?? '') ?? []);
  const asked = example && askNext(example.run, example.step, random);
  // The rule is all the feedback that there is time for.
  return asked && { ...asked, key: { ...asked.key, runs: [] } };
}
