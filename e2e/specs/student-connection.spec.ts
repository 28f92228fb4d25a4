import { bully } from '../../shared/algorithms/bully/variants';
import { StudentPhone } from '../driver/student';
import { RING_LESSON } from '../support/plans';
import { bullyStartedBy, button, expect, expectAccessible, PHONE, sends, test } from './testing';

test.use({ viewport: PHONE });

const P4_STARTS = { scenario: bullyStartedBy(4) };
const ELECT = { sends: sends('election', 5, 6) };

function setHidden(page, hidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
}

test('a phone that is offline across Start says so, and catches up', async ({
  context,
  page,
  phone,
  host,
}) => {
  const teacher = await host();
  await phone.join(`join/${teacher.code}`, { name: 'Ana' });
  await context.setOffline(true);
  await expect(page.getByText('No connection')).toBeVisible();
  await teacher.start();
  await expect(page.getByRole('heading', { name: 'You are in' })).toBeVisible();

  await context.setOffline(false);
  await expect(page.getByRole('heading', { name: /You are P\d/ })).toBeVisible();
  await expect(page.getByText('No connection')).toBeHidden();
});

test('a move made while the server is dead is sent once when it is back', async ({
  page,
  phone,
  seatAna,
  server,
}) => {
  const { ownMoves } = await seatAna(4, P4_STARTS);
  await server.kill();
  await expect(page.getByText('No connection')).toBeVisible();
  await phone.compose(bully, ELECT);
  await phone.sendButton.click();
  await expect(button(page, 'Sending…')).toBeVisible();
  await expectAccessible(page);

  await server.restart();
  await expect(phone.inputHeading).toHaveText(/^You sent Election/);
  await expect(page.getByText('No connection')).toBeHidden();
  expect(await ownMoves()).toMatchObject([ELECT]);
});

test('a phone whose download of the rules was cut off gets to its seat by itself', async ({
  page,
  phone,
  host,
  server,
}) => {
  const teacher = await host(RING_LESSON);
  await page.route('**/assets/variants-*', (route) => route.abort(), { times: 1 });
  await phone.join(`join/${teacher.code}`, { name: 'Ana' });
  await teacher.start();
  await expect(button(page, 'Try again')).toBeVisible();

  await server.kill();
  await server.restart();
  await expect(phone.inputHeading).toBeVisible();
});

test('with WebSockets refused, the game plays over polling', async ({ page, phone, seatAna }) => {
  // The server refuses an upgrade on any other path, as a proxy would on all of them.
  await page.addInitScript(() => {
    window.WebSocket = class extends WebSocket {
      constructor() {
        super(`ws://${location.host}/blocked`);
      }
    };
  });
  const polled = page.waitForRequest(/transport=polling/);
  const { move, ownMoves } = await seatAna(4, P4_STARTS);
  await polled;
  await phone.answer(bully, ELECT);
  await move(5);
  await expect(phone.inputHeading).toHaveText(/P5.*OK/s);
  expect(await ownMoves()).toMatchObject([ELECT]);
});

test('a WebSocket that is never answered gives way to polling', async ({ page, host }) => {
  const teacher = await host();
  await page.clock.install();
  let swallowed = false;
  await page.routeWebSocket(/socket\.io/, () => (swallowed = true));
  await page.goto(`join/${teacher.code}`);
  await expect.poll(() => swallowed).toBe(true);
  await page.clock.fastForward(8_000);
  await expect(page.getByLabel('Name')).toBeVisible();
});

