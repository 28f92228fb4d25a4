import { algorithmOfRun } from '../../shared/algorithms';
import { replayRunFile } from '../../shared/referee/run';
import { timelineOf } from '../../shared/referee/timeline';
import { closeAll, joinStudents } from '../support/socket-client';
import { expect, expectAccessible, forgetOk, test } from './testing';
import { expectToFit } from './testing/legibility';

test('the projector gives nothing away until the teacher says so', async ({
  page,
  teacher,
  observer,
  join,
}) => {
  const students = await join(10);
  const projectorUrl = await teacher.projectorUrl();
  const projector = await page.context().newPage();
  const received = [];
  projector.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => received.push(payload)),
  );
  await projector.goto(projectorUrl);
  await expect(projector.getByText('10 students have joined')).toBeVisible();
  await expect(projector).toHaveURL(new RegExp(`/projector/${teacher.code}$`));
  await projector.reload();
  await expect(projector.getByRole('img', { name: 'QR code' })).toBeVisible();

  await teacher.plan({ mode: 'consequences', questions: ['messages'] });
  await teacher.next();
  for (const student of students) {
    const { id } = await student.sees('a prediction is open', ({ tasks }) => tasks[0]);
    if (student.tableNumber === 2) await student.must({ type: 'reply', task: id, reply: 20 });
  }
  await expect(projector.getByText('Tables that have answered: 1 of 2')).toBeVisible();
  await expectToFit(projector);
  await expectAccessible(projector);

  await teacher.next();
  for (const student of students) if (student.tableNumber === 2) student.play({ slip: forgetOk });
  await observer.sees('a slip is counted', ({ delivery }) => delivery.slips.length > 0);
  await expect(projector.getByText('1 of 2 tables finished')).toBeVisible();
  await teacher.pause();
  await expect(projector.getByText('Paused')).toBeVisible();

  const secrets = [/Student \d/, /P6[^.]*down/];
  for (const secret of secrets) await expect(projector.locator('body')).not.toContainText(secret);
  expect(received.join()).toContain('"paused":true');
  for (const secret of ['Student', '"down"', '"slips"', new URL(page.url()).hash.slice(1)]) {
    expect(received.join()).not.toContain(secret);
  }

  await teacher.project({ show: 'slips' });
  await expect(projector.getByRole('listitem').first()).toContainText(/not send OK.*\d students?/);
  expect(received.join()).not.toContain('"down"');
  await expectToFit(projector);
  await expectAccessible(projector);

  await teacher.resume();
  await teacher.project({ names: true, reveal: true });
  for (const secret of secrets) await expect(projector.locator('body')).toContainText(secret);
  await expectToFit(projector);
  await expectAccessible(projector);
});

test('a replay whose download was cut off appears when the server is back', async ({
  teacher,
  join,
  server,
}) => {
  const students = await join(5);
  const projector = await teacher.openProjector();
  await projector.route('**/runs/*', (route) => route.abort(), { times: 1 });
  await teacher.start();
  for (const student of students) student.play();
  await teacher.waitForRoundOver();
  await teacher.next();
  await expect(projector.getByText('The server can’t be reached')).toBeVisible();

  await server.kill();
  await server.restart();
  await expect(projector.getByRole('slider')).toBeVisible();
});

test('the replay follows a clicker, and the summary fits', async ({ teacher, observer, join }) => {
  const students = await join(5);
  const projector = await teacher.openProjector();
  await teacher.plan({ mode: 'consequences' });
  await teacher.start();
  for (const student of students) student.play({ slip: forgetOk });
  await teacher.waitForRoundOver();
  await teacher.next();

  const scrubber = projector.getByRole('slider');
  await expect(scrubber).toHaveValue('1');
  await projector.getByRole('button', { name: 'Skip the replay' }).waitFor();
  const file = await observer.runFile(observer.view.delivery.tables[0].run);
  const [opening] = timelineOf(replayRunFile(algorithmOfRun(file), file)).mistakes;
  await scrubber.fill(`${opening}`);
  await observer.sees('the hall is there', ({ delivery }) => delivery.screen.position === opening);
  for (const [key, steps] of [
    ['PageDown', 1],
    ['ArrowRight', 2],
    ['PageUp', 1],
    ['ArrowLeft', 0],
  ]) {
    await projector.keyboard.press(key);
    await expect(scrubber).toHaveValue(`${opening + steps}`);
  }
  await expectToFit(projector);
  await projector.getByRole('button', { name: 'Details' }).click();
  await expectAccessible(projector);
  for (const aside of [projector.getByText('never sent').last(), projector.getByText('Rule:')]) {
    const size = await aside.evaluate((element) => parseFloat(getComputedStyle(element).fontSize));
    expect(size, 'pixels of text for the back row').toBeGreaterThanOrEqual(18);
  }

  await teacher.goTo('Summary');
  await expect(
    projector.getByRole('heading', { name: 'Each table against the textbook' }),
  ).toBeVisible();
  await expectToFit(projector);
  await expectAccessible(projector);
});

