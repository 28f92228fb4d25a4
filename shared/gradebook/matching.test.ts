import { describe, expect, test } from 'vitest';
import { gradebookRows } from './file';
import { guessColumn, match } from './matching';
import { reportOn } from './report';

const rosterOf = (...rows) => ({
  separator: ',',
  headings: ['Name', 'ID number', 'Email address'],
  rows,
});
const student = (name, studentNumber, score, more = {}) => {
  const worked = score !== undefined;
  return {
    id: 1,
    name,
    studentNumber,
    removed: false,
    worked,
    total: { score: score ?? 0 },
    ...more,
  };
};

const roster = rosterOf(
  ['Sá Pinto, Rui', '4401', 'rui@x.org'],
  ['Paz, Éva', '4402', 'eva@x.org'],
  ['Łoś, Gil', '', 'gil@x.org'],
  ['李 明', '4404', 'li@x.org'],
);
const report = (...students) => reportOn({ roster }, students);
/** Each row's address, to its @, and its mark. */
function marks(students, choices = {}) {
  const all = { figure: 'score', max: 100, ...choices };
  const [, ...rows] = gradebookRows({ roster }, students, 'Mark', all);
  return Object.fromEntries(rows.map((row) => [row[2].split('@')[0], row[3]]));
}

test.each([
  [['0042'], ['42'], [0], []],
  [['ab.123'], ['ＡＢ １２３'], [0], []],
  [['42'], ['٤٢'], [0], []],
  [['042', '42'], ['42'], [1], []],
  [['777.0', '7770.0'], ['7770'], [1], []],
  [['042', '42'], ['0042'], [], ['shared']],
  [['42'], ['42', '042'], [], ['shared', 'shared']],
  [['a.b@example.org'], ['ab@example.org'], [], ['not-listed']],
  [['', '7'], [undefined], [], ['no-number']],
])('on a roster of %j, the students %j get the rows %j', (listed, given, rows, whys) => {
  const { matched, unmatched } = match(
    { roster: rosterOf(...listed.map((number) => ['Someone', number, ''])), column: 1 },
    given.map((number) => student('A', number, 50)),
  );
  expect([[...matched.keys()], unmatched.map(({ why }) => why)]).toEqual([rows, whys]);
});

test('before anyone has joined, the guess goes by the heading', () => {
  expect(guessColumn(roster, [])).toBe(1);
});

test('some may give their number and others their address', () => {
  const students = [
    student('Rui', '4401', 1),
    student('Eva', 'EVA@x.org', 2),
    student('Gil', 'gil@x.org', 3),
  ];
  expect(marks(students)).toEqual({ rui: '1', eva: '2', gil: '3' });
});

describe('a name', () => {
  test('that is another row’s comes with that row’s number', () => {
    const [held] = report(student('rui sa (2)', '4402', 80)).unmatched;
    expect(held.namesake).toEqual({ name: 'Sá Pinto, Rui', studentNumber: '4401' });
  });

  test.each(['Rui Sá', 'Gil Los', '李明'])(
    '%s, under a classmate’s number, waits for the teacher',
    (name) => {
      const typist = student(name, '4402', 80);
      expect(report(typist).unmatched).toMatchObject([{ why: 'other-name', listedAs: 'Paz, Éva' }]);
      expect(marks([typist])).toEqual({});
      expect(marks([typist, student('Eva', '4402', 30)])).toEqual({ eva: '30' });
      expect(marks([{ ...typist, confirmed: true }])).toEqual({ eva: '80' });
    },
  );

  test.each([
    ['Eva', false],
    ['Eva Paz Ortiz', false],
    ['Evita', true],
    ['Rui', true],
  ])('%s is matched, and pointed out: %s', (name, differs) => {
    expect(report(student(name, '4402', 80)).pairs).toMatchObject([
      { listedAs: 'Paz, Éva', differs },
    ]);
  });
});

test('a removed student’s mark goes to nobody, unless the teacher confirms it', () => {
  const stranger = student('Nobody', '4402', 10, { removed: true });
  expect(marks([stranger])).toEqual({});
  expect(marks([stranger, student('Eva', '4402', 90)])).toEqual({ eva: '90' });
  expect(marks([{ ...stranger, confirmed: true }])).toEqual({ eva: '10' });
});

test('a second claim blanks a mark only if it has work', () => {
  const eva = student('Eva', '4402', 100);
  expect(marks([student('Eva', '4402'), eva])).toEqual({ eva: '100' });
  expect(marks([student('Eva', '4402', 20), eva])).toEqual({});
});

describe('the file', () => {
  const students = [student('Rui', '4401', 83), student('Eva', '4402')];

  test('treats joining with no work like staying away, and gives no zero to a row with no number', () => {
    expect(marks(students)).toEqual({ rui: '83' });
    expect(report(...students).noWork.map(({ name }) => name)).toEqual([
      'Paz, Éva',
      'Łoś, Gil',
      '李 明',
    ]);
    expect(marks(students, { zeros: true })).toEqual({ rui: '83', eva: '0', li: '0' });
  });

  test('gives no zero to a row whose work may be the one that is in doubt', () => {
    expect(marks([student('Rui Sá', '4402', 80)], { zeros: true })).toEqual({ li: '0' });
    expect(marks([student('Rui Sá', '9999', 80)], { zeros: true })).toEqual({ eva: '0', li: '0' });
  });

  test('scales the mark, and can take it as of the deadline', () => {
    expect(marks(students, { max: 10 })).toEqual({ rui: '8.3' });
    const late = student('Rui', '4401', 90, { homework: { late: true, inTime: { score: 40 } } });
    expect([marks([late]), marks([late], { byDeadline: true })]).toEqual([
      { rui: '90' },
      { rui: '40' },
    ]);
  });

  test('is imported by address where a number is missing', () => {
    expect(report()).toMatchObject({ platform: 'moodle', key: 'Email address' });
  });
});
