import { toRunFile } from '../../shared/referee/run';
import { timelineOf } from '../../shared/referee/timeline';
import { faultyRuns, SHIPPED_RUNS } from '../../shared/drawing/testing/runs';
import { Debrief } from '../driver/debrief';
import { expect, test } from './testing';

const ALL = [...SHIPPED_RUNS, ...faultyRuns(100)];
const SAMPLE = /raft-same-cut|puzzle split-brain|example echo-competing|faults 0$/;

/** Runs in the page, where a step costs no round trip. Gives the step that was told after each click. */
async function clickThrough(next, length) {
  const told = [];
  for (let clicks = 0; clicks < length; clicks += 1) {
    next.click();
    await new Promise((resolve) => setTimeout(resolve));
    const explanation = document.querySelector('[aria-label=Explanation]').textContent;
    told.push(Number(/Step (\d+)/.exec(explanation)?.[1]));
  }
  return told;
}

async function expectToPlayToTheEnd(page, runs) {
  const debrief = new Debrief(page);
  await page.goto('run');
  for (const [name, play] of runs) {
    const run = play();
    const { rows, table, correct, diverges } = timelineOf(run);
    const buffer = Buffer.from(JSON.stringify(toRunFile(run)));
    await page.getByLabel('Run file').setInputFiles({ name, mimeType: '', buffer });
    await expect(page.getByRole('heading', { level: 1 })).toContainText(name);

    for (const view of ['Diagram', 'Network']) {
      await debrief.show(view);
      await debrief.seek(0);
      const told = await debrief.button('Next step').evaluate(clickThrough, rows.length);
      expect(told, `${name}, ${view}`).toEqual(rows.map((_row, index) => index + 1));
    }
    const { processes, total } = (diverges ? table : correct).world;
    await expect(debrief.captions.first(), name).toContainText(`· ${total} message`);
    const described = await page.getByRole('figure').locator('desc').first().textContent();
    expect(described.match(/(?<=names P)\d+/g) ?? [], name).toEqual(
      processes.flatMap(({ up, leader }) => (up && leader !== null ? `${leader}` : [])),
    );
  }
}

test('runs with cuts, heals and slips play to their end in both views', async ({ page }) => {
  const sample = ALL.filter(([name]) => SAMPLE.test(name));
  expect(sample).toHaveLength(4);
  await expectToPlayToTheEnd(page, sample);
});

for (const sort of ['lesson', 'example', 'puzzle', 'faults']) {
  test(`every run plays to its end in both views: ${sort}`, { tag: '@release' }, ({ page }) => {
    test.slow();
    return expectToPlayToTheEnd(
      page,
      ALL.filter(([name]) => name.startsWith(sort)),
    );
  });
}

test(
  'meant to fail: an uncaught error on another device',
  { tag: '@release' },
  async ({ browser }) => {
    test.fail();
    const device = await browser.newContext();
    const tab = await device.newPage();
    await Promise.all([
      device.waitForEvent('weberror'),
      tab.setContent('<script>fault()</script>'),
    ]);
    await device.close();
  },
);
