import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Command } from '../../shared/protocol';
import { bareWire } from '../support/bare-wire';
import { freePort, startService } from '../support/service';
import { closeAll, SocketClient } from '../support/socket-client';
import { askProbe, PROBE } from './ask-probe';
import type { Subject } from './subject';

const RELAY = fileURLToPath(new URL('relay.js', import.meta.url));

/** About the size of a lesson's average move. */
const MOVE: Command = {
  type: 'move',
  task: 'r0123456789abcdef0123',
  input: 10,
  answer: { sends: [{ to: 3, kind: 'election' }] },
};

/** A relay, with clients who always have a move ready. */
export async function startRelay(
  students: number,
  tableSize: number,
  sort: 'bare' | 'committing' = 'bare',
): Promise<Subject> {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const folder = mkdtempSync(join(tmpdir(), 'ringleader-bench-'));
  const file = sort === 'committing' ? [join(folder, 'relay.db')] : [];
  const relay = await startService([RELAY, `${port}`, ...file], url, { preload: PROBE });
  const emptyMemory = await askProbe(relay.child, 'memory');

  const credentials = { role: 'student', token: '' } as const;
  const clients = Array.from({ length: students }, (_, index) => {
    const code = `table${Math.floor(index / tableSize)}`;
    return new SocketClient({ url, code, credentials }, bareWire);
  });
  for (const client of clients) await client.sees('the relay answers', () => true);

  return {
    name: `${sort} relay`,
    students,
    url,
    server: relay.child,
    emptyMemory,
    async play(pace, seconds) {
      const tookMs: number[] = [];
      let playing = true;
      setTimeout(() => {
        playing = false;
        pace.stop();
      }, seconds * 1000);

      async function keepMoving(client: SocketClient): Promise<void> {
        while (playing) {
          if (pace.wait) await pace.wait();
          if (!playing) return;
          const sentAt = performance.now();
          await client.send(MOVE);
          tookMs.push(performance.now() - sentAt);
        }
      }
      await Promise.all(clients.map(keepMoving));
      return tookMs;
    },
    async close() {
      closeAll(...clients);
      await relay.end('SIGTERM');
      rmSync(folder, { recursive: true });
      return 0;
    },
  };
}
