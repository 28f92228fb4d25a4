import { readFileSync } from 'node:fs';
import { algorithmNamed } from '../../shared/algorithms';
import { StudentPhone } from '../driver/student';
import { rushHomework } from '../support/homework-rush';
import { HomeworkStudent } from '../support/homework-student';
import { closeAll } from '../support/socket-client';
import { button, expect, expectAccessible, test } from './testing';

const BULLY = algorithmNamed('bully');
const SCENARIO = { algorithm: 'bully', processes: [1, 2, 3], events: [{ at: 0, start: 3 }] };
const ANNOUNCE = { sends: [1, 2].map((to) => ({ to, kind: 'coordinator' })), leader: 3 };
const FOLLOW = { sends: [], leader: 3 };
const CHOICE = { question: 'Who wins?', choices: ['The lowest', 'The highest'] };
const DAY_MS = 86_400_000;

const dayIn = (days) => new Date(Date.now() + days * DAY_MS).toISOString().slice(0, 10);

function setHomework(host, rounds) {
  return host({ course: { title: 'Week 7', rounds }, homework: { due: `${dayIn(9)}T17:00Z` } });
}

function openConsole(page, { code, destination }) {
  return page.goto(`teach/${code}#${destination.credentials.token}`);
}

function roundCard(page, number) {
  return page.getByRole('region', { name: new RegExp(`^${number}\\. `) });
}

/** Begins a round whose first step is a question, and answers it. */
async function reply(page, round, choice) {
  await button(roundCard(page, round), 'Start').click();
  await button(page, choice).click();
  await button(page, 'Answer').click();
}

async function move(page, process, answer) {
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(`You are P${process}`);
  await new StudentPhone(page).answer(BULLY, answer);
}

async function download(page, name) {
  const saved = page.waitForEvent('download');
  await button(page, name).click();
  return readFileSync(await (await saved).path(), 'utf8');
}

test.use({ timezoneId: 'America/Sao_Paulo' });

test('a student works on two devices, and sees the teacher’s score after the deadline', async ({
  page,
  host,
  newDevice,
}) => {
  const teacher = await setHomework(host, [
    { slide: 'Read this', text: 'Chapter 15 first.' },
    { story: 'bully' },
    { scenario: SCENARIO, vary: false, questions: ['winner'], weight: 3 },
    { ...CHOICE, answer: 'The highest' },
  ]);
  const phone = await newDevice();
  await new StudentPhone(phone).join(`join/${teacher.code}`, { name: 'Ana', studentNumber: '71' });
  await expect(phone.getByText(/^Due .* 2:00\sPM GMT-3$/)).toBeVisible();
  await expect(roundCard(phone, 1)).toContainText('Chapter 15 first.');
  await expect(roundCard(phone, 3)).toContainText('75% of the score');
  await expectAccessible(phone);

  await button(roundCard(phone, 2), 'Start').click();
  await button(phone, 'Next').waitFor();
  while (!(await button(phone, 'Skip').isVisible())) await phone.keyboard.press('PageDown');
  await button(phone, 'Skip').click();
  await button(phone, 'All rounds').click();
  await expect(phone.getByRole('status')).toHaveText('Rounds done: 1 of 3');

  // Two of four: the question and one move are wrong. She changes devices in mid-run.
  await reply(phone, 3, 'P1');
  await move(phone, 3, ANNOUNCE);
  await phone.goBack();
  await expect(roundCard(phone, 3).getByRole('heading')).toBeInViewport();
  await button(phone, 'Your personal link').click();
  const link = await phone.getByRole('textbox', { name: 'Your personal link' }).inputValue();
  const shared = await newDevice({ width: 1280, height: 800 }, { timezoneId: 'Asia/Tokyo' });
  await shared.goto(link);
  await expect(shared.getByText(/^Due .* 2:00\sAM GMT\+9$/)).toBeVisible();
  await expect(button(phone, 'Play here instead')).toBeVisible();
  await button(shared, 'Continue').click();
  await move(shared, 1, { sends: [], leader: 2 });
  await shared.reload();
  await move(shared, 1, FOLLOW);
  await move(shared, 2, FOLLOW);
  await expect(shared.getByText('its answers and your score are shown after')).toBeVisible();
  await button(shared, 'Back to the rounds').click();
  await reply(shared, 4, 'The highest');
  await expect(shared.getByRole('status')).toHaveText('✓ Handed in');
  await button(shared, 'Back to the rounds').click();
  await expect(shared.getByRole('status')).toHaveText('Rounds done: 3 of 3');

  // (3 × 50 + 100) / 4, on her screen and on the console.
  await teacher.must({ type: 'deadline', due: Date.now() - DAY_MS });
  await expect(shared.getByRole('status')).toContainText('Score: 63%');
  await roundCard(shared, 3).getByRole('button').click();
  await expect(shared.getByText('2 of 4 right')).toBeVisible();
  await expect(shared.getByRole('region', { name: 'Debrief' })).toBeVisible();
  await expectAccessible(shared);
  await openConsole(page, teacher);
  await expect(page.locator('tbody tr')).toHaveText(/Ana 71\s+63% late\s*✓\s*50%.*100%/);

  await button(shared, 'Back to the rounds').click();
  await button(shared, 'My page to take home').click();
  expect(await download(shared, 'Save this page')).toMatch(/You were P1\..*Your move:.*P2/s);
  await button(shared, 'All rounds').click();
  await button(shared, 'Forget me here').click();
  await button(shared, 'I have my link: forget me').click();
  await expect(shared.getByLabel('Student number')).toBeVisible();
  const nextUser = await shared.context().newPage();
  await nextUser.goto(`join/${teacher.code}`);
  await expect(nextUser.getByLabel('Student number')).toBeVisible();
});

