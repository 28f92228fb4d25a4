import type { ChildProcess } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Service, ServiceOptions } from './service';
import { freePort, startService } from './service';

/** Browsers trust localhost as they do not trust a classroom's plain http, which hides what breaks. */
export const CLASSROOM_HOST = 'classroom.test';

export const CLI = fileURLToPath(new URL('../../dist/server/cli.js', import.meta.url));

export interface ServerOptions extends ServiceOptions {
  /** By default this checkout's build. */
  cli?: string;
  /** More arguments for `serve`. */
  args?: string[];
  /** By default a new folder, which `stop` removes. */
  dataDir?: string;
}

export interface RunningServer {
  /** For Node: `http://127.0.0.1:PORT`. */
  url: string;
  /** For a browser started with `launchOptions`: `http://classroom.test:PORT`. */
  browserUrl: string;
  dataDir: string;
  child(): ChildProcess;
  /** What it has printed since it last started. */
  output(): string;
  /** `kill -9`. */
  kill(): Promise<void>;
  /** Starts it again with the same port and data, after a `kill -9` if it still runs. */
  restart(): Promise<void>;
  /** SIGTERM. Resolves with the exit code. */
  stop(): Promise<number | null>;
}

/** Starts the built server on a free loopback port. */
export async function startServer(options: ServerOptions = {}): Promise<RunningServer> {
  const { cli = CLI } = options;
  if (!existsSync(cli)) throw new Error('The server is not built. Run "npm run build".');
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const dataDir = options.dataDir ?? (await mkdtemp(join(tmpdir(), 'ringleader-')));
  const serve = ['serve', '--host', '127.0.0.1', '--port', `${port}`, '--data', dataDir];
  const start = (): Promise<Service> =>
    startService([cli, ...serve, ...(options.args ?? [])], url, {
      greeting: 'is running',
      ...options,
    });
  let service = await start();

  return {
    url,
    browserUrl: `http://${CLASSROOM_HOST}:${port}`,
    dataDir,
    child: () => service.child,
    output: () => service.output(),
    async kill() {
      await service.end('SIGKILL');
    },
    async restart() {
      await service.end('SIGKILL');
      service = await start();
    },
    async stop() {
      const code = await service.end('SIGTERM');
      if (!options.dataDir) await rm(dataDir, { recursive: true, force: true });
      return code;
    },
  };
}
