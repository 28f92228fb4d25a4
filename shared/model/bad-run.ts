import type { Localized } from './language';
import type { Outcome } from './goal';
import type { Payload, ProcessId } from './message';

export interface SentMessage {
  to: ProcessId;
  arrivesAt: number;
  /** Its receiver was down when it arrived, or crashed before answering it. */
  diedWithReceiver: boolean;
}

export interface BadRunMove {
  /** Counts the steps of the run, as `Outage.after` does. */
  step: number;
  process: ProcessId;
  on: 'start' | 'recover' | 'timeout' | 'message';
  tick: number;
  sent: SentMessage[];
  namedBefore: ProcessId | null;
  /** The leader that this move named, if it named one. */
  named?: ProcessId | null;
  /** The move that set the timer, if this one answers a timeout. */
  timerSetBy?: BadRunMove;
}

export interface Outage {
  type: 'crash' | 'recover';
  process: ProcessId;
  /** The step that it followed; -1 before the first. */
  after: number;
}

/** A run that went bad though every move followed the rules, for its algorithm to explain. */
export interface BadRun {
  outcome: Outcome;
  processes: readonly ProcessId[];
  /** Never empty. */
  live: ProcessId[];
  /** The leaders that the outcome is about. */
  named: ProcessId[];
  /** The network's sides as the run ends: one, unless it is cut. */
  sides: ProcessId[][];
  moves: BadRunMove[];
  outages: Outage[];
  /** The messages that nobody has answered yet. */
  travelling: Payload[];
  /** A message was lost by the network, or a partition stood in its way. */
  networkFailed: boolean;
  /** Ended while moves were still being made. */
  cutOff: boolean;
}

/** The assumption that broke. `cause` is a key of the algorithm's `causes`, or of the referee's. */
export interface Diagnosis {
  cause: string;
  process?: ProcessId;
  rival?: ProcessId;
}

/** Words for a cause, given the names of its `process` and `rival`. */
export type CauseText = (process: string, rival: string) => Localized;

export function lastOutage(run: BadRun, type: Outage['type'], id: ProcessId): Outage | undefined {
  return run.outages.findLast((outage) => outage.type === type && outage.process === id);
}
