import { Teacher } from '../driver';
import { closeAll, joinStudents, SocketTeacher } from '../support/socket-client';
import { expect, expectAccessible, PROJECTOR, test } from './testing';
import { illegibleText } from './testing/legibility';
import { joinOnPhone } from './testing/phone-student';

const SOCKET_STUDENTS = 49;

test('one click opens a lecture, and the clicker leads it from a prediction to the model answer', async ({
  page,
  server,
  newDevice,
}) => {
  const teacher = await Teacher.host(page, { lecture: 'bully-and-the-ring' });
  const observer = new SocketTeacher(server.url, { code: teacher.code, teacherUrl: page.url() });
  const { phone, student } = await joinOnPhone(await newDevice(), observer, 'Ana');
  const crowd = await joinStudents(observer, SOCKET_STUDENTS);
  await teacher.chooseNextRound('The coordinator has crashed');
  await expectAccessible(page);

  const projector = await teacher.openProjector();
  await projector.setViewportSize(PROJECTOR);
  const elsewhere = await newDevice(PROJECTOR);
  await elsewhere.goto(await teacher.projectorUrl());
  const step = () => observer.view.lecture.step;
  /** A click within half a second of the last is a double click, and is ignored. */
  async function clickUntil(wanted, where = projector, key = 'PageDown') {
    await expect(async () => {
      if (step() !== wanted) await where.keyboard.press(key);
      await expect.poll(step, { timeout: 1_000 }).toBe(wanted);
    }).toPass();
  }

  await test.step('a double click is one step, and the projector’s link alone takes none', async () => {
    await expect(projector.getByRole('button', { name: 'Next: Predict' })).toBeVisible();
    await expect(elsewhere.getByRole('img', { name: 'QR code' })).toBeVisible();
    await elsewhere.keyboard.press('PageDown');
    await page.getByRole('button', { name: 'Next: Predict' }).dblclick({ delay: 100 });
    await expect(page.getByRole('button', { name: 'Next: Play' })).toBeVisible();
    await expect.poll(() => observer.view.lecture.taken).toBe(1);
    await expect(elsewhere.getByRole('button', { name: /^Next/ })).toBeHidden();
    await clickUntil('play', page);
  });

  await test.step('tables land on the chart as they finish', async () => {
    await crowd.at(-1).sees('the round has begun', ({ table }) => table);
    for (const each of [student, ...crowd.slice(0, -5)]) each.play();
    await expect(projector.getByRole('heading', { name: 'Who noticed' })).toBeVisible();
    await expect(projector.getByText('9 of 10 tables')).toBeVisible();
    await expect(phone.page.getByText('Your table is early')).toBeVisible();
    await phone.openReplay();
    await expect.poll(() => student.table.again).toEqual({ reading: true });
    await expect.poll(() => projector.evaluate(illegibleText, 18)).toEqual([]);
    await expectAccessible(projector);
  });

  await test.step('ending the round early takes a second click', async () => {
    await projector.keyboard.press('PageDown');
    await expect(projector.getByText('1 table is still playing')).toBeVisible();
    expect(step()).toBe('play');
    await clickUntil('debrief');
  });

  await test.step('the clicker steps through the replay, and then goes on', async () => {
    const slider = projector.getByRole('slider');
    await expect(slider).toHaveValue('0');
    await projector.keyboard.press('PageDown');
    await expect(slider).toHaveValue('1');
    await projector.keyboard.press('End');
    expect(step()).toBe('debrief');
    await clickUntil('reveal');
    await expect(projector.getByText('The answer:')).toBeAttached();
    await clickUntil('summary');
    await expect(projector.getByText('10 of 10 tables')).toBeVisible();
    await clickUntil('discuss');
    await expect(projector.getByRole('heading', { name: 'How did the winner know' })).toBeVisible();
    await expect(projector.getByText('took silence for death')).toBeHidden();
    await clickUntil('answer');
    await expect(projector.getByText('took silence for death')).toBeVisible();
    await expect.poll(() => projector.evaluate(illegibleText, 18)).toEqual([]);
    await phone.page.goBack();
    await expect(phone.page.getByText('took silence for death')).toBeVisible();
  });

  await test.step('a closed book has no rules and no hints', async () => {
    student.stopPlaying();
    await teacher.plan({ closedBook: true });
    await teacher.start();
    await expect(phone.page.getByText('Closed book')).toBeVisible();
    await expect(phone.page.getByRole('button', { name: /Rules|Hint/ })).toBeHidden();
  });
  closeAll(observer, ...crowd);
});
