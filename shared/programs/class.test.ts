import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { decodeText } from './decode';
import { filledIn, readGradingSheet } from './grading-sheet';
import { ClassTooLarge, submissionsIn } from './submissions';

const PROGRAM = 'from ringleader import Process\n';
const bytesOf = (content) => (typeof content === 'string' ? strToU8(content) : content);
const zip = (files) =>
  zipSync(
    Object.fromEntries(Object.entries(files).map(([name, content]) => [name, bytesOf(content)])),
  );
const inZip = (files) => submissionsIn([{ path: 'class.zip', bytes: zip(files) }], 'bully');
const summary = (found) =>
  found.map(
    ({ student, participant = '-', file, problem = 'ok' }) =>
      `${student}|${participant}|${file}|${problem}`,
  );

describe('submissions', () => {
  test.each(['/', '_'])('are found in Moodle’s layout with "%s", even of one student', (joint) => {
    const found = inZip({
      [`Inês D_Ávila_12_assignsubmission_file${joint}minha solução.py`]: PROGRAM,
    });
    expect(found).toEqual([
      { student: 'Inês D_Ávila', participant: '12', file: 'minha solução.py', source: PROGRAM },
    ]);
  });

  test('are one to a folder, a file or a zip elsewhere, whatever a computer adds', () => {
    const found = inZip({
      'week 7/s1/src/main.PY': PROGRAM,
      'week 7/s1/src/helper.py': 'x = 1',
      'week 7/s2.py': PROGRAM,
      'week 7/s3.zip': zip({ 'bully.py': PROGRAM, 'ring.py': PROGRAM }),
      'week 7/.DS_Store': '',
      '__MACOSX/week 7/._s2.py': '',
    });
    expect(summary(found)).toEqual(['s1|-|src/main.PY|ok', 's2|-|s2.py|ok', 's3|-|bully.py|ok']);
  });

  test('say why they can’t be judged', () => {
    const found = inZip({
      'a/Bully.java': '',
      'b/one.py': PROGRAM,
      'b/two.py': PROGRAM,
      'c/big.py': '#'.repeat(200_001),
      'd/work.zip': 'not a zip',
    });
    expect(summary(found)).toEqual([
      'a|-|Bully.java|no-python',
      'b|-|one.py, two.py|several',
      'c|-|big.py|too-large',
      'd|-|work.zip|no-python',
    ]);
  });

  test('are refused past the limit', () => {
    const files = Array.from({ length: 1001 }, (_, index) => ({ path: `${index}.pdf` }));
    expect(() => submissionsIn(files, 'bully')).toThrow(ClassTooLarge);
  });
});

test.each(['utf8', 'latin1', 'utf16le'])('a program saved as %s keeps its accents', (encoding) => {
  const source = `${PROGRAM}# La elección termina cuando el líder envía su anuncio a los demás\n`;
  expect(
    decodeText(Buffer.from(encoding === 'utf16le' ? `\ufeff${source}` : source, encoding)),
  ).toBe(source);
});

test.each([
  '',
  'é',
  '# ✓',
  `${PROGRAM}ação = 1`,
  `${PROGRAM}# in the end, it’s the highest that is the leader of the others`,
])('UTF-8 with hardly an accent is still UTF-8: %j', (source) =>
  expect(decodeText(strToU8(source))).toBe(source),
);

describe('a grading worksheet', () => {
  const table = [
    [
      'Identificador',
      'Nombre completo',
      'Estado',
      'Calificación',
      'Calificación máxima',
      'Modificado',
      'Comentarios de retroalimentación',
    ],
    ['Participante 1', 'Inês D’Ávila', 'Enviado', '', '10,00', '-', ''],
    ['Participante 2', 'Student Two', 'Sin entrega', '', '10,00', '-', ''],
    ['Participante 3', 'Student Three', 'Enviado', '7,00', '10,00', '-', 'By hand'],
    ['Participante 4', 'Student Four', 'Enviado', '', '10,00', '-', ''],
  ];
  const entry = (student, participant, share, feedback) => ({
    author: { student, participant },
    share,
    feedback,
  });

  test('gets marks out of its maximum, and feedback as text, beside the right student only', () => {
    const filled = filledIn(readGradingSheet(table), [
      entry('Inês DÁvila', '1', 7 / 8, 'raised <b>&'),
      entry('Someone Else', '2', 1, 'From another assignment'),
      entry('Student Three', '3', undefined, 'No .py file'),
      entry('Student Four', '4', undefined, 'No .py file'),
    ]);
    expect(filled.slice(1).map((row) => [row[3], row[6]])).toEqual([
      ['8,75', 'raised &lt;b&gt;&amp;'],
      ['', ''],
      ['7,00', 'By hand'],
      ['', 'No .py file'],
    ]);
  });

  test('is matched by number where marking is anonymous', () => {
    const anonymous = table.map(([identifier, , ...rest]) => [identifier, ...rest]);
    expect(filledIn(readGradingSheet(anonymous), [entry('Participante', '2', 1, '')])[2][2]).toBe(
      '10,00',
    );
  });

  test('is not any other table', () => {
    expect(
      readGradingSheet([
        ['Name', 'Id', 'Mark'],
        ['Student One', '1', '9.00'],
      ]),
    ).toBeUndefined();
    expect(readGradingSheet(table.map((row) => row.with(4, 'Scale')))).toBeUndefined();
  });
});
