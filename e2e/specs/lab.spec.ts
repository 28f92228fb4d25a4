import { execFileSync } from 'node:child_process';
import { button, expect, expectAccessible, PHONE, test } from './testing';

const region = (page, name) => page.getByRole('region', { name, exact: true });

/** With the refinement off first, and on last. */
const figures = (page, metric) => region(page, metric).getByRole('definition');

function printed(name, seed) {
  const words = ['dist/server/cli.js', 'lab', name, '--json', '--seed', `${seed}`];
  const { off, on } = JSON.parse(execFileSync(process.execPath, words, { encoding: 'utf8' }));
  return [off, on].map((figure) => figure.toLocaleString('en', { maximumFractionDigits: 1 }));
}

test('an experiment agrees with the command, owns up to its costs, and replays a run', async ({
  page,
}) => {
  await page.goto('explore/lab');
  await expectAccessible(page);
  await page.getByRole('link', { name: /^Heartbeats/ }).click();

  const leaderless = region(page, 'Ticks without a leader');
  await expect(figures(page, 'Ticks without a leader')).toHaveText(printed('heartbeats', 1));
  await expect(leaderless.getByText(/ Gain$/)).toBeVisible();
  await expect(leaderless).toContainText('Cost where “Ticks between beats” is 60');
  await expect(region(page, 'Messages, apart from rejoining').getByText(/ Cost$/)).toBeVisible();

  await button(page, 'Next seed').click();
  await expect(figures(page, 'Ticks without a leader')).toHaveText(printed('heartbeats', 2));
  await page.getByRole('slider', { name: 'Ticks between beats' }).press('End');
  await expect(leaderless.getByText(/ Cost$/)).toBeVisible();
  await page.reload();
  await expect(leaderless.getByText(/ Cost$/)).toBeVisible();
  await expect(page.getByText('Mean of 60 runs · Seed 2')).toBeVisible();
  await button(page, 'Reset').click();
  await expect(figures(page, 'Ticks without a leader')).toHaveText(printed('heartbeats', 1));

  await page.getByRole('combobox', { name: 'Run' }).selectOption('7');
  await button(page, 'Open in the replay').click();
  for (const arm of ['Plain Bully', 'With heartbeats']) {
    await region(page, arm).getByRole('slider').press('End');
    await expect(region(page, arm)).toContainText('P4 elected');
  }
  await expect(page.getByText('Mean of 60 runs · Seed 1')).toBeVisible();
  await expectAccessible(page);
});

test.describe('on a phone, in Portuguese', () => {
  test.use({ viewport: PHONE, locale: 'pt-BR' });

  test('a run can be set beside the control, and a wrong name leads to the list', async ({
    page,
  }) => {
    await page.goto('explore/lab/duplicates');
    await expect(page.getByRole('alert')).toContainText('não tem esse experimento');
    await page.getByRole('link', { name: /^Filtro de duplicatas/ }).click();
    await expect(figures(page, 'Mensagens')).toHaveText(['79,9', '65', '70']);

    await button(page, 'Onde mais ajuda').click();
    await button(page, 'Filtro sem números').click();
    await expect(region(page, 'Filtro sem números')).toContainText('sem resposta: 10');
    await expect(region(page, 'Filtro com números')).toContainText('sem resposta: 0');
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});
