import type { ProcessId } from '../model/message';
import type { Flaw } from '../model/program-task';

/** A flaw, with what only the judge knows of it. */
export interface FoundFlaw extends Flaw {
  /** In the student's Python. */
  sourceLine?: number;
  /** Who was being created, if there is no step. */
  process?: ProcessId;
  /** The first and last steps of one lap, if the run goes in circles. */
  lap?: [from: number, to: number];
  /** How many of the steps are worth seeing, if not all. */
  shown?: number;
}
