import type { Socket } from 'socket.io';
import type { Farewell, Patch, View } from '../../shared/protocol';
import type { Channel } from '../host/client';

export type Connection = Socket['conn'];

export interface Packet {
  data?: string | Buffer;
}

/** Enough for a burst of acknowledgements; more means that the link cannot keep up. */
const BACKED_UP_PACKETS = 8;

/** Engine.IO has no public way to ask how much it holds for a client. */
export function unsentPackets(connection: Connection): Packet[] {
  return (connection as unknown as { writeBuffer: Packet[] }).writeBuffer;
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
    return unsentPackets(this.#socket.conn).length >= BACKED_UP_PACKETS;
  }
}
