import { algorithmNamed } from '../../shared/algorithms';
import { bully } from '../../shared/algorithms/bully/variants';
import { raft } from '../../shared/algorithms/raft/variants';
import { ring } from '../../shared/algorithms/ring/variants';
import { StudentPhone } from '../driver/student';
import { bullyStartedBy, button, expect, expectAccessible, sends, test } from './testing';

test.use({ viewport: { width: 360, height: 640 } });

const OK_AND_ELECT = { sends: [...sends('ok', 2), ...sends('election', 4, 5, 6)] };
const ITS_LINES = [/OK to P2/, /Election to P4, P5, P6/];

function ringOf(algorithm) {
  return { algorithm, processes: [3, 7, 5], events: [{ at: 0, start: 3 }] };
}

/** Gives the answers in turn, and tells how many taps each took. */
async function tapsFor(page, algorithm, answers) {
  const taps = [];
  const counting = new StudentPhone(page, (control) => {
    taps[taps.length - 1] += 1;
    return control.click();
  });
  for (const answer of answers) {
    taps.push(0);
    await counting.answer(algorithm, answer);
  }
  return taps;
}

test('a half-made answer outlives arrivals, a turn to another input and a reload', async ({
  page,
  phone,
  seatAna,
}) => {
  const { teacher, move, ownMoves } = await seatAna(3, { scenario: bullyStartedBy(2, 1) });
  await move(2);
  await phone.compose(bully, OK_AND_ELECT);
  await move(1);
  await expect(page.getByText('New: P1 sent you Election')).toBeAttached();
  await expectAccessible(page);
  await phone.turnTo(1);
  await expect(phone.sendButton).toHaveText('Do nothing');
  await phone.turnTo(2);
  await page.reload();
  await expect(phone.lines).toHaveText(ITS_LINES);

  await teacher.must({ type: 'fault', fault: { start: 3 } });
  await expect(phone.inputHeading).toContainText('You notice');
  await phone.answer(bully, { sends: sends('election', 4, 5, 6) });
  await expect(phone.lines).toHaveText(ITS_LINES);
  await button(page, 'Remove Election to P4, P5, P6').click();
  await phone.sendButton.dblclick();
  await expect(phone.inputHeading).toHaveText(/^P1/);
  expect(await ownMoves()).toMatchObject([{ on: 'start' }, { sends: sends('ok', 2) }]);
});

test('a tap that lands as the next input comes does not answer it, though a key does', async ({
  page,
  phone,
  seatAna,
}) => {
  // The guard spares a browser that says it is driven. Here the test sets the time of each tap.
  const { move, ownMoves } = await seatAna(2, { scenario: bullyStartedBy(2) });
  await phone.answer(bully, { sends: sends('election', 3, 4, 5, 6) });
  await page.evaluate(() => {
    Object.defineProperty(navigator, 'webdriver', { value: false });
    Object.defineProperty(Event.prototype, 'timeStamp', { get: () => window.time });
    performance.now = () => window.time;
  });
  const at = (time) => page.evaluate((time) => (window.time = time), time);
  await at(1e6);
  for (const process of [3, 4, 5]) await move(process);
  await expect(button(page, '2 more waiting')).toBeVisible();

  for (const drumming of [1e6 + 300, 1e6 + 600]) {
    await at(drumming);
    await phone.sendButton.click();
  }
  await at(2e6);
  await phone.sendButton.click();
  await expect(phone.inputHeading).toHaveText(/^P4/);
  await expect(page.getByText('Last move: Right')).toBeVisible();
  await phone.sendButton.click();
  await phone.sendButton.press('Enter');
  await expect(phone.inputHeading).toHaveText(/^P5/);
  expect((await ownMoves()).slice(1)).toMatchObject([{ on: { from: 3 } }, { on: { from: 4 } }]);
});

test('refusals tell what is off, then the rule, then the answer; the wait shows what was sent', async ({
  page,
  phone,
  seatAna,
}) => {
  const { move } = await seatAna(3, { scenario: bullyStartedBy(2) });
  await expect(phone.inputHeading).toHaveText('As far as you know, P6 leads');
  await move(2);
  await phone.compose(bully, { sends: sends('ok', 2) });
  await expect(page.getByText('Anything else?')).toBeVisible();
  await phone.send();
  await expect(phone.refusal).toHaveText('Not quite. Something else must be sent too.');
  await phone.answer(bully, { ...OK_AND_ELECT, leader: 3 });
  await expect(phone.refusal).toContainText(
    /leader does not change.*The rule:\s+Send it OK.*Send Election to every higher/s,
  );
  await expect(phone.refusal).not.toContainText('P4');
  await phone.send();
  await expect(phone.refusal).toContainText('Send OK to P2 and Election to P4, P5, P6.');
  await expectAccessible(page);

  await button(page, 'Fill it in').click();
  await phone.send();
  await expect(phone.inputHeading).toHaveText('You sent OK to P2 and Election to P4, P5, P6');
  await expect(page.getByText('If no OK comes, your timer will ring.')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'My moves').click();
  await expect(page.getByRole('listitem')).toHaveText([/Wrong/, /Wrong/, /Wrong/, /Right/]);
  await expectAccessible(page);
});

