import { until } from '../support/until';
import { bullyStartedBy, button, expect, expectAccessible, PHONE, test } from './testing';

test.describe('on a phone', () => {
  test.use({ viewport: PHONE });

  test('touching the screen keeps the bot away, and an input that is left is missed', async ({
    page,
    seatAna,
  }) => {
    const { teacher } = await seatAna(1, { scenario: bullyStartedBy(1) }, { idleSeconds: 4 });
    const seconds = () => teacher.view.delivery.tables[0].waitingFor[0]?.seconds;
    await until('the input has waited past the limit', async () => {
      await page.keyboard.press('Shift');
      return seconds() >= 5;
    });
    expect(teacher.view.delivery.tables[0].moves).toBe(0);
    await page.getByRole('button', { name: 'Take my seat back' }).click();
    await expect(page.getByText('A bot made a move for you')).toBeVisible();
    const { results } = await teacher.must({ type: 'results' });
    expect(results[0].total).toMatchObject({ right: 0, hinted: 0, wrong: 0, missed: 1, score: 0 });
  });

  test('a name is corrected, and the phone follows the class to a fresh room', async ({
    page,
    phone,
    host,
  }) => {
    const [old, fresh] = [await host(), await host()];
    await phone.join(`join/${old.code}`, { name: 'Aan' });
    await button(page, 'Menu').click();
    await button(page, 'Correct my name').click();
    await page.getByLabel('Name', { exact: true }).fill('Ana');
    await page.getByRole('button', { name: 'Save' }).click();
    await expect(page.getByText('Hello, Ana')).toBeVisible();
    await old.must({ type: 'move-class', code: fresh.code });
    await expect(page).toHaveURL(new RegExp(`join/${fresh.code}`));
    await expect(page.getByText('Hello, Ana')).toBeVisible();
    await button(page, 'Menu').click();
    await button(page, 'Leave the room').click();
    await expect(page.getByRole('dialog')).toContainText('This device forgets');
    await button(page, 'Leave the room').click();
    await fresh.sees('no ghost is left', ({ students }) => students.length === 0);
  });
});

test('a fault follows a finished run once, and its round can be left uncounted', async ({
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
  await observer.sees('a new run is over', ({ delivery }) =>
    delivery.tables.some((table) => table.run !== run && table.outcome),
  );
  const { steps } = await observer.runFile(observer.view.delivery.tables[0].run);
  expect(steps.filter((step) => 'crash' in step)).toHaveLength(1);
  expect(await observer.runFile(run)).toEqual(file);

  await teacher.open('Results');
  const row = page.getByRole('row', { name: /^Student 1/ });
  await expect(row).toContainText('100%');
  await expectAccessible(page);
  await page.getByLabel(/^Round 1/).uncheck();
  await expect(row).not.toContainText('100%');
});
