import type { Socket } from 'socket.io';
import type { Farewell, Patch, View } from '../../shared/protocol';
import type { Channel } from '../host/client';
import { SERVER_LIMITS } from '../limits';

type Connection = Socket['conn'];

/** Enough for a burst of acknowledgements; more means that the link cannot keep up. */
const BACKED_UP_PACKETS = 8;

/** Engine.IO has no public way to ask how much it holds for a client. */
function unsentPackets(connection: Connection): number {
  return (connection as unknown as { writeBuffer: unknown[] }).writeBuffer.length;
}

export class SocketChannel implements Channel {
  readonly #socket: Socket;

  constructor(socket: Socket) {
    this.#socket = socket;
  }

  view(view: View): void {
    this.#socket.emit('view', view);
  }

  patch(patch: Patch): void {
    this.#socket.emit('patch', patch);
  }

  close(farewell?: Farewell): void {
    if (!farewell) return void this.#socket.conn.close();
    this.#socket.emit('farewell', farewell);
    this.#socket.disconnect(true);
  }

  isBackedUp(): boolean {
    return unsentPackets(this.#socket.conn) >= BACKED_UP_PACKETS;
  }
}

/** Even refusing a packet takes time and memory, so a client that floods or never reads is cut off. */
export function cutOffIfFlooding(connection: Connection, onFlood: () => void): void {
  let secondEndsAt = 0;
  let packets = 0;
  connection.on('data', (data: string | Buffer) => {
    const now = performance.now();
    if (now > secondEndsAt) {
      secondEndsAt = now + 1_000;
      packets = 0;
    }
    packets += Math.max(1, data.length / 1_000);
    const unread = unsentPackets(connection);
    if (packets <= SERVER_LIMITS.packetsPerSecond && unread <= SERVER_LIMITS.unreadPackets) return;
    onFlood();
    connection.close(true);
    // A WebSocket that is only closed goes on being read until its peer agrees.
    connection.request.socket.destroy();
  });
}
