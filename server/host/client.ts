import type { Acknowledgement, Farewell, Patch, View } from '../../shared/protocol';
import { SERVER_LIMITS } from '../limits';

/** The way to one page, whatever carries it. */
export interface Channel {
  view(view: View): void;
  patch(patch: Patch): void;
  /** With no farewell, the page connects again. */
  close(farewell?: Farewell): void;
  /** What was sent earlier has not left yet. */
  isBackedUp(): boolean;
}

export type Identity =
  | { role: 'student'; tokenHash: string }
  | { role: 'teacher'; joinUrl: string; projectorUrl: string }
  | { role: 'projector'; joinUrl: string };

export interface WaitingCommand {
  id: string;
  command: unknown;
  acknowledge(result: Acknowledgement): void;
}

const MIN_COMMAND_COST_MS = 1_000 / SERVER_LIMITS.commandsPerSecond;
/** Costly commands are spaced out, so that one client gets about a tenth of the server's time. */
const REST_PER_WORKED_MS = 10;
const MAX_COMMAND_COST_MS = 3_000;
const BURST_MS = 2_000;

/** One connection to a room: what it has asked for, and what it has yet to be told. */
export class Client {
  readonly waiting: WaitingCommand[] = [];
  stale: 'view' | 'patch' | undefined;
  #paidUpAt = -Infinity;

  constructor(
    readonly identity: Identity,
    readonly channel: Channel,
  ) {}

  markStale(what: 'view' | 'patch'): void {
    if (this.stale !== 'view') this.stale = what;
  }

  charge(now: number, workedMs: number): void {
    const cost = Math.max(MIN_COMMAND_COST_MS, workedMs * REST_PER_WORKED_MS);
    this.#paidUpAt = Math.max(this.#paidUpAt, now - BURST_MS) + Math.min(cost, MAX_COMMAND_COST_MS);
  }

  /** How long the next command must wait; not positive if it may run now. */
  restMs(now: number): number {
    return this.#paidUpAt - now;
  }
}
