import { expect, expectAccessible, test } from './testing';

test('the estimate follows the seating, settings reach the room, and a bad number is kept', async ({
  page,
  teacher,
  observer,
  join,
}) => {
  await join(24);
  // With P2 to notice, five students and a dead sixth make 18 moves.
  await expect(page.getByText('Tables of 5 · about 4 moves a student')).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);
  await teacher.configure({ tableSize: 3 });
  // At so small a table P1 notices, and three students make 10.
  await expect(page.getByText('Tables of 3 · about 3 moves a student')).toBeVisible();
  await teacher.configure({ seminar: true });
  await expect(page.getByText('One table of 24')).toBeVisible();
  await expect(page.getByRole('alert')).toContainText('over 15 moves a student');
  await expectAccessible(page);

  await teacher.plan({ lesson: 'coordinator-crashed', algorithm: 'bully-tanenbaum' });
  await teacher.button('See the rules').click();
  await expect(teacher.dialog).toContainText('Tanenbaum');
  await expectAccessible(page);
  await teacher.closeDialog();

  const settings = {
    idleSeconds: 90,
    botPaceMs: 2_500,
    selfPaced: true,
    askStudentNumber: true,
    showNames: true,
    locked: true,
  };
  await teacher.configure(settings);
  await expect.poll(() => observer.view.settings).toMatchObject(settings);

  const idle = page.getByLabel('Seconds before a bot answers');
  await idle.fill('soon');
  await idle.blur();
  await expect(page.getByRole('alert')).toHaveText('Type a whole number from 1 to 3600.');
  await observer.configure({ locked: false });
  await expect(page.getByLabel('Lock the room')).not.toBeChecked();
  await expect(idle).toHaveValue('soon');
  expect(observer.view.settings.idleSeconds).toBe(90);
  await expectAccessible(page);
});

test('the upcoming round is changed, and one is added after the last', async ({
  page,
  teacher,
  observer,
}) => {
  await teacher.button('Change this round').click();
  await teacher.dialog.getByRole('button', { name: 'Own question' }).click();
  await teacher.button('Use this round').click();
  await expect(teacher.dialog.getByRole('alert').first()).toBeVisible();
  await expectAccessible(page);
  await teacher.closeDialog();
  expect(observer.view.course.rounds).toMatchObject([{ lesson: 'coordinator-crashed' }]);

  await teacher.plan({ lesson: 'ring-one-starter', closedBook: true });
  await teacher.start();
  await teacher.plan({ puzzle: 'two-crowns' });
  await expect
    .poll(() => observer.view.course)
    .toMatchObject({
      title: '',
      rounds: [{ lesson: 'ring-one-starter', closedBook: true }, { puzzle: 'two-crowns' }],
    });
  await teacher.start();
  await expect(page.getByRole('heading', { name: 'On the projector: Puzzle' })).toBeVisible();
  await teacher.next();
  await expect(page.getByRole('slider')).toHaveValue('1');
});

test('a student is renamed, exempted, moved, given the seat back and removed', async ({
  page,
  teacher,
  observer,
  join,
}) => {
  const [first] = await join(9);
  await teacher.start();
  await teacher.open('Students');
  await expectAccessible(page);
  await teacher.button('Manage Student 1').click();
  const { dialog } = teacher;
  const entry = () => observer.view.students.find(({ name }) => name === '<b>João</b>');

  await dialog.getByLabel('Name', { exact: true }).fill('  ');
  await teacher.button('Rename').click();
  await expect(dialog.getByRole('alert')).toContainText('Type a name');
  await expectAccessible(page);
  await dialog.getByLabel('Name', { exact: true }).fill('<b>João</b>');
  await teacher.button('Rename').click();
  await expect(dialog.getByRole('heading', { name: '<b>João</b>' })).toBeVisible();

  await dialog.getByLabel('No clock').check();
  const table = 3 - (await first.sees('it is seated', () => first.tableNumber));
  await dialog.getByLabel('Table', { exact: true }).fill(`${table}`);
  await teacher.button('Move').click();
  await expect.poll(entry).toMatchObject({ noClock: true, table });

  await dialog.getByLabel('Table', { exact: true }).fill('44');
  await teacher.button('Move').click();
  await expect(dialog.getByRole('alert')).toContainText('no such table');

  const [newPhone] = await join(1);
  async function giveBack() {
    await dialog
      .getByRole('option', { name: /^Student 10/, selected: true })
      .waitFor({ state: 'attached' });
    await teacher.button('Same student').click();
    await teacher.button('Same student', teacher.dialog).click();
    await newPhone.sees('it has the seat', ({ name }) => name === '<b>João</b>');
  }
  await giveBack();
  await teacher.button('Undo').click();
  await newPhone.sees('it is itself again', ({ name }) => name === 'Student 10');
  await giveBack();

  await teacher.button('Remove from the room').click();
  await teacher.button('Remove from the room', teacher.dialog).click();
  await newPhone.sees('it is out', ({ was }) => was === 'removed');
  await teacher.waitForStudents(8);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await teacher.button('Bring back: <b>João</b>').click();
  await newPhone.sees('it is back', ({ role }) => role === 'student');
});

test('a link that no phone can reach is pointed out', async ({ teacher, server }) => {
  const { page } = teacher;
  const warning = page.getByText('This link works only on this computer');
  await page.getByText('The link doesn’t open on phones?').click();
  await expect(page.getByText(/firewall/)).toBeVisible();
  await expect(warning).toHaveCount(0);
  await page.goto(page.url().replace(server.browserUrl, server.url));
  await expect(warning).toBeVisible();
});

test('the console explains a cut link, a lost server and a failing disk', async ({
  page,
  teacher,
  server,
}) => {
  const link = page.url();
  await page.goto(link.slice(0, -1));
  await expect(page.getByText('This link is incomplete')).toBeVisible();
  await expectAccessible(page);
  await page.goto(link);
  await expect(page.getByRole('button', { name: 'Start' })).toBeVisible();

  await server.kill();
  const banner = page.getByText(/reconnect/i);
  await expect(banner).toBeVisible();
  await teacher.button('Start').click();
  await server.restart();
  await expect(page.getByRole('heading', { name: /^On the projector: Play/ })).toBeVisible();
  await expect(banner).toHaveCount(0);

  // The server's own tests make the disk fail; here the view merely says that it has.
  await page.routeWebSocket(/socket\.io/, (socket) =>
    socket.connectToServer().onMessage((message) => {
      socket.send(message.replace('"storageFailing":false', '"storageFailing":true'));
    }),
  );
  await page.reload();
  for (const tab of ['Next round', 'Results']) {
    await teacher.open(tab);
    await expect(page.getByRole('alert')).toContainText('can’t write to its disk');
  }
  await expectAccessible(page);
});
