import { shapedGraph } from '../../shared/model/graph-shapes';
import { idsUpTo, starting } from '../../shared/model/scenario';
import { toRunFile } from '../../shared/referee/run';
import { forgottenOk, playStory } from '../../shared/referee/testing/stories';
import { expect, PROJECTOR, test as base } from './testing';
import { illegibleText } from './testing/legibility';

/** Puts any run on the projector, in place of the one that its room played. */
const test = base.extend({
  project: async ({ host, page }, use) => {
    const teacher = await host(undefined, { botPaceMs: 0 });
    await teacher.start();
    await teacher.roundOver();
    await teacher.press({ type: 'next' });
    const { pathname, hash } = new URL(teacher.view.projectorUrl);
    let file;
    await page.route('**/runs/*', (route) => route.fulfill({ json: file }));
    await use(async (run) => {
      const opened = file !== undefined;
      file = toRunFile(run);
      await (opened ? page.reload() : page.goto(pathname + hash));
      await page.getByRole('slider').waitFor();
    });
  },
});

test.use({ viewport: PROJECTOR });

function story(algorithm, seats, more = {}) {
  const processes = idsUpTo(seats);
  return playStory({ algorithm, processes, delay: 1, events: starting([1, 2]), ...more });
}

test('a replay can be read from the back row, with 2 to 30 seats', async ({ page, project }) => {
  const clusters = [0, 5, 10, 15].map((before) => idsUpTo(5).map((id) => before + id));
  for (const run of [
    story('bully', 2),
    forgottenOk(),
    story('raft', 5, { events: [{ at: 15, partition: [[1, 2]] }] }),
    story('hirschberg-sinclair', 8),
    story('echo', 12, { edges: shapedGraph('grid', idsUpTo(12)) }),
    story('bully-clusters', 20, { clusters }),
    story('ring-list', 30),
    story('bully', 30),
  ]) {
    await project(run);
    const { algorithm, processes } = run.world.scenario;
    const what = `${algorithm} with ${processes.length} seats`;
    for (const position of [run.records.length, run.records.length >> 1]) {
      await page.getByRole('slider').fill(`${position}`);
      for (let views = 0; views < 2; views += 1) {
        await page.keyboard.press('v');
        await expect.poll(() => page.evaluate(illegibleText, 18), what).toEqual([]);
      }
    }
    const { width, height } = await page.locator('.panes').boundingBox();
    const share = (width * height) / (PROJECTOR.width * PROJECTOR.height);
    expect(share, what).toBeGreaterThan(2 / 3);
  }
});

test('stepping hides what is to come, and the controls stay away until wanted', async ({
  page,
  project,
}) => {
  await project(forgottenOk());
  const [main, scrubber] = [page.getByRole('main'), page.getByRole('slider')];
  const toolbar = page.getByRole('group', { name: 'Presenter’s controls' });
  await expect(main).toContainText('Step 1.');
  for (let step = 1; step < 5; step += 1) await page.keyboard.press('PageDown');
  await expect(main).toContainText(/Step 5, the only mistake.*did not answer P3/);
  await expect(main).not.toContainText(/elected|messages|Coordinator|named itself|two leaders/);
  await expect(toolbar).toHaveCSS('opacity', '0');
  await page.keyboard.press('End');
  await expect(main).toContainText('P4 elected · 13 messages');
  await expect(toolbar).toHaveCSS('opacity', '0');

  await page.keyboard.press('Tab');
  await expect(toolbar).toHaveCSS('opacity', '1');
  const speed = page.getByRole('combobox', { name: 'Speed' });
  await speed.focus();
  await speed.selectOption('2×');
  await page.keyboard.press('Home');
  for (const key of ['PageDown', 'ArrowDown', 'ArrowRight']) await page.keyboard.press(key);
  await expect(scrubber).toHaveValue('3');
  await expect(speed).toHaveValue('2');
});
