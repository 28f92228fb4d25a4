import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { parse } from 'csv-parse/sync';
import { requireProgram } from '../../scripts/programs';
import { BRIGHTSPACE, CANVAS, MOODLE } from '../support/rosters';
import { closeAll, SocketStudent } from '../support/socket-client';
import { expect, expectAccessible, test as base } from './testing';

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

test('a teacher uploads a roster, sees who is unmatched, and downloads the marks', async ({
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

  await upload(Buffer.from(MOODLE, 'utf16le'));
  await expect(panel.getByRole('alert')).toContainText('CSV UTF-8');
  await upload(Buffer.from(MOODLE));
  await expect(panel.getByRole('status')).toHaveText('Matched 2 of the roster’s 3.');
  await expect(panel.getByRole('listitem')).toHaveText(/Visitor 202600000999 · not on the roster/);
  await expectAccessible(page);

  const column = panel.getByRole('combobox');
  await column.selectOption({ label: 'Nombre' });
  await expect(panel.getByRole('listitem')).toHaveCount(3);
  await column.selectOption({ label: 'Número de ID' });
  await expect(panel.getByRole('listitem')).toHaveCount(1);
  const saved = page.waitForEvent('download');
  await panel.getByRole('button', { name: 'Download the gradebook' }).click();
  expect(readFileSync(await (await saved).path(), 'utf8')).toContain(
    ';0071;;a@example.org;100\r\n',
  );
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
      const shown = await opened('gradebook.csv', `${separator.charCodeAt(0)},34,76,1,3/2`);
      expect(shown).toEqual(expect.arrayContaining([...cells, '100']));
    }
  },
);
