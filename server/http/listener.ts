import { once } from 'node:events';
import type { RequestListener, Server } from 'node:http';
import { createServer, IncomingMessage } from 'node:http';
import type { Logger } from 'pino';
import { messageOf, OperatorError } from '../operator-error';

/** Room for a whole hall to connect in the same second. */
const CONNECTION_BACKLOG = 4_096;
/** Longer than proxies keep an idle connection, so that they never reuse one as it closes. */
const KEEP_ALIVE_MS = 75_000;
/** For the database, and Node itself. */
const FILES_KEPT_FREE = 64;
const FILES_FOR_SEVERAL_HALLS = 4_096;

/** Node gives any request that offers an upgrade, as `curl --http2` does, to the WebSocket server. */
class Request extends IncomingMessage {
  get upgrade(): boolean {
    return this.headers.upgrade?.toLowerCase() === 'websocket';
  }

  set upgrade(_offered: boolean) {}
}

export function createListener(app: RequestListener, log: Logger): Server {
  const http = createServer({ keepAliveTimeout: KEEP_ALIVE_MS, IncomingMessage: Request }, app);
  // Windows has no such limit, and elsewhere Node has already raised it as far as it may.
  const report = process.report.getReport() as { userLimits?: { open_files: { soft: unknown } } };
  const openFiles = Number(report.userLimits?.open_files.soft);
  if (openFiles) stayWithin(openFiles, http, log);
  return http;
}

/** A browser keeps up to six idle connections after loading a page. It may not when they run short. */
function stayWithin(openFiles: number, http: Server, log: Logger): void {
  const advice = 'raise it with "ulimit -n", or LimitNOFILE in a service unit';
  if (openFiles < FILES_FOR_SEVERAL_HALLS) {
    log.warn({ openFiles }, `the limit on open files is low: ${advice}`);
  }
  http.maxConnections = openFiles - FILES_KEPT_FREE;
  let open = 0;
  http.on('connection', (connection) => {
    open += 1;
    connection.once('close', () => (open -= 1));
  });
  http.prependListener('request', (_request, response) => {
    if (open > http.maxConnections / 3) response.setHeader('Connection', 'close');
  });
  let loggedAt = -Infinity;
  http.on('drop', () => {
    if (performance.now() - loggedAt < 60_000) return;
    loggedAt = performance.now();
    log.error({ openFiles }, `connections were refused at the limit on open files: ${advice}`);
  });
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
