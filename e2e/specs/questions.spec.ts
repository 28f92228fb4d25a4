import { StudentPhone } from '../driver';
import { button, expect, expectAccessible, PROJECTOR, test } from './testing';
import { illegibleText } from './testing/legibility';

test('the hall predicts, is asked about a replay, and answers the teacher’s own question', async ({
  page,
  teacher,
  observer,
  join,
  newDevice,
}) => {
  const phone = await newDevice();
  const received = [];
  const record = (socket) => socket.on('framereceived', ({ payload }) => received.push(payload));
  phone.on('websocket', record);
  const crowd = await join(9);
  await new StudentPhone(phone).join(`join/${observer.code}`, { name: 'Ana' });
  const projector = await teacher.openProjector();
  await projector.setViewportSize(PROJECTOR);

  const choices = [
    '<b>One</b>',
    'Two, if they are not the leader and its successor',
    'All but one',
  ];
  const rounds = [
    { lesson: 'coordinator-crashed', questions: ['messages', 'winner'] },
    { question: 'How many processes may crash?', choices, answer: choices[2] },
  ];
  await observer.must({ type: 'course', course: { title: 'Week 7', rounds } });

  const expectLegible = () => expect.poll(() => projector.evaluate(illegibleText, 18)).toEqual([]);
  const expectNoKey = () => expect(received.splice(0).join()).not.toMatch(/"(key|runs)"/);
  /** A second click within half a second would be taken for a double click. */
  async function click(key = 'PageDown') {
    const { taken } = observer.view.lecture;
    await expect(async () => {
      if (observer.view.lecture.taken === taken) await projector.keyboard.press(key);
      await expect.poll(() => observer.view.lecture.taken, { timeout: 700 }).toBe(taken + 1);
    }).toPass();
  }
  async function crowdSays(replyOf) {
    const { id } = await observer.sees('a vote', ({ poll }) => poll?.stage === 'voting' && poll);
    for (const [at, student] of crowd.entries()) {
      await student.must({ type: 'reply', poll: id, index: 0, reply: replyOf(at) });
    }
  }

  await test.step('predict', async () => {
    await expect(projector.getByRole('button', { name: 'Next: Predict' })).toBeVisible();
    await click();
    await crowdSays((at) => 5 + ((at * at) % 7) * 4);
    await phone.getByLabel('Your answer').fill('12');
    await phone.keyboard.press('Enter');
    await button(phone, 'No agreed leader').click();
    await button(phone, 'Answer').click();
    await expect(phone.getByText('Your answers are in')).toBeVisible();
    // A tick beside a reply would pass for a verdict.
    await expect(phone.getByText('You said: 12')).toHaveText('You said: 12');
    await expect(projector.getByText('10 of 10 have answered')).toBeVisible();
    await expectLegible();
    await click();
    await observer.must({ type: 'finish' });
    await observer.sees('the round is over', ({ round }) => round.over);
    await click();
  });

  await test.step('ask the hall by clicker, and vote twice', async () => {
    const slider = projector.getByRole('slider');
    await expect(slider).toHaveValue('0');
    for (const key of ['PageDown', 'PageDown', 'PageDown', 'b'])
      await projector.keyboard.press(key);
    await crowdSays((at) => ({ sends: at < 6 ? [] : [{ kind: 'election', to: at - 3 }] }));
    await expect(phone.getByRole('heading', { name: /What does P\d do now/ })).toBeVisible();
    await expectAccessible(phone);
    await phone.getByRole('button', { name: 'Do nothing' }).click();
    await expect(projector.getByText('10 of 10 have answered')).toBeVisible();
    await expect(projector.getByText('70%')).toBeHidden();
    await click();
    await expect(projector.getByText('70%')).toBeVisible();
    await expectLegible();
    await click('PageUp');
    await expect(phone.getByText('Convince your neighbour')).toBeVisible();
    await crowdSays((at) => ({ sends: at < 3 ? [] : [{ kind: 'election', to: 4 }] }));
    await click();
    await expect(projector.getByText('was 70%')).toBeVisible();
    expectNoKey();
    await click();
    await expect(phone.getByText('The answer:')).toBeVisible();
    await expect(projector.getByText('The answer:')).toBeAttached();
    await expectLegible();
    await expectAccessible(projector);
    await click();
    await expect(slider).toHaveValue('3');
  });

  await test.step('ask from the console', async () => {
    await teacher.openDebrief(1);
    await page.getByRole('dialog').getByRole('slider').fill('1');
    await button(page, 'Ask the hall').click();
    await expect(phone.getByRole('heading', { name: 'Ask the hall' })).toBeVisible();
    await expect(page.getByRole('dialog').getByRole('slider')).toBeHidden();
    await button(page.getByRole('dialog'), 'Back to the replay').click();
    await expect(page.getByRole('dialog').getByRole('slider')).toHaveValue('1');
    await page.keyboard.press('Escape');
    await observer.sees('the question is closed', ({ poll }) => poll?.kind !== 'step');
    await expect(projector.getByRole('slider')).toBeVisible();
  });

  await test.step('reveal the prediction', async () => {
    await projector.keyboard.press('End');
    await click();
    await expect(phone.getByText('You said: 12')).toBeVisible();
    for (const screen of [phone, projector]) {
      const picture = screen.getByRole('img', { name: /^The whole run/ });
      await expect(picture).toContainText('t=0');
      await expect(picture).not.toContainText('…');
    }
    await phone.getByRole('button', { name: 'Step by step' }).click();
    await expect(phone.getByRole('slider')).toBeVisible();
    await expectLegible();
    await click();
    await expect(phone.getByText('You said: No agreed leader')).toBeVisible();
  });

  await test.step('the teacher’s own question', async () => {
    await observer.start();
    await crowdSays((at) => at % 3);
    await button(phone, choices[0]).click();
    await button(phone, 'Answer').click();
    await expect(projector.getByText('10 of 10 have answered')).toBeVisible();
    await click();
    await expectAccessible(page);
    await click();
    await expect(phone.getByText('The answer: All but one')).toBeVisible();
    await expectLegible();
  });
});
