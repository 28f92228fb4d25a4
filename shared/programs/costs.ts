import type { ProgramTask } from '../model/program-task';
import { idsUpTo } from '../model/scenario';
import { planOf } from './judge';
import type { Program } from './program';
import { runTrial } from './trial';

const SIZES = idsUpTo(10).slice(2);

export interface Cost {
  case: keyof ProgramTask['costs'];
  /** The textbook's. */
  formula: string;
  /** `messages` is left out where the program's run failed. */
  points: { processes: number; textbook: number; messages?: number }[];
}

/** Counts a program's messages in the textbook's worst and best cases. */
export async function measureCosts(task: ProgramTask, program: Program): Promise<Cost[]> {
  const costs: Cost[] = [];
  for (const name of ['worst', 'best'] as const) {
    const cost: Cost = { case: name, formula: '', points: [] };
    for (const size of SIZES) {
      const ids = idsUpTo(size);
      const plan = planOf(task, ids, task.costs[name].draw(ids), size);
      const bounds = task.algorithm.bounds(plan.scenario);
      const { formula, messages: textbook } = bounds[name] ?? bounds.best;
      const { flaw, messages } = await runTrial(task, program, plan);
      cost.formula = formula;
      cost.points.push({ processes: size, textbook, messages: flaw ? undefined : messages });
    }
    costs.push(cost);
  }
  return costs;
}
