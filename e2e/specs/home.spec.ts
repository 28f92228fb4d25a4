import { openBeside } from '../../server/testing/data-folder';
import { Teacher } from '../driver/teacher';
import { closeAll, createRoom, joinStudents } from '../support/socket-client';
import { button, expect, expectAccessible, test } from './testing';

test('a code is taken as people type it, and a wrong one is explained', async ({
  page,
  server,
}) => {
  const { code } = await createRoom(server.url, { lesson: 'coordinator-crashed' });
  const unused = code === 'CCCCC' ? 'FFFFF' : 'CCCCC';
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto('./');
  const field = page.getByLabel('Room code');

  for (const [typed, explanation] of [
    ['KM', 'has 5 letters and digits'],
    ['kmo1r', 'never contain O and 1'],
    [unused, `No room has the code ${unused}`],
  ]) {
    await field.fill(typed);
    await field.press('Enter');
    await expect(page.getByRole('alert')).toContainText(explanation);
    await expect(field).toHaveValue(typed);
  }
  await expectAccessible(page);

  await field.fill(` ${[...code.toLowerCase()].join(' ')} `);
  await page.getByRole('button', { name: 'Join' }).click();
  await expect(page).toHaveURL(new RegExp(`/join/${code}$`));

  await page.getByLabel('Name').fill('Ana');
  await page.keyboard.press('Enter');
  await expect(page).toHaveTitle(/You are in/);
  await page.goBack();
  await expect(field).toBeVisible();
  await expect(page).toHaveTitle('Ringleader');
  await page.goForward();
  await expect(page.getByText(`Ana · Room ${code}`)).toBeVisible();
});

test('a phone sees the three doors at once, and gets the lessons only behind the teacher’s', async ({
  page,
}) => {
  const scripts = [];
  page.on(
    'response',
    (response) => response.url().endsWith('.js') && scripts.push(response.text()),
  );
  const downloaded = async () => (await Promise.all(scripts)).join();
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto('./');
  for (const door of ['Learn', 'Join a class', 'Teach'])
    await expect(page.getByRole('region', { name: door })).toBeInViewport({ ratio: 1 });
  expect(await downloaded()).not.toMatch(/coordinator-crashed|ZodError/);

  await page.getByRole('link', { name: 'Set up a class' }).click();
  await expect(page.getByRole('combobox', { name: 'Lesson' })).toBeVisible();
  expect(await downloaded()).toContain('coordinator-crashed');
});

test('the room outlives the teacher’s tab, in the lobby and in mid-round', async ({
  context,
  server,
}) => {
  let teacher = await Teacher.host(await context.newPage(), { algorithm: 'bully-tanenbaum' });
  const { code } = teacher;
  await teacher.configure({ idleSeconds: null });

  async function comeBack() {
    const page = await context.newPage();
    await page.goto('./');
    const back = page.getByRole('link', { name: `Back to room ${code}` });
    await expect(back).toBeVisible();
    await expectAccessible(page);
    await back.click();
    return new Teacher(page, code);
  }

  await teacher.page.close();
  const students = await joinStudents({ url: server.url, code }, 5);
  try {
    teacher = await comeBack();
    await teacher.waitForStudents(5);
    await expect(teacher.page.getByRole('button', { name: /Tanenbaum.*Up next/ })).toBeVisible();
    await teacher.start();

    await teacher.page.close();
    teacher = await comeBack();
    await expect(teacher.page.getByText(/Waiting for Student/)).toBeVisible();
    for (const student of students) student.play();
    await expect(teacher.page.getByText('Table 1 · Elected')).toBeVisible();
  } finally {
    closeAll(...students);
  }
});

test('a deleted room is gone, also from the home page', async ({ page, server }) => {
  const teacher = await Teacher.host(page);
  const room = `${server.url}/api/rooms/${teacher.code}`;
  await teacher.open('Settings');
  await teacher.button('Delete the room').click();
  await expectAccessible(page);
  await teacher.button('Cancel').click();
  expect((await fetch(room)).status).toBe(200);

  await teacher.button('Delete the room').click();
  await teacher.button('Delete for good').click();
  await expect(page.getByRole('link', { name: 'Set up a class' })).toBeVisible();
  await expect(page.getByRole('link', { name: 'Back to room' })).toHaveCount(0);
  expect((await fetch(room)).status).toBe(404);
});

