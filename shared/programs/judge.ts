import { derivedSeed, seededRandom, shuffled } from '../model/random';
import type { ProcessId } from '../model/message';
import type { Level, ProgramTask, SetUp } from '../model/program-task';
import { idsUpTo } from '../model/scenario';
import { randomOrder } from '../sim/simulate';
import { BUGS } from './bugs';
import { explain } from './explain';
import type { Failure } from './failure';
import type { Program } from './program';
import { PROGRAM_LIMITS } from './program';
import type { TrialPlan } from './trial';
import { runTrial } from './trial';

const RUNS_FOR_EACH_SIZE = 20;

/** Some have one digit and some two, so that comparing them as text fails. */
const IDS = idsUpTo(20);

export interface LevelResult {
  name: string;
  failure?: Failure;
}

export interface JudgeOptions {
  seed?: number;
  /** Goes on after a level that fails. */
  everyLevel?: boolean;
  onLevel?(result: LevelResult): void;
}

export function planOf(task: ProgramTask, ids: ProcessId[], setUp: SetUp, seed: number): TrialPlan {
  const { mostMessages, ...drawn } = setUp;
  const budget = PROGRAM_LIMITS.inputsInRun;
  const scenario = { algorithm: task.algorithm.name, processes: ids, ...drawn, delay: 1, budget };
  return { scenario, order: randomOrder(seed), mostMessages };
}

/** From the smallest size up. */
export function* plansOf(task: ProgramTask, level: Level, seed = 0): Generator<TrialPlan> {
  const [smallest, largest] = level.sizes;
  for (let size = smallest; size <= largest; size += 1) {
    for (let run = 0; run < RUNS_FOR_EACH_SIZE; run += 1) {
      const own = derivedSeed(seed, task.levels.indexOf(level), size, run);
      const random = seededRandom(own);
      const ids = shuffled(random, IDS)
        .slice(0, size)
        .sort((a, b) => a - b);
      yield planOf(task, ids, level.draw(ids, random), derivedSeed(own));
    }
  }
}

async function firstFailure(
  task: ProgramTask,
  level: Level,
  program: Program,
  seed?: number,
): Promise<Failure | undefined> {
  for (const plan of plansOf(task, level, seed)) {
    const { flaw, printed, steps } = await runTrial(task, program, plan);
    if (!flaw) continue;
    return {
      format: 1,
      task: task.name,
      level: level.name,
      scenario: plan.scenario,
      printed,
      steps: steps.slice(0, flaw.shown),
      at: flaw.step?.number ?? 0,
      sourceLine: flaw.sourceLine,
      bug: flaw.bug.title,
      why: explain(task.algorithm, flaw),
    };
  }
  return undefined;
}

/** The program hung before the first step of all, and would keep every level waiting as long. */
function neverGotGoing([first]: readonly LevelResult[]): Failure | undefined {
  const failure = first?.failure;
  return failure?.steps.length === 0 && failure.bug === BUGS.hangs.title ? failure : undefined;
}

/** Tries the levels in order. The same seed draws the same runs everywhere. */
export async function judgeProgram(
  task: ProgramTask,
  program: Program,
  { seed, everyLevel = false, onLevel }: JudgeOptions = {},
): Promise<LevelResult[]> {
  const results: LevelResult[] = [];
  for (const level of task.levels) {
    const failure = neverGotGoing(results) ?? (await firstFailure(task, level, program, seed));
    const result = { name: level.name, failure };
    results.push(result);
    onLevel?.(result);
    if (failure && !everyLevel) break;
  }
  return results;
}

export function levelsPassed(results: readonly LevelResult[]): number {
  return results.filter(({ failure }) => !failure).length;
}

export function firstFailureOf(results: readonly LevelResult[]): Failure | undefined {
  return results.find(({ failure }) => failure)?.failure;
}
