import { StudentPhone, Teacher } from '../driver';
import { expect, expectAccessible, PHONE, PROJECTOR, test } from './testing';

const heading = (page, name) => page.getByRole('heading', { name });
const next = (page, name) => page.getByRole('button', { name: `Next: ${name}` });

async function reply(students, answer) {
  for (const student of students) {
    const task = await student.sees('it is asked', ({ tasks }) => tasks[0]?.id);
    await student.must({ type: 'reply', task, reply: answer });
  }
}

test.describe('a story, a slide and a question', () => {
  const question = { question: 'Who leads?', choices: ['P1', 'P5'], answer: 'P5' };
  const rounds = [{ story: 'bully' }, { slide: 'A break', text: 'Five minutes' }, question];
  test.use({ opening: { course: { title: 'Week 7', rounds } }, viewport: PHONE });

  test('are led from a phone, and Next says what it will do', async ({
    page,
    teacher,
    observer,
    join,
  }) => {
    const students = await join(3);
    const screen = () => observer.view.delivery.screen;
    await next(page, 'Round 1').dblclick({ delay: 100 });
    await expect(next(page, 'Go on')).toBeVisible();
    expect(await teacher.presses()).toBe(1);

    await test.step('the hall’s choice is played, or the teacher’s', async () => {
      await expect.poll(screen).toMatchObject({ at: 'story' });
      while (!screen().votes) await observer.press({ type: 'next' });
      await reply(students, 0);
      await expect(page.getByText('3 of 3 have answered')).toBeVisible();
      const choices = page.getByRole('group', { name: 'Choices' }).getByRole('button');
      await expect(choices).toHaveText([/3$/, /0$/, /0$/]);
      await expect(next(page, 'Play the hall’s choice')).toBeVisible();
      await expectAccessible(page);
      await teacher.next();
      await expect.poll(() => screen().place.chosen).toBe(0);
      await teacher.back();
      await expect(choices).toHaveText([/3$/, /0$/, /0$/]);
      await expect(async () => {
        if (screen().place.chosen !== 2) await choices.last().click({ timeout: 1_000 });
        await expect.poll(() => screen().place.chosen, { timeout: 1_000 }).toBe(2);
      }).toPass();
      await expect(next(page, 'Go on')).toBeVisible();
    });

    await teacher.skip();
    await expect(page.getByText('Five minutes')).toBeVisible();

    await test.step('a question is voted on twice, and then revealed', async () => {
      await teacher.next();
      await students[0].sees('the vote is open', (view) => view.screen.at === 'ask');
      await reply(students.slice(0, 1), 0);
      await expect(page.getByText('1 of 3 has answered')).toBeVisible();
      await expect(next(page, 'Show the replies')).toBeVisible();
      await teacher.next();
      await teacher.button('Discuss and vote again').click();
      await expect(page.getByText('0 of 3 have answered')).toBeVisible();
      await teacher.next();
      await expect(next(page, 'Show the answer')).toBeVisible();
      await teacher.next();
      await expect(page.getByText('The answer:')).toBeAttached();
    });

    await teacher.next();
    await expect(heading(page, 'On the projector: Recap')).toBeVisible();
    await teacher.next();
    await page.getByRole('button', { name: 'See the results' }).click();
    await expect(page.getByRole('tabpanel', { name: 'Results' })).toBeVisible();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
  });
});

