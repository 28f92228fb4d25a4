import type { AddressInfo } from 'node:net';
import type { Logger } from 'pino';
import { Gate } from './gate';
import type { Timings } from './host/rooms';
import { Rooms } from './host/rooms';
import { api } from './http/api';
import { createApp } from './http/app';
import { createListener, listen } from './http/listener';
import type { Pages } from './http/pages';
import type { SiteOptions } from './site';
import { Site } from './site';
import { attachSockets } from './sockets';
import { Store } from './store/store';

export interface ServerOptions extends SiteOptions, Timings {
  port: number;
  data: string;
  hostKey?: string;
  pages: Pages;
  log: Logger;
}

export interface RunningServer {
  port: number;
  close(): Promise<void>;
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { pages, log } = options;
  const store = await Store.open(options.data);
  const rooms = new Rooms(store, log, options);
  const gate = new Gate(rooms, options.hostKey);
  const site = new Site(options);

  const app = createApp(api(rooms, gate, site), pages, log);
  const http = createListener(app, log);
  const io = attachSockets(http, { gate, site, build: pages.build }, log);
  http
    .prependListener('request', site.stripBasePath)
    .prependListener('upgrade', site.stripBasePath);
  if (pages.upgrade) http.on('upgrade', pages.upgrade);

  async function close(): Promise<void> {
    rooms.close();
    const closed = io.close();
    // Whatever was acknowledged is saved, so there is no reason to wait for a sleeping phone.
    http.close();
    http.cutOff();
    await closed;
    await store.close();
  }

  try {
    await listen(http, options.host, options.port);
    await rooms.expire();
  } catch (error) {
    await close();
    throw error;
  }
  return { port: (http.address() as AddressInfo).port, close };
}
