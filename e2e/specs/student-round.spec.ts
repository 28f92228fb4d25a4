import { bully } from '../../shared/algorithms/bully';
import { expect, expectAccessible } from '../support/test';
import { bullyStartedBy, button, sends, test } from './testing/phone';

const ELECT = { sends: sends('election', 5, 6) };

test('a banner shows while offline, and a move made meanwhile is sent once', async ({
  context,
  page,
  phone,
  seatAna,
}) => {
  const { ownMoves } = await seatAna(4, { scenario: bullyStartedBy(4) });
  await context.setOffline(true);
  await expect(page.getByText('No connection')).toBeVisible();
  await phone.compose(bully, ELECT);
  await phone.sendButton.click();
  await expect(button(page, 'Sending…')).toBeVisible();
  await expectAccessible(page);

  await context.setOffline(false);
  await expect(page.getByText('No connection')).toBeHidden();
  await expect(phone.inputHeading).toHaveText('Nothing to answer');
  expect(await ownMoves()).toMatchObject([ELECT]);
});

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
  await expect(page.getByRole('status')).toContainText('Done: Send Election to P5; name P4 leader');
  await button(page, 'My history').click();
  await expect(page.getByRole('listitem')).toHaveCount(1);
  await expect(page.getByRole('main')).not.toContainText(/Wrong|Right|Asking|timer/);
  await button(page, 'Close').click();

  allPlay();
  await phone.answer(bully, { sends: [] });
  await phone.answer(bully, { sends: [] });
  await expect(page.getByRole('heading', { name: 'Split between P4 and P5' })).toBeVisible();
  await expect(page.getByText('1 of 3 right at the first try')).toBeVisible();
});

test('a crashed student guesses the winner, and watches from outside', async ({
  page,
  seatAna,
}) => {
  const { teacher, allPlay } = await seatAna(3, { scenario: bullyStartedBy(1) });
  await teacher.must({ type: 'fault', fault: { crash: 3 } });
  await page.getByLabel('The highest id').check();
  await expect(page.getByRole('img', { name: 'Network' })).toBeVisible();
  await expectAccessible(page);
  allPlay();
  await expect(
    page.getByText(/Your guess: the highest id\.\s+The result: the second/),
  ).toBeVisible();
  await page.getByText('How the class did').click();
  await expect(page.getByRole('figure').first()).toBeVisible();
  await expectAccessible(page);
});

test('a replay that failed to load is tried again', async ({ page, phone, seatAna }) => {
  const { teacher } = await seatAna(3, { scenario: bullyStartedBy(1) });
  await teacher.must({ type: 'finish' });
  await expect(button(page, 'Open the replay')).toBeVisible();
  await page.route('**/assets/Replay-*', (route) => route.abort());
  await phone.openReplay();
  await expect(page.getByText('That did not load')).toBeVisible();
  await page.unrouteAll();
  await button(page, 'Try again').click();
  await expect(page.getByRole('slider')).toBeVisible();
  await expectAccessible(page);
});
