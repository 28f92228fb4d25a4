import { algorithmNamed } from '../../shared/algorithms';
import { bully } from '../../shared/algorithms/bully/variants';
import { ring } from '../../shared/algorithms/ring/variants';
import { StudentPhone } from '../driver/student';
import { bullyStartedBy, button, expect, expectAccessible, PHONE, sends, test } from './testing';

test.use({ viewport: PHONE });

const OK_AND_ELECT = { sends: [...sends('ok', 2), ...sends('election', 4, 5, 6)] };
const WHOLE_ANSWER = 'Send OK to P2 and Election to P4, P5, P6; keep P6';

function ringOf(algorithm) {
  return { algorithm, processes: [3, 7, 5], events: [{ at: 0, start: 3 }] };
}

test('a reload keeps the half-made answer, and a double tap makes one move', async ({
  page,
  phone,
  seatAna,
}) => {
  const { move, ownMoves } = await seatAna(3, { scenario: bullyStartedBy(2, 1) });
  await move(2);
  await move(1);
  await phone.compose(bully, OK_AND_ELECT);
  await page.reload();
  await expect(page.getByRole('heading', { name: 'You are P3' })).toBeVisible();
  await button(page, '1 more in your inbox').click();
  await expectAccessible(page);
  await button(page, 'Close').click();
  await expect(phone.sendButton).toHaveText(WHOLE_ANSWER);

  await phone.sendButton.dblclick();
  await expect(phone.inputHeading).toHaveText(/^P1/);
  await phone.compose(bully, { sends: sends('ok', 1) });
  expect(await ownMoves()).toMatchObject([{ on: { from: 2 }, ...OK_AND_ELECT }]);
  await expect(phone.refusal).toBeHidden();
});

test('a second tap that lands after the next input has come does not answer it', async ({
  page,
  phone,
  seatAna,
}) => {
  await page.clock.install();
  const { move, ownMoves } = await seatAna(3, { scenario: bullyStartedBy(2, 1) });
  await move(2);
  await move(1);
  await phone.compose(bully, OK_AND_ELECT);
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 10_000);
  await phone.send();
  await expect(phone.sendButton).toHaveText('Send nothing; keep P6');
  await phone.sendButton.click({ force: true });

  await page.clock.resume();
  await phone.answer(bully, { sends: sends('ok', 1) });
  expect(await ownMoves()).toMatchObject([OK_AND_ELECT, { sends: sends('ok', 1) }]);
});

test('arriving inputs are announced, and leave a half-made answer alone', async ({
  page,
  phone,
  seatAna,
}) => {
  const { teacher, move } = await seatAna(3, { scenario: bullyStartedBy(2, 1) });
  await expect(page.getByText('Waiting for a message.')).toBeVisible();
  await expectAccessible(page);
  await move(2);
  await phone.compose(bully, OK_AND_ELECT);
  await move(1);
  await expect(
    page.locator('[aria-live]', { hasText: 'New: P1 sent you Election' }),
  ).toBeAttached();
  await expect(phone.sendButton).toHaveText(WHOLE_ANSWER);
  await expectAccessible(page);
  await expect(button(page, 'My history')).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole('heading', { name: 'You are P3' })).toBeInViewport({ ratio: 1 });

  await phone.turnTo(1);
  await expect(phone.sendButton).toHaveText('Send nothing; keep P6');
  await phone.turnTo(2);
  await teacher.must({ type: 'fault', fault: { start: 3 } });
  await expect(page.getByText('Something else must be answered first')).toBeVisible();
  await expect(phone.sendButton).toHaveText(WHOLE_ANSWER);
  await button(page, 'Go to it').click();
  await phone.answer(bully, { sends: sends('election', 4, 5, 6) });
  await expect(phone.sendButton).toHaveText(WHOLE_ANSWER);
});

test('refusals tell what is off, then the rule, then the answer', async ({
  page,
  phone,
  seatAna,
}) => {
  const { move } = await seatAna(3, { scenario: bullyStartedBy(2) });
  await move(2);
  await phone.answer(bully, { sends: sends('ok', 2) });
  await expect(phone.refusal).toHaveText('✕ Not sent yet. A kind of message is missing.');
  await phone.answer(bully, { ...OK_AND_ELECT, leader: 3 });
  await expect(phone.refusal).toContainText('The leader is not right. Rule: Election from a lower');
  await expect(phone.refusal).not.toContainText('P4');
  await phone.send();
  await expect(phone.refusal).toContainText(
    'Answer: Send OK to P2 and Election to P4, P5, P6; keep P6.',
  );
  await expectAccessible(page);

  await phone.answer(bully, OK_AND_ELECT);
  await button(page, 'My history').click();
  await expect(page.getByRole('listitem')).toHaveText([/Wrong/, /Wrong/, /Wrong/, /Right/]);
  await expectAccessible(page);
});

