import { SERVER_LIMITS } from '../limits';
import type { Client, WaitingCommand } from './client';

/** The commands waiting in one room. Clients are served in rotation, and a hasty one must rest. */
export class CommandQueue {
  readonly #ready = new Set<Client>();
  /** Served in this turn, with more to ask. */
  readonly #served = new Set<Client>();
  readonly #resting = new Map<Client, NodeJS.Timeout>();
  readonly #onReady: () => void;

  constructor(onReady: () => void) {
    this.#onReady = onReady;
  }

  get anyReady(): boolean {
    return this.#ready.size > 0;
  }

  /** False if too many of the client's commands are waiting already. */
  add(client: Client, command: WaitingCommand): boolean {
    if (client.waiting.length >= SERVER_LIMITS.waitingCommands) return false;
    if (client.waiting.push(command) === 1) this.#enlist(client, performance.now());
    return true;
  }

  /** Serves the next client's oldest command, if there is one. */
  serveNext(serve: (client: Client, command: WaitingCommand) => void): void {
    const client = this.#ready.values().next().value;
    if (!client) return;
    this.#ready.delete(client);
    const startedAt = performance.now();
    serve(client, client.waiting.shift()!);
    const now = performance.now();
    client.charge(now, now - startedAt);
    if (client.waiting.length > 0) this.#served.add(client);
  }

  /** A client is served once a turn, because an answer may cost far more to send than to find. */
  endTurn(): void {
    for (const client of this.#served) this.#enlist(client, performance.now());
    this.#served.clear();
  }

  /** Its page sends whatever was not acknowledged again. */
  drop(client: Client): void {
    client.waiting.length = 0;
    this.#ready.delete(client);
    this.#served.delete(client);
    clearTimeout(this.#resting.get(client));
    this.#resting.delete(client);
  }

  #enlist(client: Client, now: number): void {
    const restMs = client.restMs(now);
    if (restMs <= 0) {
      this.#ready.add(client);
      return;
    }
    const wake = (): void => {
      this.#resting.delete(client);
      this.#ready.add(client);
      this.#onReady();
    };
    this.#resting.set(client, setTimeout(wake, restMs));
  }
}
