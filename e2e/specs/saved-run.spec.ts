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

test('a large file shows its beginning and its outcome, and the rest on request', async ({
  page,
}) => {
  const refused = Array(16_000).fill({ ...STORY.steps[0], sends: [] });
  await open(page, { ...STORY, mode: 'guided', steps: refused });
  const notice = page.getByText('first 15000 of its 16000 steps');
  await expect(notice).toContainText(/unfinished|not finished/i);
  await page.getByRole('button', { name: 'Show all' }).click();
  await expect(notice).toBeHidden();
});
