import { bullyTanenbaum } from '../../shared/algorithms/bully/variants';
import { button, expect, expectAccessible, PHONE, test } from './testing';

test.use({ viewport: PHONE });

const choice = (page, name) =>
  page.getByRole('group', { name: 'Choices' }).getByRole('button', { name });
const sendAll = (kind, ids) => ids.map((to) => ({ to, kind }));

test('a story is played alone, through a wrong choice and a reload, to the real form', async ({
  page,
  phone,
}) => {
  const scripts = [];
  page.on(
    'response',
    (response) => response.url().endsWith('.js') && scripts.push(response.text()),
  );
  await page.goto('explore/story/bully?textbook=tanenbaum');
  const story = page.getByRole('region', { name: 'Invent the Bully algorithm' });
  await expect(story).toContainText('Five servers sell concert tickets');
  expect((await Promise.all(scripts)).join()).not.toMatch(/RequestVote|Chang–Roberts/);

  // Enter waits at a decision.
  for (let presses = 0; presses < 6; presses += 1) await page.keyboard.press('Enter');
  await choice(page, 'Take the crown').click();
  await expect(story.getByText('Ticket 7: sold')).toHaveCount(2);
  await button(page, 'Take it back').click();
  await page.reload();
  await expect(choice(page, 'Take the crown')).toBeDisabled();
  await expectAccessible(page);

  await page.keyboard.press('b');
  await expect(story).toContainText('Rule 2 Leader needed?');
  await page.keyboard.press('PageUp');
  await expect(choice(page, 'Ask who is alive')).toBeEnabled();

  while (!(await button(page, 'Skip').isVisible())) await page.keyboard.press('PageDown');
  await phone.answer(bullyTanenbaum, {
    sends: [...sendAll('ok', [2]), ...sendAll('election', [4, 5])],
  });
  await button(page, 'Next').click();
  await phone.answer(bullyTanenbaum, { sends: sendAll('coordinator', [1, 2, 4, 5]), leader: 3 });
  await button(page, 'Next').click();

  await expect(page.getByRole('list', { name: 'Your rules' })).toContainText('to everyone else');
  await expectAccessible(page);
  await button(page, 'Play a whole election').click();
  await expect(page.getByRole('combobox', { name: 'Algorithm' })).toHaveValue('bully-tanenbaum');
});

test('on the Learn page, a token goes round hop by hop, as the chosen textbook has it', async ({
  page,
}) => {
  await page.goto('explore/learn/ring');
  await page.getByLabel('My textbook').selectOption('Tanenbaum');
  const story = page.getByRole('region', { name: 'Invent the ring election' });
  await button(story, 'Next').click();
  await button(story, 'Next').click();
  await choice(page, 'Send my id').click();
  await button(story, 'Next').click();

  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await choice(page, 'Add my id').click();
  for (const list of ['2, 5', '2, 5, 3']) {
    await expect(story).not.toContainText(`Election [${list}] from`);
    await page.clock.runFor(1000);
    await expect(story).toContainText(`Election [${list}] from`);
  }
});
