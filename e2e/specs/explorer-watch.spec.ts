import { Debrief } from '../driver/debrief';
import { button, expect, expectAccessible, test } from './testing';

test.use({ viewport: { width: 1024, height: 768 } });

const processes = (scope) => scope.getByRole('button', { name: /^P\d+,/ });
const process = (scope, id) => scope.getByRole('button', { name: new RegExp(`^P${id},`) });
const query = (page) => Object.fromEntries(new URL(page.url()).searchParams);
const litRule = (page) => page.getByRole('region', { name: 'Rule card' }).locator('[aria-current]');

async function type(field, text) {
  await field.fill(text);
  await field.press('Enter');
}

function clickProcess(page, id) {
  return process(page, id).getByText(`P${id}`).click();
}

test('a ring is edited, stepped through, reopened from its address and hosted', async ({
  page,
  context,
}) => {
  await page.goto('explore');
  await expect(processes(page)).toHaveCount(6);
  const opening = query(page).processes;
  expect(query(page).events).toBe(`start:${opening.split(',')[0]}@0`);

  await button(page, 'Edit the set-up').click();
  await button(page, 'Shuffle ids').click();
  expect(query(page).processes).not.toBe(opening);
  await button(page, 'Add one').click();
  await expect(processes(page)).toHaveCount(7);
  const remover = page.getByRole('button', { name: /^Remove P/ });
  for (let left = 7; left > 4; left -= 1) await remover.click();

  const ids = page.getByRole('textbox', { name: 'Processes' });
  await type(ids, '103 -> p109 -> 105 -> 102');
  await type(ids, '103, 109, 105, 105');
  await expect(page.getByRole('alert')).toHaveText('Duplicate id 105.');
  await expect(ids).toHaveValue('103, 109, 105, 105');
  expect(query(page).processes).toBe('103,109,105,102');
  await expectAccessible(page);

  await type(ids, '103, 105, 109, 102');
  await clickProcess(page, 103);
  await clickProcess(page, 102);
  await button(page, 'Crash or recover it').click();
  await clickProcess(page, 105);
  expect(query(page)).toEqual({
    algorithm: 'ring',
    processes: '103,105,109,102',
    down: '105',
    events: 'start:102@0',
    delay: '1',
  });

  await button(page, 'Rule card').click();
  await new Debrief(page).step(2);
  await expect(litRule(page)).toContainText('Election with a lower id');
  await expect(process(page, 103)).toHaveAccessibleName(/Candidate/);
  await button(page, 'Previous step').click();
  await expect(litRule(page)).toContainText('You notice that a leader is needed');
  await expect(process(page, 103)).toHaveAccessibleName(/Undecided/);
  await expectAccessible(page);

  const reopened = await context.newPage();
  await reopened.goto(page.url());
  await expect(process(reopened, 105)).toHaveAccessibleName('P105, down');
  await reopened.getByRole('slider').press('End');
  await expect(reopened.getByRole('button', { name: /names P109 as leader/ })).toHaveCount(3);

  const request = reopened.waitForRequest('**/api/rooms');
  await button(reopened, 'Host as a room').click();
  expect((await request).postDataJSON().scenario.processes).toEqual([103, 105, 109, 102]);
  await expect(reopened).toHaveURL(/\/teach\/\w{5}/);
});

test('the two-coordinator order of the recovery race is found and replayed', async ({ page }) => {
  await page.goto('explore');
  await page.getByRole('combobox', { name: 'Algorithm' }).selectOption('Common Bully');
  await expect(process(page, 7)).toHaveAccessibleName('P7, down');
  expect(query(page)).toMatchObject({ processes: '0,1,2,3,4,5,6,7', events: 'start:4@0' });

  await button(page, 'Edit the set-up').click();
  await type(page.getByRole('textbox', { name: 'Processes' }), '1 2 3 4');
  await page.getByLabel('P4 is down').check();
  await button(page, 'Host as a room').click();
  await expect(page.getByRole('alert').first()).toContainText('No live process starts an election');
  await page.getByLabel('P3 starts').check();
  const dialog = page.getByRole('dialog');
  await button(page, 'Check every order').click();
  await expect(dialog).toContainText('Every order elects a rightful leader.');
  await page.goBack();
  await expect(dialog).toBeHidden();
  expect(query(page).processes).toBe('1,2,3,4');

  await page.getByText('Delays and other settings').click();
  const delay = page.getByRole('spinbutton', { name: 'Delay of a message' });
  await type(delay, '-1');
  await expect(page.getByRole('alert')).toContainText('Type a whole number from 0');
  await expect(delay).toHaveValue('-1');

  await page.getByRole('button', { name: /another event$/ }).click();
  expect(query(page)).toMatchObject({ down: '4', events: 'start:3@0,recover:4@2', delay: '1' });
  await button(page, 'Check every order').click();
  await expect(dialog.getByRole('listitem')).toHaveText([/Elected/, /Split/]);
  await expect(dialog).toContainText('Every order was tried.');
  await expectAccessible(page);

  await dialog.getByRole('button', { name: /^Replay the shortest run/ }).click();
  await dialog.getByRole('slider').press('End');
  await expect(dialog).toContainText('Split between P3 and P4');
  await expect(dialog).not.toContainText('Correct run');
  await expect(dialog).toContainText('P4 recovered while an election');
  await expectAccessible(page);

  await button(dialog, 'Close').click();
  await type(page.getByRole('textbox', { name: 'Processes' }), '1 2');
  await button(page, 'Check every order').click();
  await page.goBack();
  await expect(dialog).toBeHidden();
  expect(query(page)).toMatchObject({ processes: '1,2', events: 'start:1@0' });
});

