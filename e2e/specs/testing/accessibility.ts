import { expect } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

/** Dark mode changes nothing but colours, so only the rules that read them run a second time. */
const RULES = {
  light: { type: 'tag', values: WCAG_22_AA },
  dark: { type: 'rule', values: ['color-contrast', 'link-in-text-block'] },
};

/** Runs in the page. */
async function findViolations(runOnly) {
  // Colours caught in the middle of a transition would be judged for a contrast that nobody sees.
  for (const animation of document.getAnimations()) {
    if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
  }
  const { violations } = await window.axe.run({ runOnly, resultTypes: ['violations'] });
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} at ${target.join(' ')}: ${failureSummary}`),
  );
}

/** Fails if axe finds a WCAG 2.2 AA violation on the page as it is now, in light or in dark. */
export async function expectAccessible(page) {
  const { hasAxe, wasDark } = await page.evaluate(() => ({
    hasAxe: 'axe' in window,
    wasDark: matchMedia('(prefers-color-scheme: dark)').matches,
  }));
  if (!hasAxe) await page.evaluate(`${AXE}; undefined`);
  for (const colorScheme of wasDark ? ['light', 'dark'] : ['dark', 'light']) {
    await page.emulateMedia({ colorScheme });
    const found = await page.evaluate(findViolations, RULES[colorScheme]);
    expect(found, `accessibility violations in ${colorScheme} mode`).toEqual([]);
  }
}
