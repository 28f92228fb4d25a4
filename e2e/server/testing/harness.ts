import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pino } from 'pino';
import { io } from 'socket.io-client';
import { onTestFinished } from 'vitest';
import { closeAll, hostRoom, joinStudents } from '../../support/socket-client';
import { until } from '../../support/until';
import { builtPages } from '../../../server/http/pages';
import { sameThread } from '../../../server/jobs/same-thread';
import type { ServerOptions } from '../../../server/server';
import { startServer } from '../../../server/server';
import { scratchFolder } from '../../../server/testing/data-folder';

export * from '../../../server/testing/data-folder';

export const DAY_MS = 86_400_000;
export const LESSON = { lesson: 'coordinator-crashed' };
export const SCRIPT =
  'console.log("a script that is long enough to be worth compressing");\n'.repeat(50);

/** The real page with one script, so that these tests need no build. */
function clientFolder() {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'assets'));
  writeFileSync(join(folder, 'index.html'), readFileSync('client/index.html'));
  writeFileSync(join(folder, 'assets', 'index-abc123.js'), SCRIPT);
  return folder;
}

/** A server in this process, on loopback. It is closed when the test ends. */
export async function testServer(options: Partial<ServerOptions> = {}) {
  const data = options.data ?? scratchFolder();
  const logs: Record<string, unknown>[] = [];
  const settings = {
    port: 0,
    host: '127.0.0.1',
    trustProxy: 0,
    tickMs: 3,
    newWorker: sameThread,
    expiryMs: 30 * DAY_MS,
    idleMs: DAY_MS,
    sweepMs: DAY_MS / 24,
    pages: builtPages(clientFolder(), options.publicUrl?.pathname ?? '/'),
    log: pino({ level: 'debug' }, { write: (line) => logs.push(JSON.parse(line)) }),
    ...options,
    data,
  };
  let running: Awaited<ReturnType<typeof startServer>> | undefined = await startServer(settings);
  const { port } = running;
  const url = `http://127.0.0.1:${port}`;

  async function stop() {
    await running?.close();
    running = undefined;
  }
  onTestFinished(stop);

  return {
    url,
    port,
    data,
    logs,
    stop,
    news: () => running.news,
    async restart(changes: Partial<ServerOptions> = {}) {
      await stop();
      running = await startServer({ ...settings, ...changes, port });
      // The first request may meet a kept connection that the old server has closed.
      await until('it answers', () => fetch(`${url}/healthz`).catch(() => undefined));
    },
    errors: () => logs.filter(({ level }) => Number(level) >= 50),
    logged: (message: string) => logs.filter(({ msg }) => msg === message),
    request: (path: string, { token, headers, ...init }: RequestInit & { token?: string } = {}) =>
      fetch(`${url}${path}`, {
        ...init,
        headers: {
          ...(token && { authorization: `Bearer ${token}` }),
          ...headers,
        },
      }),
  };
}

export function closedAfterTest<Client extends { close(): void }>(client: Client) {
  onTestFinished(() => closeAll(client));
  return client;
}

/** A room in the lobby, whose students move only when told to and are never hurried. */
export async function classOf(
  server: { url: string },
  size: number,
  plan: object = LESSON,
  settings = {},
) {
  const teacher = closedAfterTest(
    await hostRoom(server.url, plan, {
      idleSeconds: null,
      botPaceMs: 0,
      tableSize: Math.max(2, size || 5),
      ...settings,
    }),
  );
  const students = (await joinStudents(teacher, size)).map(closedAfterTest);
  return { teacher, students, code: teacher.code, token: teacher.destination.credentials.token };
}

/** Starts a round, and finds the student who has the first move. */
export async function begin({ teacher, students }: Awaited<ReturnType<typeof classOf>>) {
  await teacher.start();
  return until('someone may move', () => students.find((student) => student.turn));
}

export async function playRound({ teacher, students }: Awaited<ReturnType<typeof classOf>>) {
  students.forEach((student) => student.play());
  await teacher.start();
  return teacher.roundOver();
}

/** A bare socket, for saying what no page would. */
export function rawSocket(server: { url: string }, room: unknown, auth: object, options = {}) {
  return closedAfterTest(
    io(server.url, {
      query: { room },
      auth,
      transports: ['websocket'],
      forceNew: true,
      reconnection: false,
      ...options,
    }),
  );
}

/** `admitted`, or why not. */
export function handshake(socket: ReturnType<typeof rawSocket>) {
  return new Promise<string>((resolve) => {
    socket.once('view', () => resolve('admitted'));
    socket.once('connect_error', (error) => resolve(error.message));
  });
}
