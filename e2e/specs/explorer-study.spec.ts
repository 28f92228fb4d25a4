import { button, expect, expectAccessible, PHONE, test } from './testing';

test.use({ viewport: PHONE });

function sidewaysScroll(page) {
  return page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
}

test('each family has a page in every language, whose figures play', async ({ page }) => {
  for (const [family, titles] of [
    ['bully', { Español: 'El algoritmo abusón', Português: 'O algoritmo do valentão' }],
    ['ring', { Español: 'Elección en anillo', Português: 'Eleição em anel' }],
  ]) {
    await page.goto(`explore/learn/${family}`);
    const picker = page.getByRole('banner').getByRole('combobox');
    for (const [language, title] of Object.entries(titles)) {
      await picker.selectOption(language);
      await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
      expect(await sidewaysScroll(page)).toBe(0);
    }
    await picker.selectOption('English');
    await expectAccessible(page);
  }

  const failing = page.getByRole('figure').filter({ hasText: 'A dead leader is announced' });
  await button(failing, 'A dead leader is announced').click();
  await failing.getByRole('slider').press('End');
  await expect(failing).toContainText('P9, down. P5, Non-leader, names P9 as leader');
  await failing.getByRole('link', { name: 'Edit this run' }).click();
  await expect(page.getByRole('combobox', { name: 'Examples' })).toHaveValue('ring-dead-leader');
  expect(await sidewaysScroll(page)).toBe(0);
});

test('costs are measured beside the formulas, and long work can be cancelled', async ({ page }) => {
  async function expectRows(title, ...rows) {
    const chart = page.getByRole('figure').filter({ hasText: title });
    if (!(await chart.getByRole('table').isVisible())) {
      await chart.getByText('The figures as a table').click();
    }
    for (const name of rows)
      await expect(chart.getByRole('row', { name, exact: true })).toBeVisible();
  }

  await page.goto('explore/compare');
  await expectRows('Messages · Common Bully', 'Worst 10 89', 'N²−N−1 10 89', 'Best 10 9');
  await button(page, 'Simple ring').click();
  await expectRows('Turnaround time · Simple ring', 'Worst 10 29', '3N−1 10 29', 'Best 10 20');
  await expect(page.getByText('sends fewer messages from N = 21 on')).toBeVisible();
  expect(await sidewaysScroll(page)).toBe(0);
  await expectAccessible(page);

  await page.getByLabel('Random runs for each mean').selectOption('500');
  await page.getByLabel('Largest N').selectOption('200');
  await expect(page.getByRole('progressbar')).toBeVisible();
  await button(page, 'Cancel').click();
  await expect(page.getByText('Cancelled.')).toBeVisible();
  await expect.poll(() => page.workers()).toEqual([]);
});

test('the newer families lead from their Learn pages to a run and its review', async ({ page }) => {
  for (const family of ['raft', 'hirschberg-sinclair', 'echo']) {
    await page.goto(`explore/learn/${family}`);
    const figure = page.getByRole('figure').first();
    await figure.getByRole('slider').press('End');
    await expect(figure).toContainText(/P\d+ elected/);
    expect(await sidewaysScroll(page)).toBe(0);

    await page.getByRole('link', { name: 'Practise it' }).click();
    await expect(page.getByRole('combobox', { name: 'Algorithm' })).toHaveValue(family);
    await page.getByLabel('Every seat').check();
    await button(page, 'Start').click();
    await button(page, 'Hint').click();
    await button(page, 'Let bots finish').click();
    await expect(page.getByRole('heading', { name: 'Rules to look at again' })).toBeVisible();
  }
});
