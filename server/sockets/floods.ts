import { SERVER_LIMITS } from '../limits';
import type { Connection, Packet } from './channel';
import { unsentPackets } from './channel';

function hasLeftTooMuchUnread(connection: Connection): boolean {
  const unread = unsentPackets(connection);
  const bytes = unread.reduce((sum, { data }) => sum + (data?.length ?? 0), 0);
  return unread.length > SERVER_LIMITS.unreadPackets || bytes > SERVER_LIMITS.unreadBytes;
}

/** Even refusing a packet takes time and memory, so a client that floods or never reads is cut off. */
export function cutOffIfFlooding(connection: Connection, onFlood: () => void): void {
  let secondEndsAt = 0;
  let packets = 0;

  connection.on('packet', ({ data }: Packet) => {
    const now = performance.now();
    if (now > secondEndsAt) {
      secondEndsAt = now + 1_000;
      packets = 0;
    }
    packets += Math.max(1, (data?.length ?? 0) / 1_000);
    if (packets <= SERVER_LIMITS.packetsPerSecond && !hasLeftTooMuchUnread(connection)) return;
    onFlood();
    const { socket: webSocket } = connection.transport as { socket?: { terminate(): void } };
    connection.close(true);
    // A WebSocket that is only closed goes on being read until its peer agrees.
    webSocket?.terminate();
  });
}
