import { writeFileSync } from 'node:fs';
import { algorithmNamed } from '../../shared/algorithms';
import { StudentPhone } from '../driver/student';
import { button, expect, expectAccessible, test as withServer } from './testing';
import { withPlainHost } from './testing/plain-host';

const test = withPlainHost(withServer);

const BULLY = algorithmNamed('bully');
const ANNOUNCE = { sends: [1, 2].map((to) => ({ to, kind: 'coordinator' })), leader: 3 };
const FOLLOW = { sends: [], leader: 3 };
const choices = ['The lowest', 'The highest'];
const COURSE = {
  title: 'Week 7',
  rounds: [
    { question: 'Who wins?', choices, answer: 'The highest' },
    {
      scenario: { algorithm: 'bully', processes: [1, 2, 3], events: [{ at: 0, start: 3 }] },
      vary: false,
      questions: [],
      weight: 2,
    },
    { question: 'Who has most to ask?', choices, answer: 'The lowest' },
  ],
};

test.use({ viewport: { width: 700, height: 760 } });

async function publish(plainHost) {
  const file = test.info().outputPath('course.json');
  writeFileSync(file, JSON.stringify(COURSE));
  await plainHost.publish('--course', file);
}

/** Gives the package's frame. */
async function launch(page, plainHost) {
  await page.goto(plainHost.player);
  const [, frame] = page.frames();
  await frame.getByText('Rounds done').waitFor();
  return frame;
}

const roundCard = (scope, number) =>
  scope.getByRole('region', { name: new RegExp(`^${number}\\. `) });

async function reply(scope, round, choice) {
  await button(roundCard(scope, round), 'Start').click();
  await scope.getByText(choice, { exact: true }).click();
  await button(scope, 'Answer').click();
  await button(scope, 'Back to the rounds').click();
}

async function move(frame, process, answer) {
  await expect(frame.getByRole('heading', { level: 1 })).toHaveText(`You are P${process}`);
  await new StudentPhone(frame).answer(BULLY, answer);
}

test('a course is closed halfway, resumed in a fresh browser, and scored in the platform', async ({
  page,
  newDevice,
  plainHost,
}) => {
  await publish(plainHost);
  let frame = await launch(page, plainHost);
  expect(plainHost.cmi.core).toMatchObject({ lesson_status: 'incomplete', score: { raw: '' } });
  await reply(frame, 1, 'The highest');
  expect(plainHost.cmi.core.score.raw).toBe('25');
  await button(roundCard(frame, 2), 'Start').click();
  await move(frame, 3, ANNOUNCE);
  await expect.poll(() => plainHost.cmi.core.score.raw).toBe('42');
  await page.close();

  frame = await launch(await newDevice({ width: 700, height: 760 }), plainHost);
  await expect(frame.getByRole('status')).toHaveText(/1 of 3.*42%/s);
  await expect(button(roundCard(frame, 1), 'Start')).toHaveCount(0);
  await button(roundCard(frame, 2), 'Start').click();
  await move(frame, 3, ANNOUNCE);
  for (const process of [1, 2]) await move(frame, process, FOLLOW);
  await expect(frame.getByText('3 of 3 right')).toBeVisible();
  await button(frame, 'Back to the rounds').click();
  await reply(frame, 3, 'The highest');

  await expect(frame.getByRole('status')).toHaveText(/3 of 3.*75%/s);
  expect(plainHost.cmi.core).toMatchObject({
    lesson_status: 'completed',
    exit: 'suspend',
    score: { raw: '75', min: '0', max: '100' },
  });
  expect(plainHost.missed).toEqual([]);
});

test('the student is told when the platform stops saving, and loses nothing', async ({
  page,
  plainHost,
}) => {
  await publish(plainHost);
  let frame = await launch(page, plainHost);
  plainHost.isSaving = false;
  await reply(frame, 1, 'The highest');
  await expect(frame.getByRole('alert')).toContainText('The platform is not saving your work');
  plainHost.isSaving = true;
  await button(frame, 'Try to save again').click();
  await expect(frame.getByRole('alert')).toHaveCount(0);
  expect(Number(plainHost.cmi.core.score.raw)).toBe(25);

  plainHost.isSaving = false;
  await reply(frame, 3, 'The lowest');
  await page.goto('about:blank');
  expect(Number(plainHost.cmi.core.score.raw)).toBe(25);
  plainHost.isSaving = true;
  frame = await launch(page, plainHost);
  await expect(frame.getByRole('status')).toHaveText(/2 of 3.*50%/s);
  expect(plainHost.cmi.core.score.raw).toBe('50');

  // The next student at this computer.
  await page.goto('about:blank');
  plainHost.cmi = undefined;
  frame = await launch(page, plainHost);
  await expect(frame.getByRole('status')).toHaveText('Rounds done: 0 of 3');
});

test('a package from the teacher’s page needs no platform, and keeps its progress in the browser', async ({
  page,
  plainHost,
}) => {
  await page.goto('teach');
  await button(page, 'Get the files').click();
  await expect(page.getByText('comes from the student’s browser')).toBeVisible();
  const download = page.waitForEvent('download');
  await button(page, 'Download a SCORM package').click();
  plainHost.upload(await (await download).path());

  await page.goto(plainHost.page);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Bully and the ring');
  await button(roundCard(page, 2), 'Start').click();
  await button(page, 'All rounds').click();
  await button(page, 'Give up').click();
  await button(page.getByRole('dialog'), 'Give up').click();
  await expect(page.getByRole('status')).toContainText('Rounds done: 1 of');
  await page.reload();
  await expect(roundCard(page, 2)).toContainText('Attempts left: 2');
  await expectAccessible(page);

  await button(page, 'Start again').click();
  await button(page, 'Erase and start again').click();
  await expect(roundCard(page, 2)).toContainText('Attempts left: 3');
  expect(plainHost.missed).toEqual([]);
});
