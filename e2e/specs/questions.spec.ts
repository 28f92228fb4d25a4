import { closeAll, joinStudents } from '../support/socket-client';
import { button, expect, expectAccessible, PHONE, test } from './testing';

test.use({ viewport: PHONE });

test('a phone is asked about a replay, votes twice, and answers the teacher’s own question', async ({
  page,
  phone,
  host,
}) => {
  const received = [];
  page.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => received.push(payload)),
  );
  const expectNoKey = () => expect(received.splice(0).join()).not.toMatch(/"runs"|"right":\[/);
  const choices = [
    '<b>One</b>',
    'Two, if they are not the leader and its successor',
    'All but one',
  ];
  const rounds = [
    { lesson: 'coordinator-crashed' },
    { question: 'How many processes may crash?', choices, answer: choices[2] },
  ];
  const teacher = await host({ course: { title: 'Week 7', rounds } }, { botPaceMs: 0 });
  const next = () => teacher.press({ type: 'next' });
  const crowd = await joinStudents(teacher, 4);
  await phone.join(`join/${teacher.code}`, { name: 'Ana' });
  await teacher.start();
  await teacher.must({ type: 'finish' });
  const { tables } = await teacher.roundOver();

  await test.step('ask the hall', async () => {
    await teacher.must({ type: 'ask-hall', run: tables[0].run, steps: 3 });
    await expect(page.getByRole('heading', { name: /What does P\d do now/ })).toBeVisible();
    await expectAccessible(page);
    await button(page, 'Do nothing').click();
    await expect(page.getByText('You said: Do nothing')).toBeVisible();
    await next();
    await expect(page.getByText('The hall’s answers are on the projector')).toBeVisible();
    await expect(button(page, 'Do nothing')).toBeHidden();

    await teacher.must({ type: 'revote', after: teacher.view.delivery.place.presses });
    await expect(page.getByText('Convince your neighbour')).toBeVisible();
    await button(page, 'Do nothing').click();
    await teacher.sees(
      'the second vote is in',
      ({ delivery }) => delivery.screen.repliedBefore && delivery.screen.replied,
    );
    await next();
    await expect(page.getByText('The hall’s answers are on the projector')).toBeVisible();
    expectNoKey();
    await next();
    await expect(page.getByText('The answer:')).toBeVisible();
    await button(page, 'Step by step').click();
    await expect(page.getByRole('slider')).toBeVisible();
  });

  await test.step('the teacher’s own question', async () => {
    await teacher.start();
    await phone.reply(choices[0]);
    await next();
    await next();
    await expect(page.getByText('You said: <b>One</b>')).toBeVisible();
    await expect(page.getByText('The answer: All but one')).toBeVisible();
    await expectAccessible(page);
  });
  closeAll(...crowd);
});
