import { algorithmNamed } from '../algorithms';
import type { Figure } from '../gradebook/figures';
import { FIGURES } from '../gradebook/figures';
import type { MarkChoices } from '../gradebook/file';
import { gradebookRows } from '../gradebook/file';
import type { Language } from '../model/language';
import type { RuleRecord, StudentResult } from '../protocol';
import { figuresOf, MARKS, offered } from '../referee/marks';
import type { Classroom } from '../classroom/classroom';
import { recordOf } from '../classroom/marks/ledger';
import type { Row } from './columns';
import { HOMEWORK_COLUMNS, MARK_COLUMNS, STUDENT_COLUMNS } from './columns';

/** Some figures over all rounds, and the same round by round. */
function figureColumns(
  room: Classroom,
  figures: readonly Figure[],
  language: Language,
): {
  headings: [Row, Row];
  cellsOf(result: StudentResult): [Row, Row];
} {
  const words = MARK_COLUMNS[language];
  const names = figures.map((figure) => words[figure]);
  const rounds = room.rounds.filter(({ counted }) => counted).map(({ number }) => number);
  const byRound = rounds.flatMap((round) =>
    names.map((name) => `${words.round} ${round}: ${name}`),
  );
  return {
    headings: [
      names,
      [...byRound, ...(room.kind === 'homework' ? HOMEWORK_COLUMNS[language] : [])],
    ],
    cellsOf: ({ total, rounds: own, homework }) => [
      figures.map((figure) => total[figure] ?? ''),
      [
        ...rounds.flatMap((number) =>
          figures.map((figure) => own.find(({ round }) => round === number)?.[figure] ?? ''),
        ),
        ...(homework ? [Number(homework.late), homework.inTime.score ?? ''] : []),
      ],
    ],
  };
}

/** One row a student: the totals, a score for each rule that came up, then the marks by round. */
export function* studentRows(
  room: Classroom,
  results: StudentResult[],
  language: Language,
): Iterable<Row> {
  const rules: RuleRecord[] = [];
  for (const result of results) {
    for (const record of result.rules) if (!recordOf(rules, record)) rules.push(record);
  }
  const { headings, cellsOf } = figureColumns(room, ['accuracy', 'participation'], language);
  const ruleHeadings = rules.map(({ algorithm, rule }) => {
    const { label, rules: texts } = algorithmNamed(algorithm);
    return `${label[language]}: ${texts[rule]?.when[language] ?? rule} (%)`;
  });
  const { removed: removedHeading } = MARK_COLUMNS[language];
  yield [
    ...STUDENT_COLUMNS[language],
    ...ruleHeadings,
    ...headings[0],
    removedHeading,
    ...headings[1],
  ];

  for (const result of results) {
    const { name, studentNumber = '', total, removed } = result;
    const counts = [offered(total), ...MARKS.map((mark) => total[mark])].map(Math.round);
    const byRule = rules.map((rule) => {
      const record = recordOf(result.rules, rule);
      return (record && figuresOf(record, room.rounding).score) ?? '';
    });
    const [inAll, byRound] = cellsOf(result);
    yield [
      name,
      studentNumber,
      ...counts,
      total.score ?? '',
      ...byRule,
      ...inAll,
      Number(removed),
      ...byRound,
    ];
  }
}

function* figureRows(
  room: Classroom,
  results: StudentResult[],
  { zeros }: MarkChoices,
  language: Language,
): Iterable<Row> {
  const { headings, cellsOf } = figureColumns(room, FIGURES, language);
  yield [...STUDENT_COLUMNS[language].slice(0, 2), ...headings.flat()];
  for (const result of results) {
    // No work gives no mark, which homework's total would show as 0.
    const cells = cellsOf(result)
      .flat()
      .map((cell) => (result.worked ? cell : zeros ? 0 : ''));
    yield [result.name, result.studentNumber ?? '', ...cells];
  }
}

/** The file to import. `separator` is the roster's. With no roster it has one row a student. */
export function gradebookOf(
  room: Classroom,
  results: StudentResult[],
  choices: MarkChoices,
  language: Language,
): { rows: Iterable<Row>; separator?: string } {
  if (room.gradebook) {
    const { figure } = choices;
    // Named apart, so that importing one figure does not overwrite another.
    const title = `Ringleader ${room.code}${figure === 'score' ? '' : ` ${figure}`}`;
    const rows = gradebookRows(room.gradebook, results, title, choices);
    return { rows, separator: room.gradebook.roster.separator };
  }
  return { rows: figureRows(room, results, choices, language) };
}
