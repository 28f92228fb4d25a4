import { startServer } from '../../support/server';
import { test as base } from './page-errors';

/**
 * `server` is shared by the tests of a worker, and `baseURL` leads to it in every browser context.
 * A test may kill and restart it. With `test.use({ serverOptions })` a test gets one of its own.
 */
export const test = base.extend({
  serverOptions: [undefined, { option: true }],

  sharedServer: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern
    async ({}, use) => {
      let server;
      await use(async () => {
        server ??= await startServer();
        const { exitCode, signalCode } = server.child();
        if (exitCode !== null || signalCode !== null) await server.restart();
        return server;
      });
      await server?.stop();
    },
    { scope: 'worker' },
  ],

  server: async ({ serverOptions, sharedServer }, use, testInfo) => {
    const server = await (serverOptions ? startServer(serverOptions) : sharedServer());
    await use(server);
    if (testInfo.status !== testInfo.expectedStatus) {
      await testInfo.attach('server output', { body: server.output() });
    }
    if (serverOptions) await server.stop();
  },

  baseURL: ({ server }, use) => use(server.browserUrl),
});
