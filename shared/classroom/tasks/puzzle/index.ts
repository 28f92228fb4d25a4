import { z } from 'zod';
import { algorithmNamed } from '../../../algorithms';
import { faultSchema } from '../../../model/schema';
import { RequestError } from '../../../protocol';
import { puzzleNamed } from '../../../teaching/puzzles';
import { costOf } from '../../../teaching/puzzles/play';
import type { Puzzle, Solution } from '../../../teaching/puzzles/puzzle';
import type { Replied, ReplyRules, TaskPlace } from '../task';

export interface PuzzleSetUp {
  kind: 'puzzle';
  puzzle: string;
}

export interface Solved {
  solution: Solution;
  /** How many faults the solution takes. */
  cost: number;
}

/** It keeps each student's cheapest solution. */
export interface PuzzleTask extends PuzzleSetUp, TaskPlace, Replied<Solved> {}

const id = z.int().min(0);
const on = z.union([z.enum(['start', 'recover', 'timeout']), z.strictObject({ from: id })]);
const step = z.union([z.strictObject({ process: id, on }), faultSchema]);
const solutionSchema = z.union([z.literal('impossible'), z.array(step).max(100)]);

export const puzzle: ReplyRules<PuzzleTask, Solved> = {
  /** A solution is played again before it counts. */
  decide(task, sent, before) {
    const played = puzzleNamed(task.puzzle) as Puzzle;
    const solution = solutionSchema.safeParse(sent).data;
    const cost = solution && costOf(algorithmNamed(played.scenario.algorithm), played, solution);
    if (!solution || cost === undefined) {
      throw new RequestError('invalid-command', 'that solves nothing');
    }
    const isBetter = cost < (before?.cost ?? Infinity);
    return isBetter ? { reply: { solution, cost }, mark: 'right' } : undefined;
  },

  view: ({ task, student, closed }) => ({
    kind: 'puzzle',
    id: task.id,
    puzzle: task.puzzle,
    open: !closed,
    cost: task.replies.get(student)?.cost,
  }),

  tally: () => ({ topic: 'puzzle', right: true }),

  cells: (task, { cost }) => [task.puzzle, `solved with ${cost}`, ''],
};