test('a teacher joins two claims, undoes it, extends, and gives a new link', async ({
  page,
  host,
}) => {
  const rounds = [{ scenario: SCENARIO }, { scenario: SCENARIO }];
  const teacher = await setHomework(host, rounds);
  const first = await new HomeworkStudent(teacher).join('Ana', '0071');
  await first.must({ type: 'begin', round: 1, attempt: 1 });
  await first.attempt(2);
  const second = await new HomeworkStudent(teacher).join('Ana S', '71');
  await second.attempt(1);
  await openConsole(page, teacher);
  const rows = page.locator('tbody tr');
  const dialog = page.getByRole('dialog').last();
  await expect(rows).toHaveText([/Ana 0071\s+50%/, /Ana S 71\s+50%/]);
  await expectAccessible(page);

  await button(page, 'Same student: Ana S').click();
  await expect(dialog).toContainText('100% afterwards');
  await button(dialog, 'Same student').click();
  await expect(rows).toHaveText([/Ana 0071\s+100%/]);

  await button(rows, 'Ana').click();
  const deadline = page.getByLabel('This student’s deadline');
  await deadline.fill(`${dayIn(20)}T14:00`);
  await button(page, 'Extend the deadline').click();
  const extended = Date.parse(`${dayIn(20)}T17:00Z`);
  await second.sees('the extension', ({ due }) => due === extended);
  await deadline.fill(`${dayIn(2)}T14:00`);
  await button(page, 'Extend the deadline').click();
  await expect(dialog.getByRole('alert')).toContainText('must be later');
  await button(dialog, 'Undo').click();
  await expect(rows).toHaveText([/Ana 0071\s+Due .*50%/, /Ana S 71\s+50%/]);
  await button(dialog, 'Take the extension back').click();
  await expect(deadline).toHaveValue(`${dayIn(9)}T14:00`);

  await dialog.getByRole('button', { name: /100%/ }).click();
  await expect(dialog.getByRole('region', { name: 'Debrief' })).toBeVisible();
  await page.keyboard.press('Escape');
  await button(dialog, 'Give a new link').click();
  await button(page.getByRole('dialog', { name: 'Give a new link' }), 'Give a new link').click();
  const link = await page.getByRole('textbox', { name: 'The link for Ana' }).inputValue();
  const again = new HomeworkStudent(teacher, new URL(link).hash.slice(1));
  await again.sees('her work', ({ name, score }) => name === 'Ana' && score === 50);
  await first.sees('the old link is dead', ({ was }) => was === 'replaced');
  await button(dialog, 'Close').click();

  await page.getByRole('tab', { name: 'Homework' }).click();
  expect(JSON.parse(await download(page, 'Save the course'))).toMatchObject({ rounds });
  await expect(button(page, 'Make a worksheet')).toBeVisible();
  closeAll(first, second, again);
});

test('a ready course is set as homework, after a warning on a laptop', async ({ page, server }) => {
  const warning = page.getByText('Students can’t open this from home');
  await page.goto(server.url);
  await page.getByText('Set up a class').click();
  await page.getByRole('region', { name: 'Homework' }).getByRole('button').click();
  await expect(warning).toBeVisible();
  await expect(page.getByText('Homework is practice')).toBeVisible();
  await page.getByText('Give it with no server instead').click();
  await expectAccessible(page);
  await page.getByLabel('Attempts at each round').fill('3');
  await page.getByLabel('A student plays').selectOption('one');
  await button(page, 'Open the homework').click();
  await expect(page.getByText(/each round: 3 .* One process, among bots/)).toBeVisible();
  await expect(page.getByText(/^Due .* 11:59\sPM GMT-3$/)).toBeVisible();
  await expect(warning).toBeVisible();
});

test('500 students lose nothing to a kill -9', { tag: '@release' }, async ({ server }) => {
  test.setTimeout(300_000);
  await rushHomework(server, 500);
});
