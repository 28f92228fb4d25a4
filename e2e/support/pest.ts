import type { Command } from '../../shared/protocol';
import type { BareWire } from './bare-wire';
import { bareWire } from './bare-wire';
import type { SocketClient } from './connection';
import type { Dial } from './wire';

/** A client that behaves as no page does. When it is cut off, it comes back. */
export class Pest<Client extends SocketClient> {
  readonly client: Client;
  #wire: BareWire | undefined;
  #timer: NodeJS.Timeout | undefined;

  constructor(makeClient: (dial: Dial) => Client) {
    this.client = makeClient((...args) => (this.#wire = bareWire(...args)));
  }

  /** Until `close`, sends bursts of a command and waits for no answer. */
  flood(command: Command, { burst, everyMs }: { burst: number; everyMs: number }): void {
    this.#timer = setInterval(() => {
      if (!this.client.online || this.#wire?.socket.bufferedAmount !== 0) return;
      for (let sent = 0; sent < burst; sent++) {
        this.#wire.send(this.client.nextCommandId(), command, () => {});
      }
    }, everyMs);
  }

  /** As a phone does that is locked, it first says that its page is hidden. */
  stopReading(): void {
    this.#wire?.sayHidden();
    this.#wire?.socket.pause();
  }

  close(): void {
    clearInterval(this.#timer);
    this.client.close();
  }
}
