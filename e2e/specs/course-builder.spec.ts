import { readFile } from 'node:fs/promises';
import { StudentPhone } from '../driver';
import { closeAll, SocketTeacher } from '../support/socket-client';
import { button, expect, expectAccessible, PHONE, PROJECTOR, test } from './testing';
import { CourseBuilder, jsonFile } from './testing/course-builder';

test.use({ viewport: PROJECTOR });

const TWO_DIE = {
  algorithm: 'bully',
  processes: [1, 2, 3, 4, 5],
  down: [3, 5],
  events: [{ at: 0, start: 2 }],
};
const TIMERS = { question: 'Which needs timers?', choices: ['The ring', 'Echo', 'Bully'] };

async function downloaded(page, press) {
  const [download] = await Promise.all([page.waitForEvent('download'), press.click()]);
  return {
    name: download.suggestedFilename(),
    text: await readFile(await download.path(), 'utf8'),
  };
}

test('a course is built, previewed, reordered, saved and edited in mid-lecture', async ({
  page,
  teacher,
  observer,
  join,
}) => {
  let builder = await CourseBuilder.open(page);
  await builder.startFrom('Bully and the ring');
  await builder.field('My textbook').selectOption('tanenbaum');
  await expect(builder.rounds.nth(1)).toContainText('Tanenbaum');
  await builder.field('My textbook').selectOption('common');
  await builder.startFrom('Nothing');
  await builder.button('Use in this room').click();
  await expect(builder.dialog.getByRole('alert')).toHaveText([/^Course title: /, /Add a round/]);
  await builder.name('Week 7');

  await builder.addScenario(TWO_DIE, {
    title: 'Two die',
    briefing: 'One of you notices.',
    questions: ['winner'],
  });
  await expect(builder.preview).toContainText('Who ends up as leader? P4');
  await builder.dialog.getByLabel('draws a set-up').check();
  const drawn = await builder.preview.locator('.card').textContent();
  await builder.button('Draw another').click();
  await expect(builder.preview.locator('.card')).not.toHaveText(drawn);
  await expectAccessible(page);

  await builder.addLesson('split-brain', { traitor: true, closedBook: true });
  await expect(builder.dialog.getByRole('alert')).toHaveText(/^Traitor: /);
  await builder.field('Lesson').selectOption('coordinator-crashed');
  await builder.field('Runs at each table').selectOption('2');
  await builder.addPuzzle('two-crowns');
  await builder.field('Weight in homework').fill('0,5');
  await builder.addLesson('ring-winner-dies', { questions: ['messages'] });
  await expect(builder.preview).toContainText('Not asked of this set-up: it can go on for ever');
  await builder.button('Remove round 4').click();
  await builder.addLesson('several-notice', { questions: ['messages', 'next'] });
  await builder.addQuestion({ ...TIMERS, answer: 'Bully' });
  await builder.button('Remove choice 2').click();
  await expect(builder.preview.locator('.right')).toContainText('Bully');
  await builder.button('Add a choice').click();
  await builder.field('Choice 3').fill('Raft');
  await builder.field('Right answer').selectOption('3. Raft');
  await builder.button('Remove choice 3').click();
  await expect(builder.dialog.getByText('You removed the right answer')).toBeVisible();
  await builder.button('Save as a file').click();
  await expect(builder.dialog.getByRole('alert')).toHaveText(/^Right answer: /);
  await builder.field('Right answer').selectOption('2. Bully');

  await builder.button('Move round 5 up').focus();
  for (let press = 0; press < 3; press++) await page.keyboard.press('Enter');
  await builder.button('Move round 2 down').press('Space');
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('Enter');
  await expect(builder.button('Move round 2 up')).toBeFocused();
  await builder.button('Remove round 3').dblclick();
  await expect(builder.rounds).toHaveCount(4);
  await builder.button('Undo').click();

  // Neither Back, a reload nor a bad file loses the work.
  await page.goBack();
  await expect(builder.dialog).toBeHidden();
  await page.reload();
  builder = await CourseBuilder.open(page);
  const badRounds = [{ puzzle: 'two-crowns' }, { scenario: { ...TWO_DIE, down: [9] } }];
  await builder.pickFile('A file', jsonFile('bad.json', { title: 'Bad', rounds: badRounds }));
  await expect(builder.dialog.getByRole('alert')).toContainText(
    'Round 2, rounds[1].scenario.down[0]: there is no process 9',
  );
  await page.setViewportSize(PHONE);
  expect(await builder.dialog.locator('.content').evaluate((e) => e.scrollWidth)).toBe(PHONE.width);
  await page.setViewportSize(PROJECTOR);

  const saved = await downloaded(page, builder.button('Save as a file'));
  expect(saved.name).toBe('week-7.course.json');
  expect(JSON.parse(saved.text)).toMatchObject({
    title: 'Week 7',
    rounds: [
      { title: 'Two die', briefing: 'One of you notices.', scenario: TWO_DIE, vary: true },
      { ...TIMERS, choices: ['The ring', 'Bully'], answer: 'Bully' },
      { lesson: 'coordinator-crashed', traitor: true, closedBook: true, runs: 2 },
      { puzzle: 'two-crowns', weight: 0.5 },
      { lesson: 'several-notice', questions: ['messages', 'next'] },
    ],
  });
  await builder.use();

  const [student] = await join(3);
  await observer.start();
  await student.sees('the round has begun', (view) => view.screen.at !== 'lobby');
  await expect(page.getByRole('tab', { name: 'This round', selected: true })).toBeVisible();
  await page.getByRole('tab', { name: 'Next round' }).click();
  builder = await CourseBuilder.open(page);
  await expect(builder.button('Remove round 1')).toBeHidden();
  await expect(builder.button('Move round 2 up')).toBeDisabled();
  await builder.rounds.first().getByRole('button').click();
  await builder.field('Round title').fill('Renamed');
  await builder.button('Remove round 2').click();
  await builder.use();
  await observer.sees('the course has changed', (view) => view.course.rounds.length === 4);
  expect(observer.view.delivery.place.upcoming).toBe(1);
  expect(observer.view.course.rounds[1]).toMatchObject({ traitor: true });
  expect(observer.view.rounds[0].title.en).toBe('Two die');

  await page.goto('teach');
  await builder.pickFile('Open a course file', jsonFile(saved.name, saved.text));
  await expect(builder.rounds).toHaveCount(5);
  await builder.button('Open a room').click();
  await expect(page.getByRole('heading', { name: 'Week 7' })).toBeVisible();
  expect(page.url()).not.toContain(teacher.code);
});

