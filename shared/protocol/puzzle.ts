import type { Solution } from '../teaching/puzzles/puzzle';

/** A round in which each student plays a puzzle, on their own phone. */
export interface StudentPuzzle {
  round: number;
  id: string;
  algorithm: string;
  closed: boolean;
  /** The fewest faults with which this student has solved it. */
  cost?: number;
}

export interface Solver {
  /** On the projector, only if names are switched on. */
  name?: string;
  cost: number;
}

/** The same round, for the console and the projector. */
export interface HallPuzzle {
  id: string;
  /** Cheapest first, and then in order of solving. */
  solvers: Solver[];
  /** The first solver's, while the projector replays it. */
  solution?: Solution;
}
