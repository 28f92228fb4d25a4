import type { Socket } from 'socket.io';
import type { Farewell, Patch, View } from '../../shared/protocol';
import type { Client, Identity } from '../host/client';
import type { Traffic } from './traffic';

/** Enough for a burst of acknowledgements; more means that the link cannot keep up. */
const BACKED_UP_PACKETS = 8;

export class SocketClient implements Client {
  shown: View | undefined;

  constructor(
    readonly identity: Identity,
    private readonly socket: Socket,
    private readonly traffic: Traffic,
  ) {}

  get heardAt(): number {
    return this.traffic.heardAt;
  }

  get isBackedUp(): boolean {
    return this.traffic.unsentPackets >= BACKED_UP_PACKETS;
  }

  sendView(view: View): void {
    this.socket.emit('view', view);
  }

  sendPatch(patch: Patch): void {
    this.socket.emit('patch', patch);
  }

  close(farewell?: Farewell): void {
    if (!farewell) return void this.socket.conn.close();
    this.socket.emit('farewell', farewell);
    this.socket.disconnect(true);
  }
}
