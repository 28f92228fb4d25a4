import { readFile } from 'node:fs/promises';
import { button, expect, expectAccessible, test } from './testing';
import { CourseBuilder } from './testing/course-builder';

async function makeWorksheet(page) {
  await button(page, 'Make the versions').click();
  const files = [];
  for (const name of ['Download the sheets', 'Download the key']) {
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      button(page, name).click(),
    ]);
    files.push(await readFile(await download.path(), 'utf8'));
  }
  return files;
}

async function pagesOn(page, format) {
  return (await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g).length;
}

test('the explorer’s set-up becomes sheets and a key that fit A4 and Letter', async ({ page }) => {
  await page.goto('explore');
  await button(page, 'Make a worksheet').click();
  await page.getByLabel('Versions').fill('3');
  await page.getByLabel('Seed').fill('7');
  const [sheets, key] = await makeWorksheet(page);
  await expectAccessible(page);

  await page.goto('about:blank');
  for (const [html, heading] of [
    [sheets, (number) => `Version ${number}`],
    [key, (number) => `Key to version ${number} (seed 7)`],
  ]) {
    await page.setContent(html);
    await expect(page.locator('header b')).toHaveText([1, 2, 3].map(heading));
    for (const format of ['A4', 'Letter']) expect(await pagesOn(page, format), format).toBe(3);
  }
});

test('puzzles make no worksheet, and a tall first round begins on page 1', async ({ page }) => {
  await page.goto('teach');
  const builder = await CourseBuilder.open(page);
  await builder.name('Week 7');
  await builder.addPuzzle('two-crowns');
  await builder.button('Make a worksheet').click();
  await expect(page.getByText('This course has nothing to print')).toBeVisible();
  await page.keyboard.press('Escape');

  const questions = ['winner', 'messages', 'ticks', 'outcomes', 'next', 'mistake'];
  await builder.addLesson('raft-no-majority', { questions });
  await builder.button('Make a worksheet').click();
  const [sheets] = await makeWorksheet(page);
  await page.goto('about:blank');
  await page.setContent(sheets);
  // The round is taller than a page. If it moved whole, the heading would have a third to itself.
  expect(await pagesOn(page, 'Letter')).toBe(2);
});