test('in a self-paced room, the heading names the lesson of the table on screen', async ({
  host,
  page,
}) => {
  const rounds = [{ lesson: 'coordinator-crashed' }, { lesson: 'bully-worst-case' }];
  const teacher = await host({ course: { title: 'Lab', rounds } }, { selfPaced: true });
  const [student] = await joinStudents(teacher, 1);
  await teacher.start();
  await teacher.must({ type: 'finish' });
  const { run } = await student.sees('the run is over', () => student.result);
  await student.must({ type: 'ready', run });

  const { pathname, hash } = new URL(teacher.view.projectorUrl);
  await page.goto(pathname + hash);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Bully’s worst case');
  closeAll(student);
});

test('a hall of a hundred tables fits on the screen, and so does a seminar', async ({
  teacher,
  join,
}) => {
  await join(200);
  await teacher.configure({ tableSize: 2 });
  await teacher.start();
  const projector = await teacher.openProjector();
  const tables = projector.getByRole('list', { name: 'Tables' }).getByRole('listitem');
  await expect(tables).toHaveCount(100);
  await expectToFit(projector);
  await teacher.project({ table: 87 });
  await expect(projector.getByText('Table 87', { exact: true })).toBeVisible();

  await teacher.project({ names: true });
  await teacher.plan({ lesson: 'ring-several-starters' });
  await teacher.configure({ seminar: true });
  await teacher.start();
  await projector.getByLabel('Language').selectOption('pt');
  await expect(projector.getByRole('img', { name: 'A rede' })).toContainText(
    /(Student \d+\D+){30}/,
  );
  await expect(projector.getByRole('listitem')).toHaveCount(0);
  await expectToFit(projector);
});

test('live, a ring’s ids appear as they are sent, tiles fill, and a finished table says so', async ({
  host,
  page,
}) => {
  const scenario = { algorithm: 'ring', processes: [41, 17, 93], events: [{ at: 0, start: 41 }] };
  const teacher = await host({ scenario }, { seminar: false, tableSize: 3 });
  const students = await joinStudents(teacher, 6);
  await teacher.start();
  const { pathname, hash } = new URL(teacher.view.projectorUrl);
  await page.goto(pathname + hash);
  const main = page.getByRole('main');
  const ids = page.getByRole('img', { name: 'The network' }).locator('text');
  await expect(ids).toHaveText(['?', '?', '?']);
  await expect(main).not.toContainText(/41|17|93/);

  await expect.poll(() => students.every(({ task }) => task)).toBe(true);
  const first = students.filter(({ tableNumber }) => tableNumber === 1);
  const starter = first.find(({ turn }) => turn);
  await starter.move(starter.turn);
  await expect(ids).toHaveText(['P41', '?', '?', 'Election 41']);
  const tiles = page.getByRole('list', { name: 'Tables' }).getByRole('listitem');
  await expect(tiles.first()).toHaveCSS('background-size', '15% 100%');
  await expect(tiles.last()).toHaveCSS('background-size', '0% 100%');

  for (const student of first) student.play();
  await expect(main).toContainText('1 of 2 tables finished');
  await expect(main).toContainText('Table 2 · 0 messages so far');
  await expectToFit(page);
  await teacher.must({ type: 'show-table', table: 1 });
  await expect(main).toContainText('Table 1 · The election is over');
  closeAll(...students);
});
