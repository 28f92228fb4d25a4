import { bully } from '../../shared/algorithms/bully/variants';
import { closeAll, joinStudents } from '../support/socket-client';
import { bullyStartedBy, button, expect, expectAccessible, PHONE, sends, test } from './testing';

test.use({ viewport: PHONE });

const ELECT = { sends: sends('election', 5, 6) };

test('an idle student is nudged, and takes the seat back from the bot', async ({
  page,
  phone,
  seatAna,
}) => {
  await page.clock.install();
  const { teacher } = await seatAna(4, { scenario: bullyStartedBy(4) }, { idleSeconds: 1000 });
  await phone.nextInput(bully);
  await page.clock.setFixedTime((await page.evaluate(() => Date.now())) + 600_000);
  await expect(page.getByRole('timer')).toHaveText(/A bot answers in [1-4]\d\d s/);
  await expectAccessible(page);

  await teacher.configure({ idleSeconds: 1 });
  await expect(page.getByRole('heading', { name: 'A bot is playing for you' })).toBeVisible();
  await expectAccessible(page);
  await teacher.configure({ idleSeconds: null });
  await button(page, 'Take my seat back').click();
  await expect(phone.inputHeading).toBeVisible();
});

test('a pause holds the answer back, and keeps it', async ({ page, phone, seatAna }) => {
  const { teacher, ownMoves } = await seatAna(4, { scenario: bullyStartedBy(4) });
  await phone.compose(bully, ELECT);
  await teacher.must({ type: 'pause', paused: true });
  await expect(page.getByText('Paused by the teacher')).toBeVisible();
  await expect(phone.sendButton).toBeDisabled();
  await teacher.must({ type: 'pause', paused: false });
  await phone.send();
  expect(await ownMoves()).toMatchObject([ELECT]);
});

test('consequences mode shows no verdict, phase or timer until the run ends', async ({
  page,
  phone,
  seatAna,
}) => {
  const { allPlay } = await seatAna(4, { scenario: bullyStartedBy(4), mode: 'consequences' });
  await phone.answer(bully, { sends: sends('election', 5), leader: 4 });
  await expect(phone.inputHeading).toHaveText('You sent Election to P5');
  await expect(page.getByText('Done', { exact: true })).toBeVisible();
  await button(page, 'My moves').click();
  await expect(page.getByRole('listitem')).toHaveCount(1);
  await expect(page.getByRole('main')).not.toContainText(/Wrong|Right|electing|timer/);
  await button(page, 'Close').click();

  allPlay();
  await phone.answer(bully, { sends: [] });
  await phone.answer(bully, { sends: [] });
  await expect(page.getByRole('heading', { name: 'Split between P4 and P5' })).toBeVisible();
  await expect(page.getByText('You got 1 of 3 moves right')).toBeVisible();

  await page.setViewportSize({ width: 360, height: 640 });
  await phone.openReplay();
  await expect(page.getByRole('figure')).toHaveCount(2);
  const explanation = page.getByRole('group', { name: 'Explanation' });
  await expect(explanation.getByText(/^Step \d+/)).toBeInViewport({ ratio: 1 });
  await button(page, 'Back').click();
  await expect(button(page, 'Open the replay')).toBeVisible();
});

test('a crashed student watches from outside', async ({ page, seatAna }) => {
  const { teacher, allPlay } = await seatAna(3, { scenario: bullyStartedBy(1) });
  await teacher.must({ type: 'fault', fault: { crash: 3 } });
  await expect(page.getByRole('heading', { name: 'Your process has crashed' })).toBeVisible();
  await expect(page.getByRole('img', { name: 'Network' })).toBeVisible();
  await expectAccessible(page);
  allPlay();
  await expect(page.getByRole('heading', { name: 'P5 elected' })).toBeVisible();
});

test('a replay that failed to load is tried again', async ({ page, phone, seatAna }) => {
  const { teacher } = await seatAna(3, { scenario: bullyStartedBy(1) });
  await page.route('**/assets/Replay-*', (route) => route.abort());
  await teacher.must({ type: 'finish' });
  await phone.openReplay();
  await expect(page.getByText('The server can’t be reached')).toBeVisible();
  await page.unrouteAll();
  await button(page, 'Try again').click();
  await expect(page.getByRole('slider')).toBeVisible();
  await expectAccessible(page);
});

test('a latecomer to a seminar’s full table watches, and has a seat in the next round', async ({
  page,
  phone,
  host,
}) => {
  const teacher = await host({ lesson: 'coordinator-crashed' }, { seminar: true });
  const classmates = await joinStudents(teacher, 5);
  await teacher.start();
  await phone.join(`join/${teacher.code}`, { name: 'Ana' });
  await expect(page.getByRole('heading', { name: 'You are watching' })).toBeVisible();
  await expect(page.getByRole('img', { name: 'Network' })).toBeVisible();
  await expectAccessible(page);

  await teacher.start({ lesson: 'ring-several-starters' });
  await expect(page.getByRole('banner')).toContainText(/You are P\d+/);
  closeAll(...classmates);
});

test('in a self-paced room, a table goes on to the next election when it is ready', async ({
  phone,
  host,
}) => {
  const rounds = [{ lesson: 'coordinator-crashed' }, { lesson: 'bully-worst-case' }];
  const teacher = await host({ course: { title: 'Week 7', rounds } }, { selfPaced: true });
  await phone.join(`join/${teacher.code}`, { name: 'Ana' });
  await teacher.start();
  await teacher.must({ type: 'finish' });
  await phone.sayReady();
  await expect(phone.inputHeading).toBeVisible();
  await expect.poll(() => teacher.view.delivery.tables[0].title?.en).toMatch(/worst/i);
});
