import { once } from 'node:events';
import type { RequestListener, Server } from 'node:http';
import { createServer, IncomingMessage } from 'node:http';
import type { Logger } from 'pino';
import { messageOf, OperatorError } from '../operator-error';

/** Room for a whole hall to connect in the same second. */
const CONNECTION_BACKLOG = 4_096;
/** Longer than proxies keep an idle connection, so that they never reuse one as it closes. */
const KEEP_ALIVE_MS = 75_000;
/** The database and Node itself need open files too. */
const FILES_KEPT_FREE = 64;
const FILES_FOR_SEVERAL_HALLS = 4_096;

/** Node gives any request that offers an upgrade, as `curl --http2` does, to the WebSocket server. */
class Request extends IncomingMessage {
  get upgrade(): boolean {
    return this.headers.upgrade?.toLowerCase() === 'websocket';
  }

  set upgrade(_offered: boolean) {}
}

/** `cutOff` ends every connection, WebSockets included. */
export function createListener(app: RequestListener, log: Logger): Server & { cutOff(): void } {
  const http = createServer({ keepAliveTimeout: KEEP_ALIVE_MS, IncomingMessage: Request }, app);
  const open = new Set<{ destroy(): void }>();
  http.on('connection', (socket) => open.add(socket.once('close', () => open.delete(socket))));

  const openFiles = limitOnOpenFiles();
  const advice = 'raise it with "ulimit -n", or LimitNOFILE in a service unit';
  if (openFiles < FILES_FOR_SEVERAL_HALLS) {
    log.warn({ openFiles }, `the limit on open files is low: ${advice}`);
  }
  http.maxConnections = openFiles - FILES_KEPT_FREE;
  // A browser would keep up to six idle connections after loading a page.
  http.prependListener('request', (_request, response) => {
    if (open.size > http.maxConnections / 3) response.setHeader('Connection', 'close');
  });
  let loggedAt = -Infinity;
  http.on('drop', () => {
    if (performance.now() - loggedAt < 60_000) return;
    loggedAt = performance.now();
    log.error({ openFiles }, `connections were refused at the limit on open files: ${advice}`);
  });
  return Object.assign(http, { cutOff: () => open.forEach((socket) => socket.destroy()) });
}

/** Windows has no such limit, and elsewhere Node has already raised it as far as it may. */
function limitOnOpenFiles(): number {
  const report = process.report.getReport() as { userLimits?: { open_files: { soft: unknown } } };
  return Number(report.userLimits?.open_files.soft) || Infinity;
}

export async function listen(http: Server, host: string, port: number): Promise<void> {
  try {
    await once(http.listen({ port, host, backlog: CONNECTION_BACKLOG }), 'listening');
  } catch (error) {
    throw new OperatorError(
      (error as NodeJS.ErrnoException).code === 'EADDRINUSE'
        ? `port ${port} is already in use. Choose another with --port.`
        : `cannot listen on ${host}, port ${port} (${messageOf(error)}). Check --host and --port.`,
    );
  }
}
