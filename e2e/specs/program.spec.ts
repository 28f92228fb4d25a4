import { parse } from 'csv-parse/sync';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { requireProgram } from '../../scripts/programs';
import { ringleaderIn } from '../support/command';
import { moodleZip, ProgramPage } from '../support/program-page';
import {
  BUGGY,
  BULLY,
  ENDLESS_LOOP,
  NO_SECOND_TIMER,
  RING,
  VARIANTS,
} from '../support/student-programs';
import { button, expect, expectAccessible, PHONE, test } from './testing';

const RELEASE = { tag: '@release' };
const path = (...names) => test.info().outputPath(...names);

async function downloadOf(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await download.path(), 'utf8');
}

const tableOf = async (page, name = 'Download the table') =>
  parse(await downloadOf(page, name), { bom: true, columns: true });

test('a student is shown why a program fails, and a teacher marks it', async ({ page }) => {
  const program = new ProgramPage(page);
  await program.open('bully');
  const source = BULLY.replace('"answer", 2)', '"answer", 1)\n        print("asking", higher)');
  expect(await program.run(source)).toMatch(/before an answer could come/);
  const explanation = page.getByRole('group', { name: 'Explanation' });
  await expect(explanation).toContainText(/named itself leader.*The timer was “answer”/s);
  await page.getByRole('slider').fill('1');
  await expect(explanation).toContainText(
    /It set “answer” to ring at tick 1.*asking \[\d+, \d+\]/s,
  );
  await expectAccessible(page);
  await button(page, 'A correct run').click();
  await expect(page.getByRole('figure')).toContainText(/P\d+ elected/);

  await program.mark([
    ['=Student 1', source],
    ['Student 2', 'import js\njs.indexedDB.open("kept")'],
  ]);
  await expect(page.getByRole('row', { name: /Student 2/ })).toContainText(
    /Line 2\. The file does not load.*SecurityError/,
  );
  expect((await tableOf(page))[0]).toMatchObject({
    student: "'=Student 1",
    alone: '1',
    gaps: '0',
    passed: '1',
  });

  page.on('dialog', (leaving) => leaving.accept());
  await page.reload();
  await expect(program.editor).toContainText('print("asking", higher)');
  await expect(page.getByRole('list', { name: 'Levels' })).toContainText(/Alone\s+not tried/);
});

test(
  'a student stops a loop, mends an exception, passes, and keeps the file',
  RELEASE,
  async ({ page }) => {
    await page.setViewportSize(PHONE);
    const program = new ProgramPage(page);
    await program.open('bully');
    await expectAccessible(page);
    await program.write(ENDLESS_LOOP.source);
    await program.runButton.click();
    await button(page, 'Stop').click();
    await expect(page.getByText('Stopped.')).toBeVisible();

    expect(
      await program.run(BULLY.replace('self.follow(self.id)', 'self.follow(id.self)')),
    ).toMatch(/^Line 25\. When its timer “answer” rang/);
    await expect(program.verdict).toBeInViewport();
    await expect(page.locator('.blamed')).toContainText('id.self');
    await button(page, 'Network').click();
    expect(await program.run('import os\nos._exit(1)')).toMatch(/exited/);
    expect(await program.run('while True:\n  try:\n    while True: pass\n  except: pass')).toMatch(
      /ran out of time/,
    );

    await page.locator('input[accept=".py"]').setInputFiles({
      name: 'mine.py',
      mimeType: '',
      buffer: Buffer.from(BULLY.replaceAll('\n', '\r\n')),
    });
    await button(page, 'Replace it').click();
    expect(await program.run()).toContain('All 8 levels passed');
    await expect(page.getByRole('img', { name: /textbook’s curve/ })).toBeVisible();
    await expectAccessible(page);
    expect(await downloadOf(page, 'Save bully.py')).toBe(BULLY);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
  },
);

test('a download that fails is said, and can be tried again', RELEASE, async ({ page }) => {
  await page.route('**/*.wasm', (route) => route.abort(), { times: 1 });
  await page.goto('explore/program/ring');
  await expect(page.getByRole('alert')).toContainText('Python did not download');
  await button(page, 'Try again').click();
  expect(await new ProgramPage(page).run(RING)).toContain('All 5 levels passed');
});

