import { algorithmOfRun } from '../../shared/algorithms';
import { replayRunFile } from '../../shared/referee/run';
import { accuse, takeRole } from '../driver/traitor';
import { closeAll, joinStudents } from '../support/socket-client';
import { button, expect, expectAccessible, test } from './testing';

test.use({ viewport: { width: 360, height: 640 } });

const steps = (page) => page.getByRole('button', { name: /^Step \d+\. / });

async function expectToFit(page) {
  const boxes = await steps(page).evaluateAll((all) =>
    all.map((step) => step.getBoundingClientRect().toJSON()),
  );
  expect(boxes.length).toBeGreaterThan(0);
  expect(boxes.length).toBeLessThanOrEqual(16);
  expect(boxes.filter(({ left, width, right }) => left < 0 || width < 24 || right > 360)).toEqual(
    [],
  );
}

test('a traitor round: the role, the hunt and the unmasking', async ({ page, phone, host }) => {
  const plan = { lesson: 'coordinator-crashed', traitor: true };
  const settings = { idleSeconds: 120, botPaceMs: 0 };

  // Rooms with one seed draw alike, so a first room tells who gets the role.
  const rehearsal = await host(plan, settings);
  const standIns = [];
  for (const first of [1, 2, 3, 4, 5])
    standIns.push(...(await joinStudents(rehearsal, 1, { first })));
  await rehearsal.start();
  const roles = await Promise.all(
    standIns.map((one) => one.sees('it has a role', () => one.task?.secretRole)),
  );
  closeAll(...standIns);

  const teacher = await host(plan, settings);
  const loyal = [];
  for (const [first, { traitor }] of roles.entries()) {
    if (traitor) await phone.join(`join/${teacher.code}`, { name: 'Ana' });
    else loyal.push(...(await joinStudents(teacher, 1, { first })));
  }
  await teacher.start();
  expect(await takeRole(phone)).toBe(true);
  for (const student of loyal) student.play();
  await expect(page.getByRole('button', { name: /^Your secret role/ })).toContainText(
    'The rule wants: Send',
  );
  await expectAccessible(page);

  // Bots finish, and strike from the traitor's seat.
  await teacher.must({ type: 'finish' });
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Find the traitor');
  await expect(page.getByRole('timer')).toBeVisible();
  const { id, question } = await loyal[0].sees(
    'the hunt is open',
    ({ screen, tasks }) => screen.at === 'talk' && tasks[0],
  );
  const { records } = replayRunFile(algorithmOfRun(question.run), question.run);
  const wrong = records.findIndex(({ verdict }) => verdict === 'wrong');
  await loyal[0].must({ type: 'reply', task: id, reply: wrong });
  const accusations = page.getByRole('group', { name: 'Your table accuses' });
  await expect(accusations).toBeHidden();
  await accuse(
    phone,
    wrong === question.run.steps.length - 3 ? wrong - 2 : question.run.steps.length - 3,
  );
  await expect(button(page, '✓ You accuse this step')).toBeVisible();
  await page.reload();
  await expect(button(page, '✓ You accuse this step')).toBeVisible();
  await button(page, 'Later step').press('Enter');
  await button(page, 'This is the one').press('Enter');
  await expect(button(page, '✓ You accuse this step')).toBeVisible();
  await expect(accusations).toContainText(`Step ${wrong + 1} ×`);
  await expect(page.getByText('Waiting for 3 at your table')).toBeVisible();
  await expect(page.locator('p[aria-live]', { hasText: 'Step' })).toBeInViewport({ ratio: 1 });
  await expectToFit(page);
  await expectAccessible(page);

  while (teacher.view.delivery.place.at !== 'reveal') await teacher.press({ type: 'next' });
  await expect(page.getByRole('heading', { name: 'The traitor wins' })).toBeVisible();
  await expect(page.getByText('That was you. 1 of 4 chose right.')).toBeVisible();
  await expect(page.getByText(`Step ${wrong + 1}, played by a bot.`)).toBeVisible();
  await expect(page.getByText('Table 1 has 0 of 1 point.')).toBeVisible();
  await expectAccessible(page);
  closeAll(...loyal);
});

test('the hunt in a long run on a graph shows a stretch of it, and the graph', async ({
  page,
  phone,
  host,
}) => {
  // With this seed the traitor strikes late, so the stretch does not begin at the first step.
  const plan = { lesson: 'echo-competing-waves', traitor: true, seed: 11 };
  const teacher = await host(plan, { botPaceMs: 0 });
  const classmates = await joinStudents(teacher, 4);
  await phone.join(`join/${teacher.code}`, { name: 'Ana' });
  await teacher.start();
  await teacher.must({ type: 'finish' });
  const { question } = await classmates[0].sees(
    'the hunt is open',
    ({ screen, tasks }) => screen.at === 'talk' && tasks[0],
  );
  expect(question.from).toBeGreaterThan(0);
  await expect(steps(page).first()).toHaveAccessibleName(
    new RegExp(`^Step ${question.from + 1}\\. `),
  );
  await expectToFit(page);
  await expect(page.getByRole('img', { name: 'Network' })).toBeInViewport({ ratio: 1 });
  closeAll(...classmates);
});