test('after a silent outage, a move is sent by a new WebSocket and not by dead kept connections', async ({
  page,
  phone,
  seatAna,
}) => {
  await page.clock.install();
  let opened = 0;
  let deadUpTo = 0;
  await page.routeWebSocket(/socket\.io/, (socket) => {
    const number = ++opened;
    if (number <= deadUpTo) return;
    const server = socket.connectToServer();
    socket.onMessage((frame) => number > deadUpTo && server.send(frame));
  });
  await page.route(/transport=polling/, () => {});
  const { ownMoves } = await seatAna(4, P4_STARTS);

  // The outage swallows this connection and the first try at another.
  deadUpTo = opened + 1;
  await phone.compose(bully, ELECT);
  await phone.sendButton.click();
  await expect(button(page, 'Sending…')).toBeVisible();
  await page.clock.fastForward(6_000);
  await expect.poll(() => opened).toBe(deadUpTo);
  await page.clock.fastForward(8_000);
  await expect(phone.inputHeading).toHaveText(/^You sent Election/);
  expect(await ownMoves()).toMatchObject([ELECT]);
});

test('a phone that wakes with a dead connection catches up at once', async ({
  page,
  phone,
  seatAna,
}) => {
  // With the page's timers stopped, no missed heartbeat can do the job instead.
  await page.clock.install();
  let opened = 0;
  let dead = 0;
  const sent = [];
  await page.routeWebSocket(/socket\.io/, (socket) => {
    const number = ++opened;
    const server = socket.connectToServer();
    server.onMessage((frame) => number > dead && socket.send(frame));
    socket.onMessage((frame) => {
      sent.push(frame);
      server.send(frame);
    });
  });
  const { move } = await seatAna(3, { scenario: bullyStartedBy(2) });
  dead = opened;
  await move(2);

  const asleepAt = await page.evaluate(() => Date.now());
  await page.clock.pauseAt(asleepAt + 10_000);
  await setHidden(page, true);
  await expect.poll(() => sent).toContain('42["hidden",true]');
  await page.clock.setSystemTime(asleepAt + 30_000);
  await setHidden(page, false);
  await expect(phone.inputHeading).toHaveText(/P2.*Election/s);
});

test('the teacher gives the seat back on another device', async ({ newDevice, page, seatAna }) => {
  const { teacher, ownMoves } = await seatAna(4, P4_STARTS);
  const spare = new StudentPhone(await newDevice());
  await spare.join(`join/${teacher.code}`, { name: 'Ana' });
  const idOf = (wanted) =>
    teacher.sees(
      `${wanted} is there`,
      ({ students }) => students.find(({ name }) => name === wanted)?.id,
    );
  await teacher.must({
    type: 'merge',
    student: await idOf('Ana'),
    device: await idOf('Ana (2)'),
  });

  expect(await spare.process()).toBe(4);
  await spare.answer(bully, ELECT);
  expect(await ownMoves()).toMatchObject([ELECT]);
  // The two are one student now, so whichever is at hand has the seat.
  await expect(new StudentPhone(page).inputHeading).toHaveText('You sent Election to P5, P6');
});

test('taps made offline count once, and leave no stale message', async ({
  context,
  page,
  phone,
  seatAna,
}) => {
  const { teacher } = await seatAna(4, P4_STARTS);
  await context.setOffline(true);
  await expect(page.getByText('No connection')).toBeVisible();
  for (let taps = 0; taps < 3; taps++) await button(page, 'Hint').click();
  await context.setOffline(false);
  await expect(page.getByRole('status')).toContainText('What happened:');
  // Commands keep their order, so a second hint would have come before this refusal.
  await phone.answer(bully, { sends: [] });
  await expect(phone.refusal).toBeVisible();
  await expect(button(page, 'Another hint')).toBeVisible();

  await context.setOffline(true);
  await phone.compose(bully, ELECT);
  await phone.sendButton.click();
  for (const fault of [{ start: 1 }, { crash: 4 }, { recover: 4 }]) {
    await teacher.must({ type: 'fault', fault });
  }
  await context.setOffline(false);
  await expect(page.getByText('No connection')).toBeHidden();
  await expect(phone.inputHeading).toHaveText(/^You have recovered/);
  await expect(phone.sendButton).toHaveText('Do nothing');
  await expect(page.getByText('no longer waiting')).toBeHidden();
});