test('hints tell which rule, what it says, and the answer', async ({ page, seatAna }) => {
  await seatAna(4, { scenario: bullyStartedBy(4) });
  const help = page.getByRole('status');
  await button(page, 'Hint').click();
  await expect(help).toHaveText(/Rule:\s+You notice .* not electing\.\s*$/);
  await button(page, 'Another hint').click();
  await expect(help).toHaveText(/Hold an election\.\s*$/);
  await button(page, 'Show answer').click();
  await expect(help).toContainText('Answer: Send Election to P5, P6; keep P6.');
  await button(page, 'Rules').click();
  await expect(page.locator('[aria-current]')).toContainText('You notice');
  await expectAccessible(page);
});

test('a ring offers only the ids seen, and two tokens can be sent by mistake', async ({
  page,
  phone,
  seatAna,
}) => {
  const { move } = await seatAna(7, { scenario: ringOf('ring') });
  await move(3);
  const tokens = [3, 7].map((id) => ({ to: 'next', kind: 'election', id }));
  await phone.compose(ring, { sends: tokens });
  await expect(page.getByRole('group', { name: 'Id' }).getByRole('button')).toHaveText(['3', '7']);
  await expect(phone.sendButton).toHaveText(/^Send Election 3 to next and Election 7 to next/);
  await expectAccessible(page);
});

test('no move on the list ring takes more than six taps', async ({ page, seatAna }) => {
  const { allPlay, ownMoves } = await seatAna(3, { scenario: ringOf('ring-list') });
  allPlay();
  const answers = [
    { sends: [{ to: 'next', kind: 'election', ids: [3] }] },
    { sends: [{ to: 'next', kind: 'elected', id: 7, by: 3 }], leader: 7 },
    { sends: [] },
  ];
  const taps = [];
  const counting = new StudentPhone(page, (control) => {
    taps[taps.length - 1] += 1;
    return control.click();
  });
  for (const answer of answers) {
    taps.push(0);
    await counting.answer(algorithmNamed('ring-list'), answer);
  }
  expect(taps).toEqual([4, 6, 1]);
  expect(await ownMoves()).toMatchObject(answers);
});

test('among 30 processes on a short phone, the input and the button stay in view', async ({
  page,
  phone,
  seatAna,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const processes = Array.from({ length: 30 }, (_, index) => index + 1);
  const scenario = { algorithm: 'bully', processes, events: [{ at: 0, start: 2 }] };
  await seatAna(2, { scenario }, { seating: 'seminar' });
  await phone.compose(bully, { sends: sends('election', ...processes.slice(2)), leader: 17 });
  await expect(phone.sendButton).toHaveText('Send Election to P3–P30; name P17 leader');
  await phone.send();
  for (const part of [phone.inputHeading, phone.refusal, phone.sendButton, button(page, 'Hint')]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
  await expectAccessible(page);
});

test('a whole game is played by keyboard alone', async ({ page, seatAna }) => {
  const { teacher, allPlay } = await seatAna(3, {
    scenario: {
      algorithm: 'bully',
      processes: [1, 2, 3, 4],
      down: [4],
      events: [{ at: 0, start: 2 }],
    },
  });
  allPlay();
  const keyboard = new StudentPhone(page, async (control) => {
    await expect(control).toBeEnabled();
    const focused = () => control.evaluate((element) => element === document.activeElement);
    for (let presses = 0; presses < 40 && !(await focused()); presses++)
      await page.keyboard.press('Tab');
    await expect(control).toBeFocused();
    await page.keyboard.press('Enter');
  });
  await keyboard.answer(bully, { sends: [...sends('ok', 2), ...sends('election', 4)] });
  await expect(page.getByRole('region', { name: 'Your input' })).toBeFocused();
  await keyboard.answer(bully, { sends: sends('coordinator', 1, 2), leader: 3 });
  await teacher.roundOver();
  await expect(page.getByRole('heading', { name: 'P3 elected' })).toBeVisible();
  await expect(page.getByText('You are the leader')).toBeVisible();
  await expect(page.getByText('2 of 2 right at the first try')).toBeVisible();
  await expectAccessible(page);
  await keyboard.openReplay();
  await expect(page.getByRole('slider')).toBeVisible();
});

test('help leaves the lines in view, and removing one keeps the focus on the form', async ({
  page,
  phone,
  seatAna,
}) => {
  const { move } = await seatAna(3, { scenario: bullyStartedBy(2) });
  await move(2);
  await phone.compose(bully, { sends: [...sends('ok', 2), ...sends('coordinator', 1)], leader: 3 });
  for (const part of ['Not sent yet', 'Rule:', 'Answer:']) {
    await phone.send();
    await expect(phone.refusal).toContainText(part);
  }
  const lines = page.getByRole('list', { name: 'Your answer' });
  for (const part of [phone.refusal, lines]) await expect(part).toBeInViewport({ ratio: 0.99 });

  await button(page, 'Remove Coordinator').press('Enter');
  await expect(page.getByRole('group', { name: 'Message' }).locator(':focus')).toHaveCount(1);
});
