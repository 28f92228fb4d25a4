import { toRunFile } from '../../shared/referee/run';
import { forgottenOk } from '../../shared/referee/testing/stories';
import { Debrief } from '../driver/debrief';
import { button, expect, test } from './testing';

const STORY = toRunFile(forgottenOk());

async function open(page, content) {
  await page.goto('run');
  const buffer = Buffer.from(JSON.stringify(content));
  await page.getByLabel('Run file').setInputFiles({ name: 'ours.json', mimeType: '', buffer });
}

test('Back after playing on returns to the file', async ({ page }) => {
  await open(page, STORY);
  await button(page, 'Play on from here').click();
  await expect(page).toHaveURL(/explore\/practise/);
  await page.goBack();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('ours.json');
  expect(await new Debrief(page).read()).toMatch(/^Step 5\b/);
});

test('a large run shows its outcome, and its replay on request', async ({ page }) => {
  // No steps, but the debrief would complete the run by the rules.
  const processes = Array.from({ length: 500 }, (_, index) => index + 1);
  const scenario = { algorithm: 'bully', processes, events: [{ at: 0, start: 1 }] };
  await open(page, { ...STORY, scenario, steps: [] });
  await expect(page.getByRole('status')).toContainText('Unfinished · steps: 0');

  const refused = Array(21_000).fill({ ...STORY.steps[0], sends: [] });
  await open(page, { ...STORY, mode: 'guided', steps: refused });
  await expect(page.getByRole('status')).toContainText('steps: 21000');
  await button(page, 'Replay it anyway').click();
  await expect(page.getByRole('slider')).toBeVisible();
});
