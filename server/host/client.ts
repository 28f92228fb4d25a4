import type { Socket } from 'socket.io';
import type { Language } from '../../shared/model/language';
import type { ClientEvents, Farewell, JoinLink, ServerEvents, View } from '../../shared/protocol';

export type Identity =
  | { role: 'student'; tokenHash: string; language?: Language }
  | {
      role: 'teacher';
      joinLinks: JoinLink[];
      projectorUrl: string;
      assistantUrl: string;
      onProjector?: boolean;
    }
  | { role: 'projector'; joinLinks: JoinLink[] };

/** A burst of acknowledgements has fewer packets; more mean that the link cannot keep up. */
const BACKED_UP_PACKETS = 8;

/** One page's connection to a room. */
export class Client {
  /** A copy of the view that the page has. */
  shown: View | undefined;
  /** More of that view may have changed than its tasks. */
  isStale = true;
  /** The page has said that it is not on the screen. */
  isHidden = false;

  constructor(
    readonly identity: Identity,
    readonly socket: Socket<ClientEvents, ServerEvents>,
    /** `heardAt` is when its last packet came, by `performance.now()`. */
    readonly traffic: { heardAt: number; unsentPackets: number },
  ) {}

  get isBackedUp(): boolean {
    return this.traffic.unsentPackets >= BACKED_UP_PACKETS;
  }

  /** The student only looks on at a table, so nobody waits for their view. */
  get isWatching(): boolean {
    const [task] = this.shown?.role === 'student' ? this.shown.tasks : [];
    return task?.kind === 'play' && task.scene !== undefined;
  }

  /** With no farewell, the page connects again. */
  close(farewell?: Farewell): void {
    if (!farewell) return void this.socket.conn.close();
    this.socket.emit('farewell', farewell);
    this.socket.disconnect(true);
  }
}
