import { randomBytes } from 'node:crypto';
import type { Acknowledgement, Command, Patch, Receipt, View } from '../../shared/protocol';
import { applyPatch } from '../../shared/protocol';
import { until } from './until';
import type { Destination, Dial, Wire } from './wire';
import { socketIo } from './wire';

/** Random within these bounds, so that a hall does not come back in the same millisecond. */
const RECONNECT_MS = { least: 100, most: 500 };

export function randomToken(bytes = 18): string {
  return randomBytes(bytes).toString('base64url');
}

interface Unanswered {
  id: string;
  command: Command;
  resolve(result: Acknowledgement): void;
}

/** Like a page's connection: keeps the latest view, reconnects, and repeats a command until answered. */
export class SocketClient<Shown extends View = View> {
  view: Shown | undefined;
  /** False before the first view arrives, and whenever the connection is down. */
  online = false;
  /** The server's reason for turning this client away for good. */
  ended: string | undefined;
  /** How many times a connection failed or was lost, other than by `close` or `drop`. */
  failures = 0;
  /** How many times a command was sent again because the connection broke before its answer. */
  repeats = 0;
  /** Called after every change of the view. */
  onChange: (() => void) | undefined;

  readonly #dial: Dial;
  readonly #unanswered = new Set<Unanswered>();
  readonly #sent = new WeakSet<Unanswered>();
  readonly #idPrefix = randomToken(6);
  #commands = 0;
  #wire: Wire | undefined;
  #redial: NodeJS.Timeout | undefined;

  constructor(
    readonly destination: Destination,
    dial: Dial = socketIo(),
  ) {
    this.#dial = dial;
    this.connect();
  }

  connect(): void {
    this.close();
    this.#wire = this.#dial(this.destination, {
      view: (view) => this.#receive(view as Shown),
      patch: (patch) => this.#merge(patch),
      farewell: (reason) => this.#end(reason),
      closed: (refusal) => {
        this.failures++;
        if (refusal && refusal !== 'too-fast') this.#end(refusal);
        else this.drop();
      },
    });
  }

  /** Goes offline until `connect`. */
  close(): void {
    clearTimeout(this.#redial);
    this.#wire?.close();
    this.#wire = undefined;
    this.online = false;
  }

  /** Loses the connection, and comes back shortly. */
  drop(): void {
    this.close();
    const { least, most } = RECONNECT_MS;
    this.#redial = setTimeout(() => this.connect(), least + Math.random() * (most - least));
  }

  nextCommandId(): string {
    return `${this.#idPrefix}${this.#commands++}`;
  }

  /** Resolves with the server's answer, however many reconnections that takes. */
  send(command: Command, id = this.nextCommandId()): Promise<Acknowledgement> {
    return new Promise((resolve) => {
      const unanswered = { id, command, resolve };
      this.#unanswered.add(unanswered);
      if (this.online) this.#transmit(unanswered);
    });
  }

  /** Like `send`, for a command that must not be refused. */
  async must(command: Command, id?: string): Promise<Receipt> {
    const result = await this.send(command, id);
    if (result.ok) return result;
    throw new Error(`"${command.type}" was refused: ${result.error} ${result.detail ?? ''}`);
  }

  /** Waits for a view in which `look` finds something truthy, and returns that. */
  sees<Value>(
    what: string,
    look: (view: Shown) => Value,
    timeoutMs?: number,
  ): Promise<Exclude<NonNullable<Value>, false>> {
    const lookIfOnline = (): Value => {
      if (this.ended) throw new Error(`The server said "${this.ended}" before ${what}`);
      return (this.online && this.view && look(this.view)) as Value;
    };
    return until(what, lookIfOnline, timeoutMs);
  }

  protected changed(): void {
    this.onChange?.();
  }

  #transmit(unanswered: Unanswered): void {
    if (this.#sent.has(unanswered)) this.repeats++;
    this.#sent.add(unanswered);
    this.#wire?.send(unanswered.id, unanswered.command, (result) => {
      this.#unanswered.delete(unanswered);
      if (result.patch) this.#merge(result.patch);
      unanswered.resolve(result);
    });
  }

  #receive(view: Shown): void {
    this.view = view;
    if (!this.online) {
      this.online = true;
      for (const unanswered of this.#unanswered) this.#transmit(unanswered);
    }
    this.changed();
  }

  #merge(patch: Patch): void {
    if (this.view) this.view = applyPatch(this.view, patch);
    this.changed();
  }

  #end(reason: string): void {
    this.ended = reason;
    this.close();
  }
}
