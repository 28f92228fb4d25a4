import type { Actor } from '../../shared/classroom';
import type { Acknowledgement } from '../../shared/protocol';
import { SERVER_LIMITS } from '../limits';
import type { Client } from './client';

export interface WaitingCommand {
  /** Absent if the command came by HTTP. */
  client?: Client;
  actor: Actor;
  id: string;
  command: unknown;
  acknowledge(result: Acknowledgement): void;
}

/** The commands waiting in one room. A client gets one answer a tick, which is its rate limit. */
export class CommandQueue {
  readonly #lines = new Map<Client | undefined, WaitingCommand[]>();

  get isEmpty(): boolean {
    return this.#lines.size === 0;
  }

  /** False if too many of the client's commands are waiting already. */
  add(waiting: WaitingCommand): boolean {
    const line = this.#lines.get(waiting.client) ?? [];
    if (line.length >= SERVER_LIMITS.waitingCommands) return false;
    line.push(waiting);
    this.#lines.set(waiting.client, line);
    return true;
  }

  /** Takes each client's oldest command. Clients that a tick has no time for come first in the next. */
  *oneFromEach(): Generator<WaitingCommand, undefined> {
    for (const [client, line] of [...this.#lines]) {
      this.#lines.delete(client);
      if (line.length > 1) this.#lines.set(client, line);
      yield line.shift()!;
    }
  }

  /** Takes all of a client's commands, or all that came by HTTP. */
  takeAll(client: Client | undefined): WaitingCommand[] {
    const line = this.#lines.get(client) ?? [];
    this.#lines.delete(client);
    return line;
  }
}
