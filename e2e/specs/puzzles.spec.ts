import { StudentPhone } from '../driver';
import { button, expect, expectAccessible, PHONE, PROJECTOR, test } from './testing';
import { illegibleText } from './testing/legibility';

test.use({ viewport: PHONE });

const onPicture = (page, name) => page.getByRole('button', { name });
const heading = (page, name) => page.getByRole('heading', { name, exact: true });

async function press(page, ...names) {
  for (const name of names) await button(page, name).click();
}

async function crash(page, id) {
  await onPicture(page, new RegExp(`^P${id},`)).click();
  await press(page, 'Crash');
}

async function playToRest(page) {
  await press(page, 'Play');
  await expect(page.getByText('Cause a fault, or undo.')).toBeVisible();
}

test('from the home page, the first puzzle is solved over par and then at par', async ({
  page,
}) => {
  await page.goto('./');
  await page.getByRole('link', { name: 'Explore the algorithms' }).click();
  await page.getByRole('link', { name: 'Puzzles', exact: true }).click();
  await expect(page.getByText('0 of 16 solved')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: /^Long live the king/ }).click();
  await playToRest(page);
  await crash(page, 1);
  await crash(page, 3);
  await expect(page.getByText('That took 2 faults. Can you do it with 1?')).toBeVisible();
  await expectAccessible(page);

  await press(page, 'Try again');
  await playToRest(page);
  await crash(page, 2);
  await page.reload();
  await press(page, 'Undo');
  await crash(page, 3);
  await expect(heading(page, 'Solved at par!')).toBeFocused();
  await expect(page.getByText(/^Bully assumes that somebody notices/)).toBeVisible();
  await page.getByRole('link', { name: 'All puzzles' }).click();
  await expect(page.getByText('1 of 16 solved, 1 at par')).toBeVisible();
});

test('by keyboard, a held OK makes P4 and P5 both announce', async ({ page }) => {
  async function tabToAndEnter(control, times = 1) {
    await expect(control).toBeVisible();
    while (!(await control.evaluate((one) => one === document.activeElement))) {
      await page.keyboard.press('Tab');
    }
    for (let pressed = 0; pressed < times; pressed += 1) await page.keyboard.press('Enter');
  }

  await page.goto('explore/puzzles/two-crowns');
  await tabToAndEnter(button(page, 'Step'), 2);
  await tabToAndEnter(onPicture(page, /^OK/));
  await expect(button(page, 'Deliver')).toBeFocused();
  await expectAccessible(page);
  await tabToAndEnter(button(page, 'Hold'));
  await tabToAndEnter(onPicture(page, /^P5,/));
  await tabToAndEnter(onPicture(page, /^P4,/));
  await expect(heading(page, 'Solved at par!')).toBeFocused();
});

test('a cut that is healed splits Bully, and the last puzzle is searched', async ({ page }) => {
  await page.goto('explore/puzzles/split-brain');
  await press(page, 'Cut the network');
  for (const id of [4, 5]) await onPicture(page, new RegExp(`^P${id},`)).click();
  await press(page, 'Cut here');
  await onPicture(page, /^P3,/).click();
  await press(page, 'Raise the alarm');
  await playToRest(page);
  await press(page, 'Heal');
  await expect(heading(page, 'Solved at par!')).toBeVisible();

  await page.goto('explore/puzzles/raft-one-term');
  await press(page, 'It can’t be done');
  await expect(page.getByText(/^All [\d,]+ distinct states tried/)).toBeVisible({
    timeout: 30_000,
  });
  await expect(page.getByText('Two live processes now named themselves leader.')).toBeVisible();
  await expectAccessible(page);
});

test('in a room, a solution found offline outlasts Try again, and reaches the hall', async ({
  page,
  teacher,
  newDevice,
  server,
}) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await teacher.plan({ puzzle: 'two-crowns' });
  const [ana, wall] = [await newDevice(), await newDevice(PROJECTOR)];
  await wall.goto(await teacher.projectorUrl());
  await teacher.start();
  await new StudentPhone(ana).join(`join/${teacher.code}`, { name: 'Ana' });
  await press(ana, 'Step', 'Step');
  await expect(heading(wall, 'Solved by 0 of 1')).toBeVisible();

  await teacher.pause();
  await expect(button(ana, 'Step')).toBeHidden();
  await teacher.pause(false);
  await expect(button(ana, 'Step')).toBeVisible();

  await server.kill();
  await onPicture(ana, /^OK/).click();
  await press(ana, 'Hold');
  for (const id of [5, 4]) {
    await onPicture(ana, new RegExp(`^P${id},`)).click();
  }
  await press(ana, 'Try again');
  await expect(ana.getByText('Solved. Sending…')).toBeVisible();
  await server.restart();
  await expect(ana.getByText('Handed in, with 1 fault')).toBeVisible({ timeout: 20_000 });
  await expect(heading(wall, 'Solved by 1 of 1')).toBeVisible({ timeout: 20_000 });
  await expect(wall.getByText('Ana')).toBeHidden();
  await expect(page.getByText('Ana', { exact: true })).toBeVisible({ timeout: 20_000 });
  for (const screen of [page, wall]) await expectAccessible(screen);
  expect(await wall.evaluate(illegibleText, 18)).toEqual([]);

  await teacher.next();
  await expect(heading(wall, 'The hall’s best solution')).toBeVisible();
});