test('a clicker steps, and a crash in mid-run changes only what follows', async ({ page }) => {
  await page.goto('explore?algorithm=bully&processes=1,2,3,4&down=4&events=start:1@0');
  await page.getByRole('combobox', { name: 'Examples' }).press('PageDown');
  await button(page, 'Rule card').press('ArrowRight');
  await page.getByRole('slider').press('PageDown');
  await button(page, 'Crash or recover it').click();
  await clickProcess(page, 3);
  await expect(page.getByText('P3 is down from tick 2.')).toBeVisible();
  await expect(page.getByRole('slider')).toHaveValue('3');
  await page.getByRole('slider').press('End');
  await expect(process(page, 1)).toHaveAccessibleName(/names P2 as leader/);
});

test('a mistyped address is explained, and a large search admits its limit', async ({ page }) => {
  await page.goto('explore?processes=1,2,three');
  await expect(page.getByRole('alert')).toContainText('processes: "three" should look like');
  expect(query(page)).toEqual({ processes: '1,2,three' });

  const twelve = Array.from({ length: 12 }, (_, index) => index + 1);
  const allStart = twelve.map((id) => `start:${id}@0`);
  await page.goto(`explore?algorithm=bully&processes=${twelve}&delay=0&events=${allStart}`);
  // The worker's script is held back, so that the search cannot end before the click.
  await page.route('**/check.worker*', () => {}, { times: 1 });
  const held = page.waitForRequest('**/check.worker*');
  await button(page, 'Check every order').click();
  await held;
  await button(page, 'Cancel').click();
  await button(page, 'Search again').click();
  await expect(page.getByRole('dialog')).toContainText('The search ran out of budget');
  await expect(page.getByRole('dialog')).toContainText('it may have missed some outcomes');
});

test('an example’s limit goes with its first edit, and a cut is drawn on the picture', async ({
  page,
}) => {
  await page.goto('explore?algorithm=bully&amp;processes=1,2,3,4&amp;events=start:1@0).');
  await expect.poll(() => query(page)).toMatchObject({ processes: '1,2,3,4', events: 'start:1@0' });
  await page.getByRole('combobox', { name: 'Examples' }).selectOption('ring-orphan');
  await expect(page.getByRole('main')).toContainText('Endless');
  await button(page, 'Edit the set-up').click();
  const event = page.getByRole('group', { name: 'Event 1' });
  await event.getByLabel('What happens').selectOption('The network is cut');
  expect(query(page).budget).toBeUndefined();
  expect(query(page).events).toBe('start:3@0,partition:3.9@2');

  await event.getByRole('button', { name: /^P9/ }).press('Enter');
  await expect(event).toContainText('P3 | P9, P5, P2');
  const picture = event.getByRole('group', { name: 'The cut' });
  await picture.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await picture.boundingBox();
  await page.mouse.move(x + 5, y + height / 2 - 10);
  await page.mouse.down();
  await page.mouse.move(x + width - 5, y + height / 2 - 10, { steps: 3 });
  await page.mouse.up();
  await expect.poll(() => query(page).events).toMatch(/partition:(9|5|2)@2/);
  await expectAccessible(page);
});

test('a graph is redrawn by clicking, and an algorithm’s own settings are edited', async ({
  page,
}) => {
  await page.goto('explore?algorithm=echo&processes=1,2,3,4&edges=1-2-3-4&events=start:1@0');
  await button(page, 'Edit the set-up').click();
  await button(page, 'Star').click();
  const graph = page.getByRole('group', { name: 'The graph' });
  async function joinOrPart(...ends) {
    for (const id of ends) await button(graph, `P${id}`).press('Enter');
  }
  await joinOrPart(1, 4);
  await expect(page.getByRole('alert')).toContainText('disconnected: no path leads to process 4');
  expect(query(page).edges).toBe('1-2,1-3,1-4');
  await expect(button(page, 'Check every order')).toBeDisabled();
  await expect(button(page, 'Make a worksheet')).toBeDisabled();
  await expect(page.getByText('Finish the set-up first.')).toBeVisible();
  await expect(processes(page.getByRole('figure'))).toHaveCount(0);
  await joinOrPart(3, 4);
  expect(query(page).edges).toBe('1-2,1-3,3-4');

  await page.goto('explore?algorithm=raft&processes=1,2,3&election=1:7,2:12,3:14');
  await expect(page.getByRole('main')).toContainText('P1 elected');
  await button(page, 'Edit the set-up').click();
  await page.getByText('Delays and other settings').click();
  for (const id of [2, 3]) await type(page.getByLabel(new RegExp(`^Logs.*P${id}$`)), '1 1');
  expect(query(page).logs).toBe('2:1.1,3:1.1');
  await expect(page.getByRole('main')).toContainText('P2 elected');
  await type(page.getByLabel('Between heartbeats'), '9');
  await expect(page.getByRole('alert')).toContainText('Between heartbeats: must be shorter');
  expect(query(page).heartbeat).toBeUndefined();
});

test('on a small phone the explorer opens with Play in sight, in the longest language too', async ({
  newDevice,
}) => {
  const phone = await newDevice({ width: 360, height: 640 }, { locale: 'es-ES' });
  for (const address of ['explore', 'explore?algorithm=bully', 'explore?algorithm=raft']) {
    await phone.goto(address);
    await expect(button(phone, 'Reproducir')).toBeInViewport({ ratio: 1 });
  }
});
