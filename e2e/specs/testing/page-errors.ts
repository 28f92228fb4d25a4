import { test as base, expect } from '@playwright/test';
import { watchForPageErrors } from '../../support/page-errors';

/** Of the one test that this worker is running. */
const errors = [];

/** An uncaught error fails the test, on whichever page, tab or device it is thrown. */
export const test = base.extend({
  browser: [
    ({ browser }, use) => {
      watchForPageErrors(browser, errors);
      return use(browser);
    },
    { scope: 'worker' },
  ],

  noPageErrors: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern
    async ({}, use) => {
      await use();
      expect(errors.splice(0), 'uncaught errors in the pages').toEqual([]);
    },
    { auto: true },
  ],
});
