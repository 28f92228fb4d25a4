import { algorithmNamed } from '../../algorithms';
import type { Answer } from '../../model/message';
import type { Random } from '../../model/random';
import { pick, shuffled } from '../../model/random';
import type { Scenario } from '../../model/scenario';
import { botMove, finishWithBots } from '../../referee/bots';
import { answerOf } from '../../referee/judge';
import { knowledgeOf } from '../../referee/knowledge';
import type { MoveRecord, Run } from '../../referee/run';
import { moveRecords, playMove, startRun, stepPlayer, toRunFile } from '../../referee/run';
import { isWrong } from '../../referee/timeline';
import { defaultInput, findOffered, inputName } from '../../sim/inputs';
import type { PendingInput } from '../../sim/state';
import { processOf } from '../../sim/state';
import { reactionTo } from '../../sim/world';
import { slipsAt } from '../slips';
import type { KeyedQuestion, NextQuestion } from './question';

/** As many steps as a student can look through on a phone. */
const MOST_STEPS = 30;
const ENOUGH_STEPS = 6;
const TRIES = 10;

const WRONG_OPTIONS = 3;

/** The first slips of an input are the likeliest. */
const LIKELY_SLIPS = 5;

/** A run up to some move, and the input that this move answers. */
interface Moment {
  before: Run;
  input: PendingInput;
}

/** Plays a run again, and stops before each of these steps that is a move. */
export function* momentsOf(run: Run, steps: readonly number[]): Generator<Moment> {
  const before = startRun(run.world.algorithm, run.world.scenario, run.mode);
  const play = stepPlayer(before);
  for (const step of [...steps].sort((a, b) => a - b)) {
    const record = run.records[step];
    if (record?.type !== 'move') continue;
    for (const earlier of run.records.slice(before.records.length, step)) play(earlier.step);
    const input = findOffered(processOf(before.world, record.step.process), record.step.on);
    if (input) yield { before, input };
  }
}

/** What should the process do? With `random`, it has options. Undefined where no textbook says. */
export function askAt({ before, input }: Moment, random?: Random): KeyedQuestion | undefined {
  const { world } = before;
  const reaction = reactionTo(world, input);
  const { rule, mayName } = reaction;
  if (world.algorithm.rules[rule]?.unscored) return undefined;

  // The answer depends on the memory, so it is shown even in a mode that hides it.
  const known = knowledgeOf({ ...before, mode: 'guided' }, input.process);
  known.inputs = known.inputs.filter(({ serial }) => serial === input.serial);
  const question: NextQuestion = {
    kind: 'next',
    algorithm: world.algorithm.name,
    knowledge: known,
  };
  // Naming nobody changes nothing where nobody is named, and saying so would mark out an option.
  const tidy = (answer: Answer): Answer =>
    answer.leader === null && known.leader === null ? { sends: answer.sends } : answer;
  const right = answerOf(reaction);
  if (random) {
    const slips = shuffled(random, slipsAt(world, input, LIKELY_SLIPS)).slice(0, WRONG_OPTIONS);
    question.options = shuffled(random, [right, ...slips].map(tidy));
  }
  return { question, key: { right: [tidy(right)], rule, mayName, runs: [] } };
}

/** The same about an index of the run's steps, with the run that leads to the right answer. */
export function askNext(run: Run, step: number): KeyedQuestion | undefined {
  const [moment] = momentsOf(run, [step]);
  const keyed = moment && askAt(moment);
  if (!keyed) return undefined;
  const { before, input } = moment;
  playMove(before, botMove(before.world, input));
  keyed.key.runs.push(toRunFile(before));
  return keyed;
}

/** Which step of this run broke a rule? Any that did is right. */
export function askMistake(run: Run): KeyedQuestion {
  const wrong = run.records.flatMap((record, step) => (isWrong(record) ? step : []));
  const file = toRunFile(run);
  return {
    question: { kind: 'mistake', run: file },
    key: { right: wrong.length > 0 ? wrong : [null], runs: [file] },
  };
}

function playedOn(run: Run, mostSteps: number): Run {
  return finishWithBots(run, (world) =>
    world.moves < mostSteps ? defaultInput(world) : undefined,
  );
}

/** The opening of a run by the rules, and a step of it at which there is something to decide. */
function someDecision(
  scenario: Scenario,
  random: Random,
  mostSteps: number,
): { run: Run; step: number } {
  const unplayed = startRun(algorithmNamed(scenario.algorithm), scenario, 'consequences');
  const run = playedOn(unplayed, mostSteps);
  const scored = moveRecords(run).filter(({ verdict }) => verdict === 'right');
  const sending = scored.filter(({ expected }) => expected.sends.length > 0);
  // By rule first, or the commonest rule would nearly always come up.
  const rule = pick(random, [...new Set(sending.map((record) => record.rule))]);
  const record =
    pick(
      random,
      sending.filter((other) => other.rule === rule),
    ) ?? scored[0];
  return { run, step: run.records.indexOf(record as MoveRecord) };
}

export function askSomeNext(
  scenario: Scenario,
  random: Random,
  mostSteps = MOST_STEPS,
): KeyedQuestion | undefined {
  const { run, step } = someDecision(scenario, random, mostSteps);
  return askNext(run, step);
}

function runWithOneSlip(scenario: Scenario, random: Random, mostSteps: number): Run | undefined {
  const { run, step } = someDecision(scenario, random, mostSteps);
  const [moment] = momentsOf(run, [step]);
  if (!moment) return undefined;
  const { before, input } = moment;
  const slip = pick(random, slipsAt(before.world, input, LIKELY_SLIPS));
  if (!slip) return undefined;
  playMove(before, { process: input.process, on: inputName(input), ...slip });
  return playedOn(before, mostSteps);
}

/** Asks about a run of the scenario with exactly one slip in it. */
export function askSomeMistake(
  scenario: Scenario,
  random: Random,
  mostSteps = MOST_STEPS,
): KeyedQuestion | undefined {
  let longest: Run | undefined;
  // A slip that ends the run at once would leave nothing to look through.
  for (let tries = 0; tries < TRIES && (longest?.records.length ?? 0) < ENOUGH_STEPS; tries += 1) {
    const run = runWithOneSlip(scenario, random, mostSteps);
    if (run && run.records.length > (longest?.records.length ?? 0)) longest = run;
  }
  return longest && askMistake(longest);
}