test('hints tell what happened, the rule, and the answer', async ({ page, seatAna }) => {
  await seatAna(4, { scenario: bullyStartedBy(4) });
  const help = page.getByRole('status');
  await button(page, 'Hint').click();
  await expect(help).toHaveText(/What happened:\s+You notice .* not electing\.\s*$/);
  await button(page, 'Another hint').click();
  await expect(help).toContainText('The rule: Hold an election.');
  await button(page, 'Show answer').click();
  await expect(help).toContainText('Send Election to P5, P6.');
  await button(page.getByRole('banner'), 'Rules').click();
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
  await phone.compose(ring, { sends: [3, 7].map((id) => ({ to: 'next', kind: 'election', id })) });
  await expect(phone.lines).toHaveText([/Election 3 to Next/, /Election 7 to Next/]);
  await expectAccessible(page);
  await button(page, 'Elected').click();
  const choices = page.getByRole('group', { name: 'Choices' }).getByRole('button');
  await expect(choices).toHaveText(['3', '7']);
  await expect(phone.sendButton).toBeDisabled();
  await button(page, 'Cancel').click();
  await expect(phone.lines).toHaveCount(2);
});

test('doing nothing is one tap, and naming a leader three', async ({ page, seatAna }) => {
  const { allPlay } = await seatAna(4, { scenario: bullyStartedBy(4) });
  allPlay();
  const answers = [{ sends: sends('election', 5, 6) }, { sends: [] }, { sends: [], leader: 5 }];
  expect(await tapsFor(page, bully, answers)).toEqual([3, 1, 3]);
  await expect(page.getByText('You got 3 of 3 moves right')).toBeVisible();
});

test('no move on the list ring takes more than seven taps', async ({ page, seatAna }) => {
  const { allPlay, ownMoves } = await seatAna(3, { scenario: ringOf('ring-list') });
  allPlay();
  const answers = [
    { sends: [{ to: 'next', kind: 'election', ids: [3] }] },
    { sends: [{ to: 'next', kind: 'elected', id: 7, by: 3 }], leader: 7 },
    { sends: [] },
  ];
  expect(await tapsFor(page, algorithmNamed('ring-list'), answers)).toEqual([5, 7, 1]);
  expect(await ownMoves()).toMatchObject(answers);
});

test('among 30 processes, no refusal pushes the input, a receiver or Send out of view', async ({
  page,
  phone,
  seatAna,
}) => {
  const processes = Array.from({ length: 30 }, (_, index) => index + 1);
  const events = [{ at: 0, start: 1 }];
  const scenario = { algorithm: 'raft', processes, logs: { 1: [1] }, events };
  const { move } = await seatAna(3, { scenario }, { seminar: true });
  await move(1);
  const wrong = [1, 2].map((term) => ({ to: 2, kind: 'refuse', term }));
  await phone.compose(raft, { sends: wrong });
  const inView = [phone.inputHeading, phone.refusal, button(page, 'P30'), phone.sendButton];
  for (const help of ['not the moment for Refuse', 'The rule:', 'Fill it in']) {
    await phone.send();
    await expect(phone.refusal).toContainText(help);
    for (const part of inView) await expect(part).toBeInViewport({ ratio: 0.99 });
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
    // A button that goes away hands the focus on.
    await expect(page.locator('body :focus')).toHaveCount(1);
  });
  await keyboard.answer(bully, { sends: [...sends('ok', 2), ...sends('election', 4)] });
  await expect(page.getByRole('region', { name: 'Your input' })).toBeFocused();
  await keyboard.answer(bully, { sends: sends('coordinator', 1, 2), leader: 3 });
  await teacher.roundOver();
  await expect(page.getByRole('heading', { name: 'P3 elected' })).toBeVisible();
  await expect(page.getByText('You are the leader')).toBeVisible();
  await expect(page.getByText('You got 2 of 2 moves right')).toBeVisible();
  await expectAccessible(page);
  await keyboard.openReplay();
  await expect(page.getByRole('slider')).toBeVisible();
});