test('each tab keeps its own draft, and a closed tab’s can be taken up', async ({ page }) => {
  async function open(tab) {
    await tab.goto('teach');
    return CourseBuilder.open(tab);
  }
  let first = await open(page);
  await first.name('Monday');
  await first.button('Story').click();
  await expect(first.preview).toContainText('scenes');
  await first.button('Slide').click();
  await first.field('Slide title').fill('Recap');

  const second = await open(await page.context().newPage());
  await expect(second.rounds).toHaveCount(2);
  await second.name('Tuesday');
  await second.button('Remove round 1').click();
  await second.page.close();

  first = await open(page);
  await expect(first.field('Course title')).toHaveValue('Monday');
  expect(JSON.parse((await downloaded(page, first.button('Save as a file'))).text).rounds).toEqual([
    { story: 'bully', algorithm: 'bully' },
    { slide: 'Recap' },
  ]);
  const others = first.dialog.getByRole('group', { name: 'Other drafts' }).getByRole('button');
  await expect(others).toHaveText(['Tuesday (1 round)']);
  await others.click();
  await expect(others).toHaveText(['Monday (2 rounds)']);
});

test('an assistant can’t delete the room, and a copy has its course and none of its class', async ({
  page,
  server,
  teacher,
  observer,
  join,
  newDevice,
}) => {
  const rounds = [{ scenario: TWO_DIE, vary: true }, TIMERS];
  await observer.must({ type: 'course', course: { title: 'Week 7', rounds } });
  await join(3);
  await observer.configure({ tableSize: 4, locked: true });
  const settings = (where) => where.getByRole('tab', { name: 'Settings' }).click();
  await settings(page);
  const { pathname, hash } = new URL(await page.getByLabel('Assistant’s link').inputValue());

  const assistant = await newDevice(PROJECTOR);
  await assistant.goto(server.url + pathname + hash);
  await assistant.getByRole('button', { name: /^Next/ }).click();
  await observer.sees('the round has begun', (view) => view.rounds.length > 0);
  await expect(assistant.getByRole('tab', { name: 'This round' })).toBeVisible();
  await settings(assistant);
  await expect(assistant.getByText('With an assistant’s link')).toBeVisible();
  await expect(button(assistant, 'Delete the room')).toBeHidden();

  // The teacher tries that link, and the home page still leads back with their own.
  await page.goto('./');
  await page.goto(pathname + hash);
  await page.getByRole('tab', { name: 'Settings' }).waitFor();
  await page.goto('teach');
  await page.getByRole('link', { name: teacher.code }).click();
  await settings(page);
  await expect(button(page, 'Delete the room')).toBeVisible();

  async function viewOnLeaving(press) {
    const before = page.url();
    await press.click();
    await page.waitForURL((url) => url.href !== before);
    const code = new URL(page.url()).pathname.split('/').at(-1);
    const opened = new SocketTeacher(server.url, { code, teacherUrl: page.url() });
    return opened.sees('its console is open', (view) => view).finally(() => closeAll(opened));
  }

  const { course, seed } = observer.view;
  const copy = await viewOnLeaving(button(page, 'Copy the room'));
  expect(copy).toMatchObject({
    students: [],
    rounds: [],
    course,
    delivery: { place: { upcoming: 0 } },
  });
  expect(copy.settings).toEqual({ ...observer.view.settings, locked: false });
  expect(copy.seed).not.toBe(seed);

  const builder = await CourseBuilder.open(page);
  await builder.button('Set as homework').click();
  await page.getByLabel('Attempts at each round').fill('5');
  await page.getByLabel('Deadline').fill(`${new Date().getFullYear() + 1}-01-02T12:34`);
  const homework = await viewOnLeaving(button(page, 'Open the homework'));
  await button(page, 'Copy the room').click();
  await expect(page.getByRole('dialog').getByLabel('Deadline')).toBeVisible();
  const again = await viewOnLeaving(button(page, 'Open the homework'));
  expect(again).toMatchObject({ course, delivery: { attempts: 5 } });
  expect(again.delivery.due).not.toBe(homework.delivery.due);
});

