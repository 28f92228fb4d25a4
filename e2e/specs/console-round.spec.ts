import { ROOM_LIMITS } from '../../shared/protocol';
import { closeAll } from '../support/socket-client';
import { expect, expectAccessible, forgetOk, test } from './testing';

test('a stuck table comes first; the round is paused, finished and played again', async ({
  page,
  teacher,
  observer,
  join,
}) => {
  const students = await join(15);
  await teacher.start();
  await expect.poll(() => students.every(({ task }) => task)).toBe(true);
  for (const student of students) if (student.tableNumber !== 3) student.play();
  const late = students.find(({ tableNumber, turn }) => tableNumber === 3 && turn);
  const { id } = observer.view.students.find(({ name }) => name === late.name);
  // A short clock makes a table stuck soon, and no bot steps in for one who is exempt.
  await observer.must({ type: 'exempt', student: id, noClock: true });
  await observer.configure({ idleSeconds: 1 });

  const tables = page.getByRole('region', { name: 'Tables' });
  await expect(tables).toContainText('2 with a leader 1 stuck');
  const first = tables.getByRole('listitem').first();
  await expect(first).toContainText(/Table 3 · Stuck for \d+\ss/);
  await expect(first).toContainText(`Waiting for ${late.name} (P${late.seat.id})`);
  await teacher.button('Project table 3').click();
  await expect(
    page.getByRole('heading', { name: 'On the projector: Play · Table 3' }),
  ).toBeVisible();
  await expectAccessible(page);

  await teacher.pause();
  await late.sees('the game is paused', ({ paused }) => paused);
  await teacher.pause(false);
  await teacher.finishWithBots();
  await expect(tables).toContainText('3 with a leader');
  await teacher.start();
  await observer.sees('a second round has begun', ({ rounds }) => rounds.length === 2);
});

test('each fault happens where it is aimed', async ({ teacher, observer, join }) => {
  for (const student of await join(10)) student.play();
  await teacher.start();
  await teacher.waitForRoundOver();
  const faultsAt = async (number) => {
    const { runs } = await observer.must({ type: 'runs', table: number });
    return (await observer.runFile(runs.at(-1).run)).steps.filter((step) => !('process' in step));
  };

  await teacher.crashLeader(3, 'all');
  await expect(teacher.page.getByText(/^P4 elected/)).toBeVisible();
  await teacher.slowLink(1, 2, 7, 2);
  await teacher.crashUnnoticed(4);
  await teacher.crash(1);
  await teacher.recover(5);
  await teacher.notice(2);

  const everywhere = [{ crash: 5 }, { start: 3 }];
  expect(await faultsAt(1)).toEqual(everywhere);
  expect(await faultsAt(2)).toEqual([
    ...everywhere,
    { slow: { from: 1, to: 2, delay: 7 } },
    { crash: 4 },
    { crash: 1 },
    { recover: 5 },
    { start: 2 },
  ]);
  await expectAccessible(teacher.page);
});

test('slips are counted, lead to an example, and go to the projector', async ({
  page,
  teacher,
  observer,
  join,
}) => {
  const students = await join(10);
  await teacher.plan({ mode: 'consequences' });
  await teacher.start();
  for (const student of students) student.play({ slip: forgetOk });
  await teacher.waitForRoundOver();

  const slips = page.getByRole('region', { name: 'Common slips' });
  await expect(slips.getByRole('listitem').first()).toContainText(/OK.*by \d+ students/);
  await teacher.button('Example', slips).first().click();
  await expect(teacher.dialog.getByRole('slider')).toBeVisible();
  await expect(teacher.dialog).not.toContainText('Student');
  await expectAccessible(page);
  const step = await teacher.dialog.getByRole('slider').inputValue();
  await teacher.button('Project this run').click();
  const screen = () => observer.view.delivery.screen;
  await expect.poll(screen).toMatchObject({ at: 'replay', position: Number(step) });
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await teacher.project({ show: 'slips' });
  await expect.poll(screen).toMatchObject({ at: 'slips' });
  await teacher.resume();
  await expect.poll(screen).toMatchObject({ at: 'play' });
});

test('a round is started and paused by keyboard alone', async ({ page, teacher, join }) => {
  const [student] = await join(5);
  await page.getByRole('tab', { name: 'Next round' }).press('End');
  await expect(page.getByRole('tabpanel', { name: 'Settings' })).toBeVisible();
  await page.keyboard.press('ArrowRight');
  await teacher.button('Start').press('Enter');
  await expect(page.getByRole('tab', { name: 'This round' })).toBeFocused();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Space');
  await student.sees('the game is paused', ({ paused }) => paused);

  await teacher.openMoreControls();
  await teacher.button('Finish with bots').press('Enter');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(teacher.button('Finish with bots')).toBeFocused();
});

test('an outage holds the room until the teacher goes on', async ({
  page,
  teacher,
  observer,
  join,
}) => {
  const students = await join(15);
  await teacher.start();
  await expect.poll(() => students.every(({ task }) => task)).toBe(true);
  closeAll(...students);
  await expect(page.getByText('Many phones have lost the network')).toBeVisible();
  await teacher.button('Go on without them').click();
  await observer.sees('the hold is over', ({ delivery }) => !delivery.hold);
  await expect(page.getByText('Many phones have lost the network')).toBeHidden();
});

test.describe('a room that is used up', () => {
  test.use({
    opening: { course: { title: 'Week 7', rounds: [{ slide: 'One' }, { slide: 'Two' }] } },
  });

  test('offers a fresh one, which goes on where it stopped', async ({ page, observer }) => {
    await observer.configure({ showNames: true });
    for (let after = 0; after < ROOM_LIMITS.rounds; after += 1) {
      await observer.must({ type: 'start', after, round: 0 });
    }
    await page.goto(`teach/${observer.code}#${observer.destination.credentials.token}`);
    await page.getByRole('button', { name: 'Next: Round 2' }).click();
    await page.getByRole('button', { name: 'Go on in a fresh room' }).click();
    const code = await observer.sees('the class has moved', ({ delivery }) => delivery.movedTo);
    await expect(page.getByRole('heading', { name: `Room ${code}` })).toBeVisible();
    await expect(page.getByRole('button', { name: 'Next: Round 2' })).toBeVisible();
    await page.getByRole('tab', { name: 'Settings' }).click();
    await expect(page.getByLabel('Show names')).toBeChecked();
  });
});
