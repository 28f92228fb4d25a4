import { algorithmNamed } from '../../shared/algorithms';
import { StudentPhone } from '../driver/student';
import { button, expect, expectAccessible, PHONE, sends, test } from './testing';

test.use({ viewport: PHONE });

const runIsOver = (page) => page.getByRole('heading', { name: 'The run is over' });

test('one seat of a random ring is played against bots, through a reload', async ({ page }) => {
  const ring = algorithmNamed('ring-chang-roberts');
  const phone = new StudentPhone(page);
  await page.goto('explore/practise');
  await page.getByRole('combobox', { name: 'Algorithm' }).selectOption('Chang–Roberts');
  await expectAccessible(page);
  await button(page, 'Start').click();

  const self = { id: await phone.process(), processes: [] };
  await phone.answer(ring, { sends: [{ to: 'previous', kind: 'elected', id: self.id }] });
  await expect(phone.refusal).toBeVisible();
  await page.reload();
  expect(await phone.process()).toBe(self.id);
  await expect(phone.refusal).toBeVisible();
  await expectAccessible(page);

  await page.goto('explore/learn/bully');
  await page.getByRole('link', { name: 'Practise it' }).click();
  await expect(page.getByRole('combobox', { name: 'Algorithm' })).toHaveValue('bully');
  await button(page, 'Back to your run').click();
  await expect(phone.refusal).toBeVisible();

  let { memory } = ring.init(self);
  let answered = 0;
  for (;;) {
    await phone.sendButton.or(runIsOver(page)).waitFor();
    if (await runIsOver(page).isVisible()) break;
    const reaction = ring.react(self, memory, await phone.nextInput(ring));
    await phone.answer(ring, reaction);
    memory = reaction.memory;
    answered += 1;
  }
  await expect(page.getByText(`${answered - 1} of ${answered} right`)).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Rules to look at again' })).toBeVisible();
  await expect(page.getByRole('main')).toContainText(/P\d+ elected/);
  await expectAccessible(page);

  await button(page, 'New scenario').click();
  await expect(page.getByRole('heading', { name: /^You are P/ })).toBeVisible();
});

test('a saved run is played on in every seat, and a slip is then put right', async ({ page }) => {
  const bully = algorithmNamed('bully');
  const phone = new StudentPhone(page);
  const saved = {
    format: 1,
    scenario: {
      algorithm: 'bully',
      processes: [1, 2, 3],
      down: [3],
      events: [{ at: 0, start: 1 }],
    },
    mode: 'consequences',
    steps: [{ process: 1, on: 'start', sends: sends('election', 2, 3) }],
  };
  async function play(id, answer) {
    await expect(page.getByRole('heading', { name: `You are P${id}` })).toBeVisible();
    await phone.answer(bully, answer);
  }

  await page.goto('explore/practise?play-on');
  await expect(page.getByRole('alert')).toContainText('no run to continue');
  await page.goto('run');
  await page.locator('input[type=file]').setInputFiles({
    name: 'run.json',
    mimeType: 'application/json',
    buffer: Buffer.from(JSON.stringify(saved)),
  });
  await page.getByRole('slider').fill('2');
  await button(page, 'Play on from here').click();

  await play(2, { sends: sends('election', 3) });
  await expect(phone.refusal).toBeHidden();
  await button(page, 'Let bots finish').click();
  await expect(page.getByRole('main')).toContainText('did not answer P1 with');

  await button(page, 'Play on from here').click();
  await play(2, { sends: [...sends('ok', 1), ...sends('election', 3)] });
  await play(1, { sends: [] });
  await play(2, { sends: sends('coordinator', 1), leader: 2 });
  await play(1, { sends: [], leader: 2 });
  await expect(page.getByText('4 of 4 right')).toBeVisible();

  await button(page, 'Run 1').click();
  await expect(page.getByRole('main')).toContainText('did not answer P1 with');
});
