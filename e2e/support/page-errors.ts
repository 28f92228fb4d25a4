import type { Browser } from '@playwright/test';

/**
 * Collects the uncaught errors of every page that the browser opens from now on. One often shows
 * only as a screen that never comes, or not at all.
 */
export function watchForPageErrors(browser: Browser, errors: string[]): void {
  browser.on('context', (context) => {
    context.on('weberror', (uncaught) => {
      const { stack, message } = uncaught.error();
      errors.push(`${uncaught.page()?.url()}: ${stack || message}`);
    });
  });
}
