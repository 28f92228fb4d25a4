import { readFile } from 'node:fs/promises';
import { button, expect, expectAccessible, test } from './testing';

test('the explorer’s set-up becomes a worksheet that fits A4 and Letter', async ({ page }) => {
  await page.goto('explore');
  await button(page, 'Make a worksheet').click();
  await page.getByLabel('Versions').fill('3');
  await page.getByLabel('Seed').fill('7');
  await expectAccessible(page);
  const download = page.waitForEvent('download');
  await button(page, 'Download').click();
  const html = await readFile(await (await download).path(), 'utf8');
  await expect(page.getByText('Open the file and print it.')).toBeVisible();

  await page.goto('about:blank');
  await page.setContent(html);
  await expect(page.locator('header b')).toHaveText([
    ...[1, 2, 3].map((number) => `Version ${number}`),
    ...[1, 2, 3].map((number) => `Key to version ${number} (seed 7)`),
  ]);
  for (const format of ['A4', 'Letter']) {
    const pdf = await page.pdf({ format });
    expect(pdf.toString('latin1').match(/\/Type \/Page\b/g), format).toHaveLength(6);
  }
});