test.describe('an election', () => {
  const lesson = { lesson: 'coordinator-crashed', questions: ['winner', 'messages'] };
  test.use({ opening: { course: { title: 'Week 7', rounds: [lesson] } } });

  test('is one phase on every screen, whatever the teacher does', async ({
    page,
    teacher,
    observer,
    join,
    newDevice,
  }) => {
    const students = await join(9);
    const phone = new StudentPhone(await newDevice());
    await phone.join(`join/${teacher.code}`, { name: 'Ana' });
    const wall = await newDevice(PROJECTOR);
    await wall.goto(await teacher.projectorUrl());
    const other = new Teacher(await newDevice(), teacher.code);
    await other.page.goto(page.url());
    const screen = () => observer.view.delivery.screen;
    const question = wall.getByText('How did the winner know');

    await test.step('Back leaves Predict, but no run that has begun', async () => {
      await teacher.next();
      await expect(page.getByText('Tables that have answered: 0 of 2')).toBeVisible();
      await teacher.back();
      await expect(heading(page, 'Invite the class')).toBeVisible();
      await teacher.next();
      await teacher.next();
      await expect(heading(page, 'On the projector: Play')).toBeVisible();
      await expect(teacher.button('Back')).toBeDisabled();
    });

    await test.step('ending play early takes a second press of the clicker', async () => {
      await expect(async () => {
        const warning = page.getByRole('alert').filter({ hasText: 'still playing' });
        if (!(await warning.isVisible())) await page.keyboard.press('PageDown');
        await expect(warning).toBeVisible({ timeout: 1_000 });
      }).toPass();
      expect(screen().at).toBe('play');
      await teacher.next();
    });

    await test.step('Next steps through the replay, from any console', async () => {
      const expectStep = async (step) => {
        for (const each of [page, other.page, wall])
          await expect(each.getByRole('slider')).toHaveValue(step);
      };
      await expectStep('1');
      await teacher.next();
      await expectStep('2');
      await other.next();
      await expectStep('3');
      await other.back();
      await expectStep('2');
      await page.getByRole('slider').fill('1');
      await expectStep('1');
      await expectAccessible(page);
    });

    await test.step('the hall is asked, and counted as it was asked', async () => {
      for (const student of students.splice(4)) student.close();
      await teacher.button('Ask the hall').click();
      for (const each of [page, wall]) await expect(each.getByText('0 of 5 have')).toBeVisible();
      await teacher.resume();
      await expect(wall.getByRole('slider')).toHaveValue('1');
    });

    await test.step('Back goes between answers', async () => {
      await teacher.skip();
      await expect(wall.getByText('Who ends up as leader?')).toBeVisible();
      await teacher.next();
      await expect(wall.getByText('Who ends up as leader?')).toBeHidden();
      await teacher.back();
      await expect(wall.getByText('Who ends up as leader?')).toBeVisible();
    });

    await test.step('at Discuss, a projected table covers the question until it is taken down', async () => {
      await teacher.goTo('Discuss');
      await expect(question).toBeVisible();
      await teacher.project({ table: 2 });
      await expect(wall.getByRole('slider')).toBeVisible();
      await expect(question).toBeHidden();
      await teacher.resume();
      await expect(question).toBeVisible();
      await expect(wall.getByRole('slider')).toBeHidden();
      await expect(teacher.button('Project table 2')).toHaveAttribute('aria-pressed', 'false');
    });

    await test.step('a cut or a heal at a finished table shows that table, and no replay', async () => {
      for (const cause of [() => teacher.partition([[1, 2]]), () => teacher.heal()]) {
        await cause();
        await expect(heading(page, 'On the projector: Play · Table 1')).toBeVisible();
        await expect(question).toBeHidden();
        await expect(wall.getByRole('slider')).toBeHidden();
        await teacher.goTo('Discuss');
        await expect(question).toBeVisible();
      }
    });

    await test.step('the summary has a point for each table, and the end announces no round', async () => {
      await teacher.goTo('Summary');
      await expect(wall.getByText('2 of 2 tables')).toBeVisible();
      expect(screen().summary.counts.map(({ table }) => table)).toEqual([1, 2]);
      await teacher.goTo('Model answer');
      await expect(next(page, 'Finale')).toBeVisible();
      await teacher.next();
      await expect(phone.page.getByText('Take home').first()).toBeVisible();
      await expect(phone.page.getByText(/next round/i)).toBeHidden();
    });
  });
});

test.describe('a round of two runs', () => {
  test.use({ opening: { lesson: 'coordinator-crashed', runs: 2 } });

  test('has Next call every table to its second', async ({ page, teacher, join }) => {
    await join(10);
    await teacher.next();
    await expect(next(page, 'Another run')).toBeVisible();
    await teacher.next();
    const tables = page.getByRole('region', { name: 'Tables' }).getByRole('listitem');
    await expect(tables).toHaveText([/Playing\s+run 2/, /Playing\s+run 2/]);
    await expect(next(page, 'Replay')).toBeVisible();
  });
});
