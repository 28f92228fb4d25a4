// What the hall is shown of each kind of round.
import { closeAll, joinStudents } from '../support/socket-client';
import { expect, expectAccessible, PROJECTOR, test as base } from './testing';
import { expectToFit } from './testing/legibility';

/** Opens these rounds for two tables of socket students, with the projector on `page`. */
const test = base.extend({
  lecture: async ({ host, page }, use) => {
    const students = [];
    await use(async (rounds, count = 10) => {
      const teacher = await host({ course: { title: 'Week 7', rounds } }, { botPaceMs: 0 });
      students.push(...(await joinStudents(teacher, count)));
      const { pathname, hash } = new URL(teacher.view.projectorUrl);
      await page.goto(pathname + hash);
      const next = (more) => teacher.press({ type: 'next', ...more });
      const nextUntil = async (isThere) => {
        while (!isThere(teacher.view.delivery)) await next();
      };
      return { teacher, students, next, nextUntil, main: page.getByRole('main') };
    });
    closeAll(...students);
  },
});

test.use({ viewport: PROJECTOR });

async function reply(student, given) {
  const { id } = await student.sees('there is something to answer', ({ tasks }) =>
    tasks.find(({ kind, reply: before }) => kind !== 'play' && before === undefined),
  );
  await student.must({ type: 'reply', task: id, reply: given });
}

test('a slide, a story’s vote, and a puzzle that nobody solves', async ({ lecture, page }) => {
  const { students, next, nextUntil, main } = await lecture([
    { slide: 'Why <b>one</b> leader?', text: 'if down:\n  elect()' },
    { story: 'bully' },
    { puzzle: 'raft-one-term' },
  ]);
  await expect(main).toContainText('start a table, or join theirs');
  await expectToFit(page);

  await next();
  await expect(main.getByRole('heading')).toHaveText('Why <b>one</b> leader?');
  expect(await main.innerText()).toContain('if down:\n  elect()');

  await nextUntil(({ screen }) => screen.replied === 0);
  for (const [index, student] of students.slice(0, 7).entries()) {
    await reply(student, index < 4 ? 0 : 1);
  }
  await expect(main).toContainText('7 of 10 have answered');
  // The hall would follow a count that it could see.
  await expect(main.getByRole('group', { name: 'Choices' })).not.toContainText(/\b[34]\b/);
  await expectToFit(page);
  await expectAccessible(page);
  // With motion, a long film that has played to its end is followed by a short one.
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await next();
  await expect(main).toContainText('4 of 7 chose this');
  await expect(main.getByText('Ticket 7: sold')).toHaveCount(2);
  await next();
  await expect(main).toContainText('Already tried');
  await expect(main.getByText('Ticket 7: sold')).toHaveCount(0);
  await page.emulateMedia({ reducedMotion: 'reduce' });

  await next({ skip: true });
  await next();
  await expect(main).toContainText('Nobody solved it');
  await expect(main).toContainText('Step 1');
  await expectToFit(page);

  await next({ skip: true });
  await expect(main).toContainText('the rules that you found');
  await expectToFit(page);
  await next();
  await expect(main).toContainText('Thank you for playing');
});

test('a cut is kept from the hall until its reveal, and points lead to a finale', async ({
  lecture,
  page,
}) => {
  const { students, next, nextUntil, main } = await lecture([
    { lesson: 'split-brain', questions: ['outcomes'] },
  ]);
  await next();
  await expect(main).toContainText('0 of 2 tables finished');
  await expect(page.locator('body')).not.toContainText(/split|cut/i);
  for (const student of students) student.play();
  await expect(main).toContainText('2 of 2 tables finished');
  await expect(main.getByRole('listitem')).toHaveText([/finished/, /finished/]);

  await next();
  await expect(main).toContainText('What happened?');
  for (const student of students) {
    await reply(student, student.tableNumber === 2 ? 'split' : 'elected');
  }
  await nextUntil(({ place }) => place.at === 'reveal');
  await expect(main.getByRole('figure').first()).toContainText('While the network was cut');
  await expect(main).toContainText('2 of 2 tables split');
  await expectToFit(page);
  await expectAccessible(page);

  await next();
  await next({ skip: true });
  await expect(main).toContainText(/1 of 2\s*tables were right/);
  const picture = main.getByRole('img', { name: /whole/i });
  await expect(picture).toContainText(/P1.*P6|P6.*P1/);
  await expectToFit(page);

  await nextUntil(({ place }) => place.at === 'summary');
  await expect(main).toContainText('2 of 2 tables split');
  await nextUntil(({ place }) => place.at === 'finale');
  await expect(main.getByRole('heading')).toHaveText('Table 2 wins!');
  await expectToFit(page);
  await expectAccessible(page);
});

test('the hall sees who coordinates each cluster, and then the crown', async ({ lecture }) => {
  const { teacher, next, main } = await lecture([{ lesson: 'clusters' }], 9);
  await next();
  await teacher.must({ type: 'finish' });
  await expect(main).toContainText('P9 elected');
  await expect(main.getByRole('img', { name: 'The network' })).toContainText('Local coordinator');
});
