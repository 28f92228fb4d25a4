import type { AddressInfo } from 'node:net';
import type { Logger } from 'pino';
import type { HostingOptions } from './gate';
import { Gate } from './gate';
import { isInGrace } from './host/expiry';
import type { Timings } from './host/rooms';
import { Rooms } from './host/rooms';
import { api } from './http/api';
import { createApp } from './http/app';
import { createListener, listen } from './http/listener';
import type { Pages } from './http/pages';
import type { JobWorker } from './jobs/job-thread';
import { Jobs } from './jobs/jobs';
import { localUrl } from './lan';
import type { SiteOptions } from './site';
import { Site } from './site';
import { attachSockets } from './sockets';
import type { Listing } from './store/catalog';
import { Store } from './store/store';

export interface ServerOptions extends SiteOptions, HostingOptions, Timings {
  port: number;
  data: string;
  pages: Pages;
  /** What does the searches. */
  newWorker(): JobWorker;
  log: Logger;
}

/** What the operator should be told about the data folder. */
export interface FolderNews {
  isNew: boolean;
  /** Until now, only an earlier release has served its rooms. */
  isUpgraded: boolean;
  inGrace: Listing[];
}

export interface RunningServer {
  port: number;
  news: FolderNews;
  /** Resolves, with the cause, if the database is lost. The server is then of no more use. */
  died: Promise<string>;
  close(): Promise<void>;
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { pages, log } = options;
  const store = await Store.open(options.data);
  const jobs = new Jobs([options.newWorker(), options.newWorker()]);
  const rooms = new Rooms(store, jobs, log, options);
  const gate = new Gate(rooms, options);
  const site = new Site(options);

  const app = createApp(api(rooms, gate, site, options.newWorker), pages, log);
  const http = createListener(app, log);
  const io = attachSockets(http, { gate, site, build: pages.build }, log);
  http
    .prependListener('request', site.stripBasePath)
    .prependListener('upgrade', site.stripBasePath);
  if (pages.upgrade) http.on('upgrade', pages.upgrade);

  async function close(): Promise<void> {
    const roomsClosed = rooms.close();
    const closed = io.close();
    // Whatever was acknowledged is saved, so there is no reason to wait for a sleeping phone.
    http.close();
    http.cutOff();
    await Promise.all([closed, roomsClosed, jobs.close()]);
    await store.close();
  }

  try {
    await listen(http, options.host, options.port);
    const { port } = http.address() as AddressInfo;
    await rooms.expire();
    const news = await newsOf(store);
    await store.catalog
      .noteServerAddress(options.publicUrl?.href ?? `${localUrl(options.host, port)}/`)
      .catch((err: unknown) => log.warn({ err }, 'could not note the server’s address'));
    return { port, news, died: store.died, close };
  } catch (error) {
    await close();
    throw error;
  }
}

async function newsOf({ catalog }: Store): Promise<FolderNews> {
  const isFirstStart = (await catalog.serverAddress()) === undefined;
  const rooms = await catalog.list();
  return {
    isNew: isFirstStart && rooms.length === 0,
    isUpgraded: isFirstStart && rooms.length > 0,
    inGrace: rooms.filter(isInGrace),
  };
}