test('a server that does not know a room hides its tokens, and forgets none', async ({
  page,
  server,
}) => {
  const { code } = await Teacher.host(page);
  await page.goto(`join/${code}`);
  await page.getByLabel('Name').fill('Ana');
  await page.keyboard.press('Enter');
  await expect(page).toHaveTitle(/You are in/);

  const database = openBeside(server.dataDir);
  async function restartWith(change) {
    await page.goto('about:blank');
    await server.kill();
    database.exec(change);
    await server.restart();
  }
  const room = page.getByRole('link', { name: new RegExp(`coordinator.*${code}`, 'i') });
  const seat = page.getByRole('button', { name: /Continue as Ana.*coordinator/i });

  await restartWith(`UPDATE rooms SET code = 'away' WHERE code = '${code}'`);
  await page.goto(`join/${code}`);
  await expect(page.getByText('No room has this code')).toBeVisible();
  await page.goto('./', { waitUntil: 'networkidle' });
  await expect(room.or(seat)).toHaveCount(0);

  await restartWith(`UPDATE rooms SET code = '${code}' WHERE code = 'away'`);
  database.close();
  await page.goto('./');
  await expect(room).toBeVisible();
  await seat.click();
  await expect(page).toHaveTitle(/You are in/);
});

test('a shared computer forgets a student who asks it to', async ({ page, phone, host }) => {
  const { code } = await host();
  await phone.join(`join/${code}`, { name: 'Ana' });
  await page.goto('./');
  await button(page, 'Forget Ana').click();
  await button(page.getByRole('dialog'), 'Forget').click();
  await expect(page.getByText('Continue as')).toHaveCount(0);
  await page.goto(`join/${code}`);
  await expect(page.getByLabel('Name')).toBeEmpty();
  await expect(page.getByText('Continue as')).toHaveCount(0);
});

test('homework on a laptop is warned of before it is set, with the way round it', async ({
  page,
  server,
}) => {
  await page.goto(`${server.url}/teach`);
  await button(page, 'Set homework').click();
  await expect(page.getByText('Students can’t open this from home')).toBeVisible();
  await expect(page.getByText('Homework is practice')).toBeVisible();
  await page.getByText('Give it with no server instead').click();
  for (const name of ['Download a SCORM package', 'Download the site'])
    await expect(button(page, name)).toBeVisible();
});

test('a room is opened for a puzzle from the builder', async ({ page }) => {
  await page.goto('teach');
  await page.getByRole('button', { name: /^Build/ }).click();
  const builder = page.getByRole('dialog');
  await builder.getByLabel('Title').fill('Week 7');
  await button(builder, 'Puzzle').click();
  await builder.getByRole('combobox', { name: 'Puzzle' }).selectOption('split-brain');
  await button(builder, 'Open a room').click();
  await expect(page).toHaveURL(/\/teach\/\w{5}/);
  await expect(page.getByText('Split brain').first()).toBeVisible();
});

test('another computer is told how to host, and its teacher still manages a room', async ({
  page,
  host,
}) => {
  const observer = await host();
  await page.setExtraHTTPHeaders({ 'x-forwarded-for': '192.0.2.7' });
  await page.goto('teach');
  await expect(page.getByText('Open this page on the computer that runs')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Open a room' })).toHaveCount(0);

  await page.goto(`teach/${observer.code}#${observer.destination.credentials.token}`);
  const teacher = new Teacher(page, observer.code);
  await teacher.open('Settings');
  const link = page.getByLabel('Assistant’s link', { exact: true });
  const old = await link.inputValue();
  await teacher.button('Replace the assistant’s link').click();
  await teacher.button('Replace it').click();
  await expect(page.getByText('Replaced.')).toBeVisible();
  expect(await link.inputValue()).not.toBe(old);

  await teacher.button('Copy the room').click();
  await page.waitForURL((url) => !url.pathname.includes(observer.code));
});

test('the console of a damaged room can still delete it', async ({ page, server }) => {
  const teacher = await Teacher.host(page);
  const students = await joinStudents({ url: server.url, code: teacher.code }, 3);
  await teacher.waitForStudents(3);
  closeAll(...students);
  await server.kill();
  const database = openBeside(server.dataDir);
  database.exec("UPDATE log SET entry = 'null' WHERE position = 2");
  database.close();
  await server.restart();

  await expect(page.getByText('this room is damaged')).toBeVisible();
  await teacher.button('Delete the room').click();
  await teacher.button('Delete for good').click();
  await expect(page.getByRole('link', { name: 'Set up a class' })).toBeVisible();
  expect((await fetch(`${server.url}/api/rooms/${teacher.code}`)).status).toBe(404);
});

test.describe('with a host key', () => {
  test.use({ serverOptions: { args: ['--host-key', 'open sesame 2'] } });

  test('the key is asked for once the server wants it', async ({ page }) => {
    await page.goto('teach');
    const open = page.getByRole('button', { name: 'Open a room' });
    const key = page.getByLabel('Host key');
    await expect(open).toBeVisible();
    await expect(key).toHaveCount(0);

    await open.click();
    await expect(key).toBeFocused();
    await key.fill('a guess');
    await open.click();
    await expect(page.getByRole('alert')).toHaveText('That is not this server’s host key.');
    await key.fill(' open sesame 2 ');
    await open.click();
    await expect(page.getByRole('button', { name: 'Start' })).toBeVisible();
  });
});
