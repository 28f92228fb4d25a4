import { readFile } from 'node:fs/promises';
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
  await expect(builder.rounds).toHaveCount(4);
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
  await builder.dialog.getByLabel('draws its own set-up').check();
  const drawn = await builder.preview.locator('.card').textContent();
  await builder.button('Draw another').click();
  await expect(builder.preview.locator('.card')).not.toHaveText(drawn);
  await expectAccessible(page);

  await builder.addLesson('split-brain', { traitor: true, closedBook: true });
  await expect(builder.dialog.getByRole('alert')).toHaveText(/^Traitor: /);
  await builder.field('Lesson').selectOption('coordinator-crashed');
  await builder.addPuzzle('two-crowns');
  await builder.addLesson('several-notice', { questions: ['messages', 'next'] });
  await builder.addQuestion({ ...TIMERS, answer: 'Bully' });
  await builder.button('Remove choice 2').click();
  await expect(builder.preview.locator('.right')).toContainText('Bully');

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
      { lesson: 'coordinator-crashed', traitor: true, closedBook: true },
      { puzzle: 'two-crowns' },
      { lesson: 'several-notice', questions: ['messages', 'next'] },
    ],
  });
  await builder.use();

  const [student] = await join(3);
  await observer.start();
  await student.sees('the round has begun', (view) => view.table);
  await page.getByRole('tab', { name: 'Next round' }).click();
  builder = await CourseBuilder.open(page);
  await expect(builder.button('Remove round 1')).toBeHidden();
  await expect(builder.button('Move round 2 up')).toBeDisabled();
  await builder.rounds.first().getByRole('button').click();
  await builder.field('Round title').fill('Renamed');
  await builder.button('Remove round 2').click();
  await builder.use();
  await observer.sees('the course has changed', (view) => view.lecture.course.rounds.length === 4);
  expect(observer.view.lecture.upcoming).toBe(1);
  expect(observer.view.plan).toMatchObject({ traitor: true });
  expect(observer.view.rounds[0].plan.title).toBe('Two die');

  await page.goto('./');
  await builder.pickFile('Open a course file', jsonFile(saved.name, saved.text));
  await expect(builder.rounds).toHaveCount(5);
  await builder.button('Open a room').click();
  await expect(page.getByRole('heading', { name: 'Week 7' })).toBeVisible();
  expect(page.url()).not.toContain(teacher.code);
});