for (const task of ['bully', 'ring']) {
  test(
    `page and command agree on every ${task} program, and tell its bug`,
    RELEASE,
    async ({ page }) => {
      test.setTimeout(30 * 60_000);
      requireProgram('python3');
      const programs = [...VARIANTS, ...BUGGY, ENDLESS_LOOP].filter((one) => one.task === task);
      const marking = new ProgramPage(page);
      await marking.open(task);
      await marking.mark(programs.map(({ name, source }) => [name, source]));
      const table = await tableOf(page);

      for (const { name, source, fails } of programs) {
        writeFileSync(path('program.py'), source);
        const { levels } = JSON.parse(
          (await ringleaderIn(path(), 'test', task, 'program.py', '--json')).stdout,
        );
        const first = levels.find(({ passed }) => !passed);
        expect
          .soft(first && [first.name, first.why], name)
          .toEqual(fails && [fails[0], expect.stringMatching(fails[1])]);
        const row = table.find(({ student }) => student === name);
        expect
          .soft(
            levels.map((level) => row[level.name] === '1'),
            name,
          )
          .toEqual(levels.map(({ passed }) => passed));
        if (first) expect.soft(row.feedback, name).toContain(first.why);
      }
    },
  );
}

test(
  'a class is marked from a zip and a folder, into Moodle’s worksheet',
  RELEASE,
  async ({ page }) => {
    const program = new ProgramPage(page);
    await program.open('bully');
    await button(page, 'Mark a class').click();
    const sheet = [
      'Identifier,"Full name",Status,Grade,"Maximum grade","Last modified (grade)","Feedback comments"',
      ...['One', 'Two', 'Three', 'Four', 'Five'].map(
        (name, index) => `"Participant ${index + 1}","Student ${name}",Submitted,,10.00,-,`,
      ),
    ];
    await program.addToClass('Grades.csv', Buffer.from(`\ufeff${sheet.join('\n')}\n`));
    const zip = moodleZip([
      ['Student One', NO_SECOND_TIMER.source],
      ['Student Two', ENDLESS_LOOP.source],
      ['Student Three', 'raise Exception("<b>\\n=1+1")'],
    ]);
    await page.evaluate(
      (bytes) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(bytes)], 'class.zip'));
        document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
      },
      [...zip],
    );
    await button(page, 'Pause').click();
    await button(page, 'Go on').click();
    await program.marked(3);

    mkdirSync(path('late', 'Student Four_4_assignsubmission_file'), { recursive: true });
    writeFileSync(path('late', 'Student Four_4_assignsubmission_file', 'Bully.java'), '');
    await page.getByLabel('Choose a folder').setInputFiles(path('late'));
    await program.marked(4);
    await expectAccessible(page);

    const filled = await tableOf(page, 'Download the filled worksheet');
    expect(filled.map((row) => [row.Grade, row['Feedback comments']])).toEqual([
      [
        '8.75',
        expect.stringMatching(/^Passed 7 of 8 .*“The winner dies”: P\d+ said OK and crashed/),
      ],
      ['0.00', expect.stringMatching(/Line 20\. .* ran out of time/)],
      ['0.00', expect.stringContaining('Exception: &lt;b&gt;')],
      ['', 'Not marked: no .py file could be found in Bully.java.'],
      ['', ''],
    ]);

    await button(page, '1× Waits for ever after an OK').click();
    await expect(
      page.getByRole('dialog', { name: 'Student One' }).getByRole('slider'),
    ).toBeVisible();
    await page.goBack();
    await expect(page.getByRole('dialog')).toBeHidden();
    await page.goBack();
    await expect(program.editor).toBeVisible();
    await button(page, 'Mark a class').click();
    await expect(page.getByText('3 of 4 marked.')).toBeVisible();
  },
);

test(
  '/run opens the command’s failing run, blames no step, and needs no Python',
  RELEASE,
  async ({ page }) => {
    writeFileSync(path('bully.py'), NO_SECOND_TIMER.source);
    await ringleaderIn(path(), 'test', 'bully', 'bully.py', '--out', 'run.json');
    await page.route('**/programs/**', (route) => route.abort());
    await page.goto('run');
    await page.getByLabel('Run file').setInputFiles(path('run.json'));
    await expect(new ProgramPage(page).verdict).toHaveText(NO_SECOND_TIMER.fails[1]);
    await expect(page.getByRole('group', { name: 'Explanation' })).toContainText(
      'It cancelled “answer”',
    );
    await expect(page.getByRole('main')).not.toContainText(/mistake|Rule:/);
    await expectAccessible(page);
  },
);