test('a teacher’s text stays text on phones, the projector, the console and paper', async ({
  page,
  server,
  teacher,
  observer,
  newDevice,
}) => {
  const title = '../<img src=x onerror=alert(1)> =1+1 \u202egnp.exe';
  const briefing = 'من يفوز؟ <b>P4</b> يبدأ!';
  const discuss = `</p><marquee>{{7*7}} &amp; ${'w'.repeat(120)}`;
  const modelAnswer = 'הגבוה ביותר מנצח.';
  const code = '  on timeout:\n    crown(self)';
  const choices = ['<marquee>a</marquee>', '=SUM(A1)', modelAnswer];
  const rounds = [
    { title, briefing, discuss, modelAnswer, scenario: TWO_DIE },
    { question: briefing, choices, answer: choices[0] },
    { slide: 'Some code', text: code },
  ];
  await observer.must({ type: 'course', course: { title, rounds } });
  const [phone, wall] = [await newDevice(), await newDevice(PROJECTOR)];
  await new StudentPhone(phone).join(`${server.url}/join/${teacher.code}`, { name: 'Ana' });
  const { pathname, hash } = new URL(observer.view.projectorUrl);
  await wall.goto(server.url + pathname + hash);

  async function expectAsTyped(screens, ...texts) {
    for (const screen of screens) {
      for (const text of texts) {
        const shown = screen.getByText(text).first();
        await expect(shown).toBeVisible();
        const { x, width } = await shown.boundingBox();
        expect(x + width).toBeLessThanOrEqual(screen.viewportSize().width);
      }
      await expect(screen.locator('img[src=x], marquee')).toHaveCount(0);
    }
  }

  async function expectIndented(screen) {
    await expect.poll(() => screen.getByText('on timeout').first().innerText()).toBe(code);
  }

  async function nextUntil(phase) {
    do await observer.press({ type: 'next', skip: true });
    while (observer.view.delivery.screen.at !== phase);
  }

  await expectAsTyped([page], title);
  await observer.start();
  await button(phone, 'Rules').click();
  await expectAsTyped([wall], title);
  await expectAsTyped([phone, wall], briefing);
  for (const screen of [phone, wall]) {
    await expect(screen.getByText(briefing)).toHaveCSS('direction', 'rtl');
    await expect(screen.getByText(briefing)).toHaveCSS('white-space', 'pre-wrap');
  }
  await nextUntil('model-answer');
  await expectAsTyped([phone, wall], discuss, modelAnswer);
  await nextUntil('ask');
  await expectAsTyped([phone, wall], briefing, ...choices);
  await nextUntil('slide');
  for (const screen of [phone, wall]) await expectIndented(screen);

  await page.getByRole('tab', { name: 'Next round' }).click();
  const builder = await CourseBuilder.open(page);
  const saved = await downloaded(page, builder.button('Save as a file'));
  expect(saved.name).toBe('img-src-x-onerror-alert-1-1-1-gnp-exe.course.json');
  expect(JSON.parse(saved.text)).toMatchObject({ title, rounds });
  await builder.button('Make a worksheet').click();
  await builder.button('Make the versions').click();
  const worksheet = await downloaded(page, builder.button('Download the sheets'));
  await wall.goto('about:blank');
  await wall.setContent(worksheet.text);
  await expectAsTyped([wall], title, briefing, discuss, ...choices);
  await expectIndented(wall);
});
