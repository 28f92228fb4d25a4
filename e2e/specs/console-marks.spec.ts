import { until } from '../support/until';
import { bullyStartedBy, expect, expectAccessible, PHONE, test } from './testing';

test.describe('on a phone', () => {
  test.use({ viewport: PHONE });

  test('touching the screen keeps the bot away, and an input that is left is missed', async ({
    page,
    seatAna,
  }) => {
    const { teacher } = await seatAna(1, { scenario: bullyStartedBy(1) }, { idleSeconds: 4 });
    const seconds = () => teacher.view.tables[0].waitingFor[0]?.seconds;
    await until('the input has waited past the limit', async () => {
      await page.keyboard.press('Shift');
      return seconds() >= 5;
    });
    expect(teacher.view.tables[0].moves).toBe(0);
    await page.getByRole('button', { name: 'Take my seat back' }).click();
    await expect(page.getByText('A bot made a move for you')).toBeVisible();
    const { results } = await teacher.must({ type: 'results' });
    expect(results[0].total).toEqual({ right: 0, hinted: 0, wrong: 0, missed: 1 });
  });

  test('a name is corrected, and the phone follows the class to a fresh room', async ({
    page,
    phone,
    host,
  }) => {
    const [old, fresh] = [await host(), await host()];
    await phone.join(`join/${old.code}`, { name: 'Aan' });
    await page.getByRole('button', { name: 'Correct my name' }).click();
    await page.getByLabel('Name', { exact: true }).fill('Ana');
    await page.getByRole('button', { name: 'Save' }).click();
    await expect(page.getByText('Hello, Ana')).toBeVisible();
    await old.must({ type: 'move-class', code: fresh.code });
    await expect(page.getByText(`Ana · Room ${fresh.code}`)).toBeVisible();
    await page.getByRole('button', { name: 'Join as someone else' }).click();
    await fresh.sees('no ghost is left', ({ students }) => students.length === 0);
  });
});

test('a fault follows a finished run once, and the earlier run can be pinned or left uncounted', async ({
  page,
  teacher,
  observer,
  join,
}) => {
  for (const student of await join(5)) student.play();
  await teacher.start();
  const [{ run }] = (await observer.roundOver()).tables;
  const file = await observer.runFile(run);

  await teacher.button('Faults').click();
  await teacher.button('Cause the fault').dblclick();
  await observer.sees('a new run is over', ({ tables: [t] }) => t.run !== run && t.outcome);
  const { steps } = await observer.runFile(observer.view.tables[0].run);
  expect(steps.filter((step) => 'crash' in step)).toHaveLength(1);
  expect(await observer.runFile(run)).toEqual(file);

  await teacher.button('Open the debrief').click();
  await teacher.dialog.getByLabel('Run', { exact: true }).selectOption({ index: 0 });
  await teacher.dialog.getByLabel('Pin on the projector').check();
  await observer.sees('it is pinned', ({ projector }) => projector.run === run);
  await teacher.closeDialog();
  await teacher.button('Unpin').click();
  await observer.sees('it is let go', ({ projector }) => projector.run === null);

  await teacher.open('Results');
  const row = page.getByRole('row', { name: /^Student 1/ });
  await expect(row).toContainText('100%');
  await expectAccessible(page);
  await page.getByLabel(/^Round 1/).uncheck();
  await expect(row).not.toContainText('100%');
});

test('the room holds when its phones drop, and offers a fresh room once it is used up', async ({
  page,
  teacher,
  observer,
  join,
}) => {
  const students = await join(5);
  await teacher.start();
  for (const student of students) student.close();
  await expect(page.getByText('Many phones have lost the network')).toBeVisible();
  await teacher.button('Go on without them').click();
  await observer.sees('the hold is over', ({ hold }) => !hold);

  await observer.configure({ tableSize: 3 });
  // Filling a room takes too long for a browser test, so the view merely says that it is full.
  await page.routeWebSocket(/socket\.io/, (socket) =>
    socket.connectToServer().onMessage((message) => {
      socket.send(message.replace('"usedUp":false', '"usedUp":true'));
    }),
  );
  await page.reload();
  await teacher.button('Go on in a fresh room').click();
  const { movedTo } = await observer.sees('the class has moved', (view) => view.movedTo && view);
  await expect(page.getByRole('heading', { name: `Room ${movedTo}` })).toBeVisible();
  await expect(page.getByText('up to 3').or(page.getByText('1 table of 3'))).toBeVisible();
});
