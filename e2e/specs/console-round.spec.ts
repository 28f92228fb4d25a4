import { readFile } from 'node:fs/promises';
import { expect, expectAccessible, forgetOk, test } from './testing';

test('a stuck table comes first; the round is paused, finished and closed', async ({
  page,
  teacher,
  observer,
  join,
}) => {
  const students = await join(15);
  await teacher.start();
  await expect.poll(() => students.every(({ table }) => table)).toBe(true);
  for (const student of students) if (student.table.number !== 3) student.play();
  const late = students.find(({ table, turn }) => table.number === 3 && turn);
  const { id } = observer.view.students.find(({ name }) => name === late.name);
  // A short clock makes a table stuck soon, and no bot steps in for one who is exempt.
  await observer.must({ type: 'exempt', student: id, noClock: true });
  await observer.configure({ idleSeconds: 1 });

  const tables = page.getByRole('region', { name: 'Tables' });
  await expect(tables).toContainText('2 with a leader 1 stuck');
  const first = tables.getByRole('listitem').first();
  await expect(first).toContainText(/Table 3 · Stuck for \d+\ss/);
  await expect(first).toContainText(`Waiting for ${late.name} (P${late.seat.id})`);
  await teacher.button('Project table 3').click();
  await expect(page.getByRole('heading', { name: 'Table 3 · On the projector' })).toBeVisible();
  await expectAccessible(page);

  await teacher.pause();
  await late.sees('the game is paused', ({ paused }) => paused);
  await teacher.pause(false);
  await teacher.finishWithBots();
  await expect(page.getByText('3 of 3 tables have a leader')).toBeVisible();
  await teacher.closeRound();
  await observer.sees('the round is closed', ({ round }) => round.closed);
  await teacher.start();
  await expect(page.getByRole('heading', { name: /^Round 2 · / })).toBeVisible();
});

test('each fault happens where it is aimed', async ({ teacher, observer, join }) => {
  for (const student of await join(10)) student.play();
  await teacher.start();
  await teacher.waitForRoundOver();
  const faultsAt = async (number) => {
    const { runs } = await observer.must({ type: 'runs', table: number });
    return (await observer.runFile(runs.at(-1).run)).steps.filter((step) => !('process' in step));
  };

  await teacher.crashLeader(3, 'all');
  await expect(teacher.page.getByText(/^P4 elected/)).toBeVisible();
  await teacher.slowLink(1, 2, 7, 2);
  await teacher.crashUnnoticed(4);
  await teacher.crash(1);
  await teacher.recover(5);
  await teacher.notice(2);

  const everywhere = [{ crash: 5 }, { start: 3 }];
  expect(await faultsAt(1)).toEqual(everywhere);
  expect(await faultsAt(2)).toEqual([
    ...everywhere,
    { slow: { from: 1, to: 2, delay: 7 } },
    { crash: 4 },
    { crash: 1 },
    { recover: 5 },
    { start: 2 },
  ]);
  await expectAccessible(teacher.page);
});

test('slips are counted, lead to an example, and end up in the results', async ({
  page,
  teacher,
  observer,
  join,
}) => {
  const students = await join(10);
  await teacher.plan({ mode: 'consequences' });
  await teacher.start();
  for (const student of students) student.play({ slip: forgetOk });
  await teacher.waitForRoundOver();

  const slips = page.getByRole('region', { name: 'Common slips' });
  await expect(slips.getByRole('listitem').first()).toContainText(/OK.*at 2 tables/);
  await teacher.button('Example', slips).first().click();
  await expect(teacher.dialog.getByRole('slider')).toBeVisible();
  await expect(teacher.dialog).not.toContainText('Student');
  await expectAccessible(page);
  await teacher.closeDialog();

  await teacher.open('Results');
  const byStudent = page.getByRole('table', { name: 'By student' });
  await expect(byStudent.getByRole('row')).toHaveCount(11);
  const exported = await observer.exported('students');
  const worst = exported.find((row) => row.Wrong !== '0');
  await expect(
    byStudent
      .getByRole('row')
      .filter({ has: teacher.button(worst.Name) })
      .getByRole('cell'),
  ).toHaveText([
    `${worst['Accuracy (%)']}%`,
    `${worst['Participation (%)']}%`,
    worst.Right,
    '0',
    worst.Wrong,
    '0',
  ]);
  await expectAccessible(page);

  for (const [button, heading] of [
    ['Download CSV by student', 'Score'],
    ['Download CSV by move', 'Verdict'],
  ]) {
    const download = page.waitForEvent('download');
    await teacher.button(button).click();
    expect(await readFile(await (await download).path(), 'utf16le')).toContain(heading);
  }

  for (const student of students) student.stopPlaying();
  const runs = () => observer.view.tables.map(({ run }) => run).sort();
  const before = runs();
  await teacher.button('Play on from here', await teacher.openDebrief(2)).click();
  await expect.poll(runs).not.toEqual(before);
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('a round is started and paused by keyboard alone', async ({ page, teacher, join }) => {
  const [student] = await join(5);
  await page.getByRole('tab', { name: 'Next round' }).press('End');
  await expect(page.getByRole('tabpanel', { name: 'Settings' })).toBeVisible();
  await page.keyboard.press('ArrowRight');
  await teacher.button('Start').press('Enter');
  await expect(page.getByRole('tab', { name: 'This round' })).toBeFocused();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Space');
  await student.sees('the game is paused', ({ paused }) => paused);

  await teacher.openMoreControls();
  await teacher.button('Close the round').press('Enter');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(teacher.button('Close the round')).toBeFocused();
});
