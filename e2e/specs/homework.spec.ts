import { readFileSync } from 'node:fs';
import { algorithmNamed } from '../../shared/algorithms';
import { StudentPhone } from '../driver/student';
import { rushHomework } from '../support/homework-rush';
import { HomeworkStudent } from '../support/homework-student';
import { SocketTeacher } from '../support/socket-client';
import { button, expect, expectAccessible, test } from './testing';
import { CourseBuilder } from './testing/course-builder';

const BULLY = algorithmNamed('bully');
const SCENARIO = { algorithm: 'bully', processes: [1, 2, 3], events: [{ at: 0, start: 3 }] };
const ANNOUNCE = { sends: [1, 2].map((to) => ({ to, kind: 'coordinator' })), leader: 3 };
const FOLLOW = { sends: [], leader: 3 };
const ROSTER = 'First name,ID number\nAna,0071\nBo,0072\nCy,0073\nDee,0074\n';

async function enrol(page, code, name, studentNumber) {
  await page.goto(`join/${code}`);
  await page.getByLabel('Name').fill(name);
  await page.getByLabel('Student number').fill(studentNumber);
  await button(page, 'Join').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Week 7');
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

async function expectScore(page, score) {
  await expect(page.getByRole('status').first()).toHaveText(score);
  await button(page, 'Back to the rounds').click();
}

test.use({ timezoneId: 'America/Sao_Paulo' });

test('a course built in the console is done as homework, and marked as by hand', async ({
  page,
  teacher,
  server,
  newDevice,
}) => {
  test.slow();
  const builder = await CourseBuilder.open(teacher.page);
  await builder.startFrom('Nothing');
  await builder.name('Week 7');
  await builder.addScenario(SCENARIO, { title: 'P3 notices', vary: false, questions: ['winner'] });
  const choices = ['The lowest', 'The highest'];
  await builder.addQuestion({ question: 'Who wins?', choices, answer: 'The highest' });
  await builder.addLesson('coordinator-crashed');
  await builder.button('Set as homework').click();
  const day = new Date(Date.now() + 200 * 86_400_000).toISOString().slice(0, 10);
  await page.getByLabel('Deadline').fill(`${day}T14:00`);
  await expectAccessible(page);
  await button(page, 'Open the homework').click();
  await expect(page.getByText(/^Due .* 2:00\sPM GMT-3$/)).toBeVisible();
  const code = /teach\/(\w+)/.exec(page.url())[1];
  const observer = new SocketTeacher(server.url, { code, teacherUrl: page.url() });

  // Ana changes devices in mid-run, and gets everything right: (100 + 100 + 100) / 3.
  const phone = await newDevice();
  await enrol(phone, code, 'Ana', '0071');
  await expectAccessible(phone);
  const link = await phone.getByRole('textbox', { name: 'Your personal link' }).inputValue();
  await reply(phone, 1, 'P3');
  await move(phone, 3, ANNOUNCE);
  const laptop = await newDevice({ width: 1280, height: 800 }, { timezoneId: 'Asia/Tokyo' });
  await laptop.goto(link);
  await expect(laptop.getByText(/^Due .* 2:00\sAM GMT\+9$/)).toBeVisible();
  await expect(button(phone, 'Play here instead')).toBeVisible();
  await button(laptop, 'Continue').click();
  await move(laptop, 1, FOLLOW);
  await move(laptop, 2, FOLLOW);
  await expectScore(laptop, '100%');
  await reply(laptop, 2, 'The highest');
  await expectScore(laptop, '100%');
  const ana = new HomeworkStudent(observer, new URL(link).hash.slice(1));
  await ana.attempt(3);
  ana.close();

  // Bo has two of four in the first round, and leaves the last: (50 + 100 + 0) / 3.
  const bo = await newDevice();
  await enrol(bo, code, 'Bo', '72');
  await reply(bo, 1, 'P1');
  await move(bo, 3, ANNOUNCE);
  await move(bo, 1, { sends: [], leader: 2 });
  await bo.reload();
  await move(bo, 1, FOLLOW);
  await move(bo, 2, FOLLOW);
  await expect(bo.getByText('2 of 4 right')).toBeVisible();
  await expect(bo.getByRole('region', { name: 'Debrief' })).toBeVisible();
  await expectAccessible(bo);
  await expectScore(bo, '50%');
  await reply(bo, 2, 'The highest');
  await expectScore(bo, '100%');

  // Cy comes after the deadline, and stops after the first question: (25 + 100 + 0) / 3.
  await observer.must({ type: 'deadline', due: Date.now() });
  const cy = await newDevice();
  await enrol(cy, code, 'Cy', '0073');
  await expect(cy.getByText('The deadline has passed')).toBeVisible();
  await reply(cy, 2, 'The highest');
  await expectScore(cy, '100% (late)');
  await reply(cy, 1, 'P3');
  await expect(cy.getByRole('heading', { level: 1 })).toHaveText('You are P3');

  const impostor = await new HomeworkStudent(observer).join('Eve', '71');
  await page.getByRole('tab', { name: /^Students/ }).click();
  await button(page, 'Set aside Eve').click();
  await expect(page.locator('tbody tr')).toHaveText([
    /Ana 0071\s+100%\s+100%\s*100%\s*100%/,
    /Bo 72\s+50%\s+50%\s*100%\s*–/,
    /Cy 0073\s+42% late/,
  ]);
  await expectAccessible(page);

  await button(page, 'Cy').click();
  await page.getByRole('button', { name: /under way/ }).click();
  await expect(page.getByText('1 of 4 right')).toBeVisible();
  await page.keyboard.press('Escape');
  await page.getByLabel('This student’s deadline').fill(`${day}T14:00`);
  await button(page, 'Extend the deadline').click();
  await expect(page.locator('tbody tr').last()).not.toContainText('late');
  await button(page, 'Close').click();

  await page.getByRole('tab', { name: 'Results' }).click();
  const chooser = page.waitForEvent('filechooser');
  await button(page, 'Upload a roster').click();
  const roster = { name: 'grades.csv', mimeType: 'text/csv', buffer: Buffer.from(ROSTER) };
  await (await chooser).setFiles(roster);
  await expect(page.getByText('Matched 3 of the roster’s 4.')).toBeVisible();
  const saved = page.waitForEvent('download');
  await button(page, 'Download the gradebook').click();
  const lines = readFileSync(await (await saved).path(), 'utf8')
    .trim()
    .split(/\r?\n/);
  expect(lines.slice(1)).toEqual(['Ana,0071,100', 'Bo,0072,50', 'Cy,0073,42', 'Dee,0074,']);
  impostor.close();
  observer.close();
});

test('the home page sets a ready course as homework', async ({ page }) => {
  await page.goto('./');
  await button(page, 'Set homework instead').click();
  await page.getByLabel('Attempts at each round').fill('3');
  await page.getByLabel('A student plays').selectOption('one');
  await button(page, 'Open the homework').click();
  await expect(
    page.getByText(/Attempts at each round: 3 .* One process, among bots/),
  ).toBeVisible();
});

test('500 students lose nothing to a kill -9', { tag: '@release' }, async ({ server }) => {
  test.setTimeout(300_000);
  await rushHomework(server, 500);
});
