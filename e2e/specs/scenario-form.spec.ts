import { readFile } from 'node:fs/promises';
import { expect, expectAccessible, test } from './testing';

async function load(page, text) {
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: /Load a file|Cargar un archivo/ }).click();
  const file = { name: 'mine.json', mimeType: 'application/json', buffer: Buffer.from(text) };
  await (await chooser).setFiles(file);
}

async function openForm(
  teacher,
  names = ['Change this round', 'Own scenario', 'Edit the scenario'],
) {
  for (const name of names) await teacher.button(name).click();
}

test('a scenario is typed, put right and played', async ({ page, teacher, observer }) => {
  await openForm(teacher);
  const processes = page.getByRole('textbox', { name: 'Processes' });
  await processes.fill('P1 p2, 7, 7');
  await teacher.button('Use this scenario').click();
  await expect(page.getByRole('alert')).toHaveText('Duplicate id 7.');
  await expectAccessible(page);

  await page.reload();
  await openForm(teacher);
  await expect(processes).toHaveValue('P1 p2, 7, 7');
  await processes.fill('P1 -> p2 -> 7');
  await processes.press('Enter');
  for (const id of [1, 2, 7]) await page.getByLabel(`P${id} is down`).check();
  await teacher.button('Use this scenario').click();
  await expect(page.getByRole('alert')).toHaveText('Every process is down, so nobody has a seat.');
  for (const id of [1, 2]) await page.getByLabel(`P${id} is down`).uncheck();
  await teacher.button('Use this scenario').click();
  await expect(page.getByRole('alert')).toContainText('No live process starts an election');
  await expect(page.getByRole('alert')).toBeFocused();
  await page.getByLabel('P1 starts').check();
  await page.getByRole('button', { name: /another event$/ }).click();
  await page.getByRole('group', { name: 'Event 1' }).getByLabel('At tick').fill('20');
  await teacher.button('Use this scenario').click();
  await teacher.button('Use this round').click();

  await expect
    .poll(() => observer.view.course.rounds[0].scenario)
    .toEqual({
      algorithm: 'bully',
      processes: [1, 2, 7],
      down: [7],
      events: [
        { at: 0, start: 1 },
        { at: 20, recover: 7 },
      ],
    });
  await teacher.start();
  await expect(page.getByText(/^P7 elected/)).toBeVisible();
});

test('a file loads and saves whole; a bad one is explained and changes nothing', async ({
  page,
  teacher,
}) => {
  const scenario = { algorithm: 'ring', processes: [4, 9, 2], delay: 1, horizon: 50 };
  await openForm(teacher);
  await load(page, `\uFEFF${JSON.stringify(scenario, null, 2).replaceAll('\n', '\r\n')}`);
  await expect(page.getByRole('textbox', { name: 'Processes' })).toHaveValue('4, 9, 2');
  await page.getByLabel('P9 is down').check();
  const download = page.waitForEvent('download');
  await teacher.button('Save as a file').click();
  const saved = await readFile(await (await download).path(), 'utf8');
  expect(JSON.parse(saved)).toEqual({ ...scenario, down: [9] });

  await page.reload();
  await page.getByLabel('Language').selectOption('es');
  await openForm(teacher, ['Cambiar esta ronda', 'Escenario propio', 'Editar el escenario']);
  await load(page, '{ "algorithm": "ring",\n  "processes": [1, 2,] }');
  await expect(page.getByRole('alert').last()).toContainText(
    'una coma tras el último elemento en la línea 2',
  );
  await load(page, JSON.stringify({ ...scenario, dealy: 2 }));
  await expect(page.getByRole('alert').last()).toContainText(
    'dealy: campo desconocido; ¿querías decir',
  );
  await expect(page.getByRole('textbox', { name: 'Procesos' })).toHaveValue('4, 9, 2');
});

test('the console cuts a network, loses a message and heals it', async ({ teacher, observer }) => {
  const events = [{ at: 0, start: 3 }];
  await observer.start({ scenario: { algorithm: 'bully', processes: [1, 2, 3, 4], events } });
  await teacher.waitForRoundOver();
  await teacher.partition([[1, 2], [3]]);
  await teacher.lose(1, 2);
  await teacher.heal();
  const faults = async () => {
    const { steps } = await observer.runFile(observer.view.delivery.tables[0].run);
    return steps.filter((step) => !('process' in step));
  };
  await expect
    .poll(faults)
    .toEqual([{ partition: [[1, 2], [3]] }, { lose: { from: 1, to: 2 } }, { heal: true }]);
});
