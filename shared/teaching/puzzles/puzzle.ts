import type { Fault, FaultType } from '../../model/fault';
import type { Localized } from '../../model/language';
import type { Move } from '../../model/run-file';
import type { Scenario } from '../../model/scenario';
import type { World } from '../../sim/state';

/** How many faults of each type the player may cause. */
export type FaultLimits = Partial<Record<FaultType, number>>;

export interface PuzzleGoal {
  /** Asked after every step, so a goal can be a moment as well as an ending. */
  isMet(world: World): boolean;
  /** The counter that it reads, by which a search must tell states apart. */
  counts?: 'total' | 'moves';
  /** The count to reach or to stay within, where the goal is about messages. */
  messages?: number;
}

/** A goal, to reach as the network of processes that never break a rule. */
export interface Puzzle {
  id: string;
  title: Localized;
  /** The goal, in one line. */
  task: Localized;
  /** What has happened when play begins. */
  setting: Localized;
  hint: Localized;
  /** Names the assumption that was broken. */
  closing: Localized;
  /** Its budget is the most moves that a try may take. */
  scenario: Scenario & { budget: number };
  allowed: FaultLimits;
  goal: PuzzleGoal;
  /** The fewest faults that solve it, or null if nothing does. */
  par: number | null;
  /** Where nothing does: how a process that breaks a rule can. */
  withTraitor?: { story: Localized; steps: (Delivery | Move)[] };
}

/** Lets a process answer an input, which it does by the rules. */
export type Delivery = Pick<Move, 'process' | 'on'>;

export type PuzzleStep = Delivery | Fault;

/** What a player hands in: steps, or the claim that there are none. */
export type Solution = PuzzleStep[] | 'impossible';

export function isDelivery(step: PuzzleStep): step is Delivery {
  return 'process' in step;
}
