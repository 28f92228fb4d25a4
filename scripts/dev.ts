// `npm run dev`: the real server, with Vite giving out the pages and updating them as they change.
import { readFile } from 'node:fs/promises';
import { Server } from 'node:http';
import { Command } from 'commander';
import { Router } from 'express';
import { createServer } from 'vite';
import type { ServeFlags } from '../server/commands/flags';
import { serveFlags } from '../server/commands/flags';
import { fillIn, inlineScriptsOf } from '../server/http/pages';
import { sameThread } from '../server/jobs/same-thread';
import { reportingToOperator } from '../server/operator-error';
import { serve } from '../server/commands/run-server';

const BUILD = 'dev';

const command = new Command('npm run dev --');
for (const flag of serveFlags()) command.addOption(flag);
// Vite gives out source files, so other devices are let in only on request.
command.setOptionValueWithSource('host', '127.0.0.1', 'default');
const flags = command.parse().opts<ServeFlags>();

// Never listens: the game's server hands it Vite's WebSocket, so that one port serves all.
const hmrServer = new Server();
const vite = await createServer({
  appType: 'custom',
  base: '/',
  server: { middlewareMode: true, hmr: { server: hmrServer } },
});

const pages = Router().use(vite.middlewares, async (request, response) => {
  const html = await readFile('client/index.html', 'utf8');
  response.send(fillIn(await vite.transformIndexHtml(request.url, html), '/', BUILD));
});

const inlineScripts = inlineScriptsOf(await readFile('client/index.html', 'utf8'));

await reportingToOperator(() =>
  serve(flags, {
    newWorker: sameThread,
    pages: {
      build: BUILD,
      serve: pages,
      inlineScripts,
      upgrade: (...upgrade) => hmrServer.emit('upgrade', ...upgrade),
    },
  }),
);
await vite.close();
