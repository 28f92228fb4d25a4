import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { parse } from 'csv-parse/sync';
import { requireProgram } from '../../scripts/programs';
import { BRIGHTSPACE, CANVAS, MOODLE } from '../support/rosters';
import { closeAll, SocketStudent } from '../support/socket-client';
import { button, expect, expectAccessible, test as base } from './testing';

const CLASS = [
  ['Peña, "Ana"; 参', '0071'],
  ['=1+1', '4455667K'],
  ['Visitor', '202600000999'],
];

const test = base.extend({
  /** The teacher, as a socket, of a room in which `CLASS` has played a faultless round. */
  played: async ({ host }, use) => {
    const scenario = { algorithm: 'ring', processes: [1, 2, 3], events: [{ at: 0, start: 1 }] };
    const teacher = await host({ scenario }, { askStudentNumber: true });
    const students = [];
    for (const [name, studentNumber] of CLASS) {
      students.push(await new SocketStudent(teacher, name).join({ studentNumber }));
    }
    for (const student of students) student.play();
    await teacher.start();
    await teacher.roundOver();
    await use(teacher);
    closeAll(...students);
  },
});

test('a teacher uploads a roster, mends a match, and downloads the marks', async ({
  page,
  played,
}) => {
  await page.goto(`teach/${played.code}#${played.destination.credentials.token}`);
  await page.getByRole('tab', { name: 'Results' }).click();
  const panel = page.getByRole('region', { name: 'Gradebook' });
  async function upload(buffer) {
    const chooser = page.waitForEvent('filechooser');
    await panel.getByRole('button', { name: 'Upload a roster' }).click();
    await (await chooser).setFiles({ name: 'grades.csv', mimeType: 'text/csv', buffer });
  }

  const preview = page.getByRole('dialog');
  const use = button(preview, 'Use this roster');

  await upload(Buffer.from('Name,ID\nAna,2.03E+11\n'));
  await expect(preview.getByRole('alert')).toContainText('A spreadsheet has destroyed');
  await expect(use).toBeDisabled();
  await button(preview, 'Close').click();

  await upload(Buffer.from(`\ufeff${MOODLE}`, 'utf16le'));
  await expect(preview.getByRole('status')).toHaveText('3 students');
  await expect(preview.getByLabel('Tarea: Relojes (Real)')).not.toBeChecked();
  await preview.getByLabel('Institución').uncheck();
  await expectAccessible(page);
  await use.click();
  await expect(panel.getByRole('status')).toHaveText('Matched 2 of the roster’s 3.');
  const leftOut = panel.getByRole('listitem').filter({ hasText: '100%' });
  await expect(leftOut).toHaveText(/Visitor\s+202600000999\s+100% · not on the roster/);
  await expect(panel.getByText('“Map to” to “Dirección de correo”')).toBeVisible();
  await expectAccessible(page);

  const column = panel.getByLabel('Students’ numbers match the column');
  await column.selectOption({ label: 'Nombre' });
  await expect(leftOut).toHaveCount(3);
  await column.selectOption({ label: 'Número de ID' });
  await expect(leftOut).toHaveCount(1);

  async function downloadedRows() {
    const saved = page.waitForEvent('download');
    await button(panel, 'Download the gradebook').click();
    return readFileSync(await (await saved).path(), 'utf8')
      .trimEnd()
      .split('\r\n')
      .slice(1);
  }
  expect(await downloadedRows()).toEqual([
    'Alumna;"Peña; Ruiz";0071;a@example.org;100',
    'Alumno;Dos;4455667K;b@example.org;100',
  ]);
  await panel.getByLabel('Out of').fill('10');
  await panel.getByLabel('Give 0 to those with no work (1)').check();
  expect((await downloadedRows()).map((row) => row.split(';').at(-1))).toEqual(['10', '10', '0']);

  // A whole name that is on the roster brings its own number as a suggestion.
  await button(panel, 'Correct: Visitor').click();
  await page.getByRole('dialog').getByLabel('Name', { exact: true }).fill('生徒 参');
  await button(page.getByRole('dialog'), 'Rename').click();
  await button(panel, 'It is 生徒 参, 202600000123').click();
  await expect(panel.getByRole('status')).toHaveText('Matched 3 of the roster’s 3.');
});

/** The cells that LibreOffice shows for a file. `options` are those of its CSV import. */
function openInLibreOffice(bytes, options, testInfo) {
  const office = requireProgram('soffice', { debianPackage: 'libreoffice-calc' });
  const [file, folder] = [testInfo.outputPath('export.csv'), testInfo.outputPath('opened')];
  writeFileSync(file, bytes);
  execFileSync(office, [
    `-env:UserInstallation=${pathToFileURL(testInfo.outputPath('profile'))}`,
    '--headless',
    `--infilter=Text - txt - csv (StarCalc):${options}`,
    ...['--convert-to', 'csv:Text - txt - csv (StarCalc):44,34,76', '--outdir', folder, file],
  ]);
  return parse(readFileSync(`${folder}/export.csv`, 'utf8')).flat();
}

test(
  'every export opens in LibreOffice with its names and numbers intact',
  { tag: '@release' },
  async ({ played }, testInfo) => {
    const ask = (path, init?) =>
      fetch(`${played.url}/api/rooms/${played.code}/${path}`, {
        headers: { authorization: `Bearer ${played.destination.credentials.token}` },
        ...init,
      });
    const opened = async (path, options) =>
      openInLibreOffice(Buffer.from(await (await ask(path)).arrayBuffer()), options, testInfo);
    const everyone = CLASS.flat().map((text) => text.replace(/^=/, "'="));

    for (const path of ['students.csv', 'moves.csv']) {
      expect(await opened(path, '9,34,65535'), path).toEqual(expect.arrayContaining(everyone));
    }
    // A gradebook is plain, so its column of numbers is imported as text, as the manual says.
    expect(await opened('gradebook.csv', '44,34,76,1,2/2')).toEqual(
      expect.arrayContaining([...everyone, '100']),
    );
    for (const [roster, separator, cells] of [
      [MOODLE, ';', ['Peña; Ruiz', '生徒', '0071', '202600000123']],
      [CANVAS, ',', ['A, Student', '0071', '202600000123']],
      [BRIGHTSPACE, ',', ['#0071', '#202600000123']],
    ]) {
      await ask('roster', { method: 'PUT', body: roster });
      const shown = await opened('gradebook.csv?zeros=1', `${separator.charCodeAt(0)},34,76,1,3/2`);
      expect(shown).toEqual(expect.arrayContaining([...cells, '100']));
    }
  },
);
