import type { Localized } from './language';
import type { ProcessId } from './message';

export type Outcome = 'endless' | 'unfinished' | 'stalled' | 'split' | 'wrong-leader' | 'elected';

/** A process as a run leaves it. */
export interface Survivor<Memory = unknown> {
  id: ProcessId;
  up: boolean;
  leader: ProcessId | null;
  memory: Memory;
  /** Equal for processes that no partition divides. */
  side: number;
}

export interface Conclusion {
  outcome: Outcome;
  /** The distinct leaders that the outcome is about; null stands for none. */
  named: (ProcessId | null)[];
}

/** For an algorithm whose routine never stops, so that its runs must be ended. */
export interface Pulse {
  /** The longest that a timer runs. After so long with no move, none will come. */
  longestTimer: number;
  /** The most routine steps that a tick has while one process leads. */
  routineStepsPerTick: number;
}

/** What an algorithm sets out to do, and so how a finished run is judged. */
export interface Goal<Memory = unknown> {
  /** `cutOff`: the run was ended while moves were still being made. */
  conclude(processes: readonly Survivor<Memory>[], cutOff: boolean): Conclusion;
  /** For a question to say, where a run is not judged by all the live processes. */
  whoCounts?: Localized;
  /** Who ought to win among these live processes, where their ids decide that. */
  rightfulLeader?(live: readonly ProcessId[]): ProcessId;
}

export function highest(ids: readonly ProcessId[]): ProcessId {
  return Math.max(...ids);
}

/** Whether the live ones among `voters` all name one leader, who may win. */
export function agreement(
  voters: readonly Survivor[],
  mayWin: (leader: ProcessId, live: ProcessId[]) => boolean,
): Conclusion {
  const live = voters.filter(({ up }) => up);
  const named = [...new Set(live.map(({ leader }) => leader))];
  const [leader = null] = named;
  if (leader === null || named.includes(null)) return { outcome: 'stalled', named };
  if (named.length > 1) return { outcome: 'split', named };
  const ids = live.map(({ id }) => id);
  return { outcome: mayWin(leader, ids) ? 'elected' : 'wrong-leader', named };
}

/** Everyone must name the live process that `rightfulLeader` picks. */
export function electing(rightfulLeader: (live: readonly ProcessId[]) => ProcessId): Goal {
  return {
    rightfulLeader,
    conclude: (processes) => agreement(processes, (id, live) => id === rightfulLeader(live)),
  };
}
