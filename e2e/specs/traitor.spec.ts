import { algorithmOfRun } from '../../shared/algorithms';
import { replayRunFile } from '../../shared/referee/run';
import { StudentPhone } from '../driver';
import { accuse } from '../driver/traitor';
import { button, expect, expectAccessible, PROJECTOR, test } from './testing';
import { illegibleText } from './testing/legibility';

test('a traitor round: roles, the hunt, the unmasking and the hall’s score', async ({
  teacher,
  observer,
  join,
  newDevice,
}) => {
  const classmates = await join(14);
  const page = await newDevice({ width: 360, height: 640 });
  const ana = new StudentPhone(page);
  await ana.join(`join/${observer.code}`, { name: 'Ana' });
  const wall = await newDevice(PROJECTOR);
  await wall.goto(await teacher.projectorUrl());
  await observer.configure({ idleSeconds: 120 });
  await teacher.plan({ traitor: true });
  await teacher.start();

  // Ana changes places with table 1's traitor, and so has the role.
  const idOf = (name) => observer.view.students.find((student) => student.name === name).id;
  await Promise.all(classmates.map((one) => one.sees('it is seated', () => one.seat)));
  const first = classmates.find(({ table }) => table.number === 1 && table.secretRole.traitor);
  await observer.must({ type: 'swap', student: idOf('Ana'), other: idOf(first.name), table: 1 });
  await expect(page.getByText(/^Table 1 ·/)).toBeVisible();
  await button(page, 'Show my role').click();
  await expect(page.getByRole('heading', { name: 'You are the traitor' })).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Close').click();
  const atFirstTable = classmates.filter(({ table }) => table.number === 1);
  for (const student of atFirstTable) student.play();
  const reminder = page.getByRole('button', { name: /^Your secret role/ });
  await expect(reminder).toContainText('The rule wants: Send');

  // Next in the middle: bots finish, and strike from each traitor's seat.
  await teacher.next();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Find the traitor');
  await expect(page.getByRole('timer')).toBeVisible();
  const wrongStepAt = async (student) => {
    const { file } = await student.sees('the hunt is open', () => student.table.hunt);
    const { records } = replayRunFile(algorithmOfRun(file), file);
    return records.findIndex(({ verdict }) => verdict === 'wrong');
  };
  const wrong = await wrongStepAt(atFirstTable[0]);
  const accuseBySocket = (student, step) =>
    student.must({ type: 'accuse', run: student.table.run, step });
  await accuseBySocket(atFirstTable[0], wrong);
  await expect(page.getByText('1 of 5 have chosen')).toBeVisible();
  await expect(page.getByRole('group', { name: 'Your table accuses' })).toBeHidden();
  await accuse(ana, wrong === 3 ? 4 : 3);
  await page.reload();
  await expect(button(page, '✓ You accuse this step')).toBeVisible();
  await button(page, 'Later step').press('Enter');
  await button(page, 'This is the one').press('Enter');
  await expect(button(page, '✓ You accuse this step')).toBeVisible();
  await expect(page.getByRole('group', { name: 'Your table accuses' })).toContainText(
    `Step ${wrong + 1} ×`,
  );
  await expect(page.locator('p[aria-live]', { hasText: 'Step' })).toBeInViewport({ ratio: 1 });
  for (const step of await page.getByRole('button', { name: /^Step \d+\. P/ }).all()) {
    const { x, width } = await step.boundingBox();
    expect([x >= 0, width >= 24, x + width <= 360]).toEqual([true, true, true]);
  }
  await expectAccessible(page);

  for (const student of classmates.filter(({ table }) => table.number === 2)) {
    await accuseBySocket(student, await wrongStepAt(student));
  }
  await expect(wall.getByText('Playing: 0 · Hunting: 2')).toBeVisible();
  await expect(wall.getByRole('listitem')).toContainText(['2 of 5', 'The table wins', '0 of 5']);
  expect(await wall.evaluate(illegibleText, 18)).toEqual([]);

  await teacher.next();
  await expect(page.getByRole('heading', { name: 'The traitor wins' })).toBeVisible();
  await expect(page.getByText('That was you. 1 of 4 chose right.')).toBeVisible();
  await expect(page.getByText(`Step ${wrong + 1}, played by a bot.`)).toBeVisible();
  await expect(wall.getByRole('heading', { name: 'The traitors win!' })).toBeVisible();
  expect(await wall.evaluate(illegibleText, 18)).toEqual([]);
  await expectAccessible(page);
  await expectAccessible(wall);

  await ana.openReplay();
  await expect(page.getByRole('slider')).toBeVisible();
  await teacher.next();
  await expect(wall.getByRole('slider')).toBeVisible();
});
