import { closeAll, joinStudents } from '../support/socket-client';
import { expect, expectAccessible, forgetOk, test } from './testing';
import { illegibleText } from './testing/legibility';

/** Nobody can scroll a projector, so all that it says must lie on the screen, and be legible. */
async function expectToFit(projector) {
  const outside = () =>
    [...document.querySelectorAll('h1, h2, p, li, svg')]
      .filter((element) => element.checkVisibility())
      .filter((element) => {
        const { top, left, right, bottom } = element.getBoundingClientRect();
        return Math.min(top, left) < -1 || right > innerWidth + 1 || bottom > innerHeight + 1;
      })
      .map(({ outerHTML }) => outerHTML.slice(0, 120));
  for (const [width, height] of [
    [1920, 1080],
    [1024, 768],
  ]) {
    await projector.setViewportSize({ width, height });
    await expect.poll(() => projector.evaluate(outside)).toEqual([]);
  }
  await expect.poll(() => projector.evaluate(illegibleText, 18)).toEqual([]);
}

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

  await teacher.plan({ mode: 'consequences', predictions: true });
  await students[0].sees('predictions are open', ({ poll }) => poll);
  await students[0].must({ type: 'reply', poll: students[0].view.poll.id, index: 1, reply: 20 });
  // The prediction's example has a process down too, but not the tables' P6.
  const [{ scenario: example }] = students[0].view.poll.questions;
  expect(example.down).not.toContain(6);
  const sent = () => received.join().replaceAll(`"down":[${example.down}]`, '');
  await expect(projector.getByText('1 of 10 has answered')).toBeVisible();
  await expectToFit(projector);
  await expectAccessible(projector);

  await teacher.start();
  await expect.poll(() => students.every(({ table }) => table)).toBe(true);
  for (const student of students) if (student.table.number === 2) student.play({ slip: forgetOk });
  await observer.sees('a slip is counted', ({ misconceptions }) => misconceptions.length > 0);
  await expect(projector.getByText('1 of 2 tables have')).toBeVisible();
  await teacher.pause();
  await expect(projector.getByText('Paused')).toBeVisible();

  const secrets = [/Student \d/, /Common slips/, /P6[^.]*down/];
  for (const secret of secrets) await expect(projector.locator('body')).not.toContainText(secret);
  expect(received.join()).toContain('"paused":true');
  for (const secret of ['Student', '"down"', new URL(page.url()).hash.slice(1)]) {
    expect(sent()).not.toContain(secret);
  }

  await teacher.project({ show: 'slips' });
  await expect(projector.getByRole('listitem').first()).toContainText(/not send OK.*at 1 table/);
  expect(sent()).not.toContain('"down"');
  await expectToFit(projector);
  await expectAccessible(projector);

  await teacher.project({ show: 'live', names: true, reveal: true });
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
  await expect(projector.getByText('The server can’t be reached')).toBeVisible();

  await server.kill();
  await server.restart();
  await expect(projector.getByRole('slider')).toBeVisible();
});

test('the replay follows a clicker, and the summary fits', async ({ teacher, join }) => {
  const students = await join(5);
  const projector = await teacher.openProjector();
  await teacher.plan({ mode: 'consequences' });
  await teacher.start();
  for (const student of students) student.play({ slip: forgetOk });

  const scrubber = projector.getByRole('slider');
  const opening = Number(await scrubber.inputValue());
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

  await teacher.project({ show: 'summary' });
  await expect(
    projector.getByRole('figure', { name: 'Each table against the textbook' }),
  ).toBeVisible();
  await expectToFit(projector);
  await expectAccessible(projector);
});

test('in a self-paced room, the heading names the lesson of the table on screen', async ({
  teacher,
  observer,
  join,
}) => {
  const [student] = await join(1);
  await observer.configure({ selfPaced: true });
  await teacher.start();
  await teacher.finishWithBots();
  const run = await student.sees(
    'the next lesson is offered',
    ({ table }) => table?.nextLesson && table.run,
  );
  await student.must({ type: 'next-lesson', run });

  const projector = await teacher.openProjector();
  await expect(projector.getByRole('heading', { level: 1 })).toHaveText(
    /Round 1 · Bully’s worst case/,
  );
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
  await expect(projector.getByText('On screen: table 87')).toBeVisible();

  await teacher.project({ names: true });
  await teacher.plan({ lesson: 'ring-several-starters' });
  await teacher.configure({ seating: 'seminar' });
  await expect(teacher.page.getByText('and so watching: 170')).toBeVisible();
  await teacher.start();
  await projector.getByLabel('Language').selectOption('pt');
  await expect(projector.getByRole('heading', { name: /^Rodada 2/ })).toBeVisible();
  await expectToFit(projector);
});

test('live, a ring’s ids appear as they are sent, tiles fill, and a finished table says so', async ({
  host,
  page,
}) => {
  const scenario = { algorithm: 'ring', processes: [41, 17, 93], events: [{ at: 0, start: 41 }] };
  const teacher = await host({ scenario }, { seating: 'even' });
  const students = await joinStudents(teacher, 6);
  await teacher.start();
  const { pathname, hash } = new URL(teacher.view.projectorUrl);
  await page.goto(pathname + hash);
  const main = page.getByRole('main');
  const ids = page.getByRole('img', { name: 'The network' }).locator('text');
  await expect(ids).toHaveText(['?', '?', '?']);
  await expect(main).not.toContainText(/41|17|93/);

  await expect.poll(() => students.every(({ table }) => table)).toBe(true);
  const first = students.filter(({ table }) => table.number === 1);
  const starter = first.find(({ turn }) => turn);
  await starter.move(starter.turn);
  await expect(ids).toHaveText(['P41', '?', '?', 'Election 41']);
  const tiles = page.getByRole('list', { name: 'Tables' }).getByRole('listitem');
  await expect(tiles.first()).toHaveCSS('background-size', '15% 100%');
  await expect(tiles.last()).toHaveCSS('background-size', '0% 100%');

  for (const student of first) student.play();
  await expect(main).toContainText('This table has finished');
  await expectToFit(page);
  closeAll(...students);
});
