import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { test as base, expect } from '@playwright/test';
import type { RunningServer, ServerOptions } from './server';
import { startServer } from './server';

export { expect };

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

/** Every test has a server of its own, and `baseURL` leads to it in every browser context. */
export const test = base.extend<{ serverOptions: ServerOptions; server: RunningServer }>({
  serverOptions: [{}, { option: true }],
  server: async ({ serverOptions }, use, testInfo) => {
    const server = await startServer(serverOptions);
    await use(server);
    if (testInfo.status !== testInfo.expectedStatus) {
      await testInfo.attach('server output', { body: server.output() });
    }
    await server.stop();
  },
  baseURL: ({ server }, use) => use(server.browserUrl),
});

/** Colours caught in the middle of a transition would be judged for a contrast that nobody sees. */
async function finishTransitions(page: Page): Promise<void> {
  await page.evaluate(() => {
    for (const animation of document.getAnimations()) {
      if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
    }
  });
}

/** Fails if axe finds a WCAG 2.2 AA violation on the page as it is now, in light or in dark. */
export async function expectAccessible(page: Page): Promise<void> {
  const wasDark = await page.evaluate(() => matchMedia('(prefers-color-scheme: dark)').matches);
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme });
    await finishTransitions(page);
    const { violations } = await new AxeBuilder({ page }).withTags(WCAG_22_AA).analyze();
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map(({ target, failureSummary }) => `${id} at ${target.join(' ')}: ${failureSummary}`),
    );
    expect(found, `accessibility violations in ${colorScheme} mode`).toEqual([]);
  }
  await page.emulateMedia({ colorScheme: wasDark ? 'dark' : 'light' });
}
