import { pathToFileURL } from 'node:url';
import { ringleaderIn } from '../support/command';
import { ProgramPage } from '../support/program-page';
import { button, expect, expectAccessible, PROJECTOR, testWithoutServer } from './testing';
import { withPlainHost } from './testing/plain-host';

const test = withPlainHost(testWithoutServer);

test.use({ viewport: PROJECTOR });

async function openTab(page, name) {
  await page.getByRole('banner').getByRole('link', { name, exact: true }).click();
}

test('from a sub-folder, every tab works, and no request fails or goes elsewhere', async ({
  page,
  context,
  plainHost,
}) => {
  await plainHost.publish();
  const origins = new Set();
  context.on('request', (request) => origins.add(new URL(request.url()).origin));

  /** Nothing on the page leads out of the site's one file, or to a room. */
  async function expectNoWayOut() {
    const links = await page.locator('a[href]').evaluateAll((all) => all.map(({ href }) => href));
    expect(links.filter((link) => !link.startsWith(plainHost.page))).toEqual([]);
    await expect(page.getByRole('button', { name: /room|homework/i })).toHaveCount(0);
  }

  await page.goto(plainHost.page);
  await expect(page.getByText('Five servers sell concert tickets')).toBeVisible();
  await expectNoWayOut();
  await page.getByRole('link', { name: 'Explore' }).click();
  await page.getByRole('link', { name: 'Raft', exact: true }).click();
  await expect(page.getByRole('link', { name: 'Practise it' })).toBeVisible();
  await expectNoWayOut();
  await expect(page.getByRole('link', { name: 'Program' })).toHaveCount(0);

  await openTab(page, 'Watch');
  await button(page, 'Edit the set-up').click();
  await page.getByRole('textbox', { name: 'Processes' }).fill('7 41 9');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/processes=7,41,9/);
  await page.goto(page.url());
  await expect(page.getByRole('figure')).toContainText('P41');
  await expectNoWayOut();
  await button(page, 'Check every order').click();
  await expect(page.getByRole('dialog')).toContainText('Every order was tried.');
  await button(page, 'Close').click();

  await openTab(page, 'Practise');
  await button(page, 'Start').click();
  await page.reload();
  await expect(page.getByRole('heading', { name: /^You are P/ })).toBeVisible();

  await openTab(page, 'Puzzles');
  await page.getByRole('link', { name: /^Long live the king/ }).click();
  await button(page, 'Play').click();
  await expect(page.getByText('Cause a fault, or undo.')).toBeVisible();
  await expectNoWayOut();
  await page.getByRole('link', { name: 'All puzzles' }).click();

  await openTab(page, 'Compare');
  await expect(page.getByText('sends fewer messages from N')).toBeVisible();
  await expectNoWayOut();

  await openTab(page, 'Lab');
  await page.getByRole('link', { name: /^Heartbeats/ }).click();
  await button(page, 'Next seed').click();
  await expect(page).toHaveURL(/seed=2/);
  await page.reload();
  await expect(page.getByText('Mean of 60 runs · Seed 2')).toBeVisible();
  await expectNoWayOut();

  await openTab(page, 'Worksheets');
  await button(page, 'Make a worksheet').click();
  await page.getByLabel('Seed').press('Enter');
  await expect(page.getByRole('button', { name: /Download the key/ })).toBeVisible();
  await button(page, 'Close').click();
  await expectAccessible(page);
  await page.getByRole('button', { name: /^Build/ }).click();
  await expect(page.getByRole('dialog').getByLabel('Title')).toBeVisible();
  await expectNoWayOut();
  await button(page, 'Close').click();

  await openTab(page, 'Runs');
  await page.getByLabel('Run file').setInputFiles('docs/examples/missing-ok.run.json');
  await expect(page.getByRole('slider')).toBeVisible();
  await expectNoWayOut();
  await button(page, 'Play on from here').click();
  await expect(page.getByRole('heading', { name: /^You are P/ })).toBeVisible();

  await page.goto(`${plainHost.page}?page=join/KMTR7`);
  await expect(page.getByText('no such page')).toBeVisible();
  expect(plainHost.missed).toEqual([]);
  expect([...origins]).toEqual([plainHost.origin]);
});

test('opened from a disk, a site says where it belongs', async ({ page }) => {
  const folder = test.info().outputPath('site');
  await ringleaderIn('.', 'site', '--out', folder);
  await page.goto(pathToFileURL(`${folder}/index.html`).href);
  await expect(page.getByRole('alert')).toContainText('Upload them to a web server');
});

test(
  'with --programs, a class is marked in a sandbox that needs no header',
  { tag: '@release' },
  async ({ page, plainHost }) => {
    await plainHost.publish('--programs');
    await page.goto(`${plainHost.page}?page=explore/puzzles`);
    await openTab(page, 'Program');
    await page.getByRole('main').getByRole('link', { name: /Bully/ }).click();
    const program = new ProgramPage(page);
    expect(await program.run()).toMatch(/P\d/);
    await Promise.all([page.waitForEvent('download'), button(page, 'Save for slides').click()]);
    await program.mark([['Student 1', 'import js\njs.indexedDB.open("kept")']]);
    await expect(page.getByRole('row', { name: /Student 1/ })).toContainText('SecurityError');
    expect(plainHost.missed).toEqual([]);
  },
);
