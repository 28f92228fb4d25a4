import { readFile } from 'node:fs/promises';
import { bully } from '../../shared/algorithms/bully/variants';
import { choicesAt, isTryOut, storyNamed } from '../../shared/teaching/stories';
import { closeAll, joinStudents } from '../support/socket-client';
import { bullyStartedBy, button, expect, expectAccessible, sends, test } from './testing';

test.use({ viewport: { width: 360, height: 640 } });

const OK_AND_ELECT = { sends: [...sends('ok', 2), ...sends('election', 4, 5)] };

test('a phone follows a slide, a story and a table’s two runs to the page that it takes home', async ({
  page,
  phone,
  host,
}) => {
  const rounds = [
    { slide: 'Why <b>elect</b>?', text: 'One decides.' },
    { story: 'bully' },
    { lesson: 'coordinator-crashed', vary: false, runs: 2, questions: ['winner', 'messages'] },
  ];
  const teacher = await host({ course: { title: 'Week 7', rounds } }, { botPaceMs: 0 });
  const next = (skip?: boolean) => teacher.press({ type: 'next', skip });
  const screen = () => teacher.view.delivery.screen;
  const title = page.getByRole('heading', { level: 1 });
  const neighbours = await joinStudents(teacher, 2);
  await phone.join(`join/${teacher.code}`, { name: 'Ana' });
  neighbours.push(...(await joinStudents(teacher, 2, { first: 3 })));

  await test.step('neighbours make a table', async () => {
    await neighbours[0].must({ type: 'choose-table', table: 'new' });
    expect(await phone.startTable()).toBe(2);
    await button(page, 'Leave this table').click();
    await phone.joinTable(1);
    for (const student of neighbours) await student.must({ type: 'choose-table', table: 1 });
    await expect(page.getByRole('listitem')).toHaveCount(5);
    await expect(page.getByRole('listitem').nth(2)).toHaveText('Ana (you)');
    await expectAccessible(page);
  });

  await test.step('the slide, a vote and the try-out', async () => {
    await next();
    await expect(page.getByRole('heading', { name: 'Why <b>elect</b>?' })).toBeVisible();
    await next();
    const story = storyNamed('bully');
    while (!choicesAt(story, screen().place)) await next();
    await expect(title).toHaveText('Vote with the class');
    await phone.vote(0);
    await expect(title).toHaveText(/^Voted/);
    await expectAccessible(page);
    await next();
    await expect(page.getByRole('img', { name: 'Wrong' })).toBeVisible();
    await expect(title).toHaveText('What the class chose');
    while (!isTryOut(story, screen().place)) await next();
    await phone.answer(bully, OK_AND_ELECT);
    await button(page, 'Next').click();
    await phone.answer(bully, { sends: sends('coordinator', 1, 2), leader: 3 });
    await button(page, 'Next').click();
    await expect(page.getByRole('list', { name: 'Your rules' })).toBeVisible();
    await expect.poll(() => screen().replied).toBe(1);
  });

  await test.step('the table predicts, and sees each other’s replies', async () => {
    while (screen().at !== 'predict') await next();
    for (const [index, student] of neighbours.entries()) {
      const { id } = await student.sees(
        'it predicts',
        (view) => view.screen.at === 'predict' && view.tasks[0],
      );
      await student.must({ type: 'reply', task: id, reply: index === 0 ? 4 : 5 });
    }
    await expect(page.getByRole('listitem').last()).toHaveText(/P6\s+down/);
    await expect(page.getByText('The others say')).toBeHidden();
    await button(page, 'Rules').click();
    await expect(page.getByRole('list', { name: 'Your rules' })).toContainText('Who leads?');
    await button(page, 'Close').click();
    await phone.reply('P3');
    await expect(page.getByText('The others say')).toHaveText(/P4\s*P5 ×3/);
    await phone.reply('P5');
    await expectAccessible(page);
    await phone.nextQuestion();
    await phone.reply(1);
  });

  await test.step('a slip, the result, and a second run once everyone is ready', async () => {
    await next();
    for (const student of neighbours) student.play();
    await phone.answer(bully, { sends: sends('coordinator', 1) });
    await expect(phone.refusal).toBeVisible();
    await button(page, 'Rules').click();
    await expect(page.getByRole('list', { name: 'Your rules' })).toContainText('Who leads?');
    await button(page, 'Close').click();
    await teacher.must({ type: 'finish' });
    await expect(page.getByText('Table 1 has 1 of 2 points.')).toBeVisible();
    await expectAccessible(page);
    const { run } = teacher.view.delivery.tables[0];
    await phone.sayReady();
    await expect(page.getByText('Waiting for 4 at your table')).toBeVisible();
    for (const student of neighbours) await student.must({ type: 'ready', run });
    await phone.process();
    await teacher.must({ type: 'finish' });
    await button(page, '2 quick questions').click();
    await page
      .getByRole('button', { name: /^Send / })
      .first()
      .click();
    await expect(page.getByText('The answer:')).toBeVisible();
  });

  await test.step('the page to take home', async () => {
    while (screen().at !== 'finale') await next(true);
    const slip = page.getByRole('article');
    await expect(slip).toContainText('Your move: Send Coordinator to P1.');
    await expect(slip.getByRole('link', { name: 'Practise' })).toHaveAttribute(
      'href',
      /^http.*algorithm=bully$/,
    );
    await expectAccessible(page);
    const saving = page.waitForEvent('download');
    await button(page, 'Save this page').click();
    const shown = await slip.textContent();
    await page.setContent(await readFile(await (await saving).path(), 'utf8'));
    await expect(slip).toHaveText(shown);
  });
  closeAll(...neighbours);
});

test('after a run with a secret, a student has their own moves to compare', async ({
  page,
  phone,
  seatAna,
}) => {
  const scenario = bullyStartedBy(4);
  scenario.events.push({ at: 0, crash: 5 });
  const { teacher } = await seatAna(4, { scenario, questions: ['winner'] });
  await phone.answer(bully, { sends: sends('election', 5, 6) });
  await teacher.must({ type: 'finish' });
  await expect(page.getByText('You sent 5 messages.')).toBeVisible();
  await expect(page.getByText('Talk with Student 1, Student 2')).toBeVisible();
  await expect(page.getByRole('listitem').first()).toContainText('Send Election to P5, P6');
  await phone.reply('P4');
  await phone.nextQuestion();
  await phone.reply('A process crashed');
  await expectAccessible(page);
  await teacher.press({ type: 'next' });
  while (teacher.view.delivery.screen.at === 'talk') await teacher.press({ type: 'next' });
  await expect(page.getByText('Table 1 has 2 of 2 points.')).toBeVisible();
});
