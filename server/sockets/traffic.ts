import type { Socket } from 'socket.io';
import { SERVER_LIMITS } from '../limits';

interface Packet {
  data?: string | Buffer;
}

/** Counts one connection's packets. Even refusing one costs, so a flood closes the connection. */
export class Traffic {
  heardAt = performance.now();
  unsentPackets = 0;
  #unsentBytes = 0;
  #packetsThisSecond = 0;
  #secondEndsAt = 0;

  constructor(connection: Socket['conn'], onFlood: () => void) {
    connection.on('packetCreate', ({ data }: Packet) => {
      this.unsentPackets += 1;
      this.#unsentBytes += data?.length ?? 0;
    });
    connection.on('flush', () => (this.unsentPackets = this.#unsentBytes = 0));
    connection.on('packet', (packet: Packet) => {
      if (this.#isWithinLimits(packet)) return;
      onFlood();
      const isWebSocket = connection.transport.name === 'websocket' && !connection.upgraded;
      connection.close(true);
      // A WebSocket that is only closed goes on being read until its peer agrees.
      if (isWebSocket) connection.request.socket.destroy();
    });
    // Leaving is a sign of life too, unless the link just fell silent.
    connection.prependOnceListener('close', (reason: string) => {
      if (reason !== 'ping timeout') this.heardAt = performance.now();
    });
  }

  #isWithinLimits({ data }: Packet): boolean {
    this.heardAt = performance.now();
    if (this.heardAt > this.#secondEndsAt) {
      this.#secondEndsAt = this.heardAt + 1_000;
      this.#packetsThisSecond = 0;
    }
    this.#packetsThisSecond += Math.max(1, (data?.length ?? 0) / 1_000);
    return (
      this.#packetsThisSecond <= SERVER_LIMITS.packetsPerSecond &&
      this.unsentPackets <= SERVER_LIMITS.unreadPackets &&
      this.#unsentBytes <= SERVER_LIMITS.unreadBytes
    );
  }
}
