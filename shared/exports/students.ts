import { algorithmNamed } from '../algorithms';
import type { Figure } from '../gradebook/figures';
import { FIGURES } from '../gradebook/figures';
import type { MarkChoices } from '../gradebook/file';
import type { Language } from '../model/language';
import type { RuleRecord, StudentResult } from '../protocol';
import { figuresOf, MARKS, offered } from '../referee/marks';
import type { Classroom } from '../classroom/classroom';
import { recordOf } from '../classroom/marks/ledger';
import { resultsOf } from '../classroom/results';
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

/** Each rule that came up in these results once, after the `known` ones. */
export function rulesIn(
  results: readonly StudentResult[],
  known: readonly RuleRecord[] = [],
): RuleRecord[] {
  const rules = [...known];
  for (const result of results) {
    for (const record of result.rules) if (!recordOf(rules, record)) rules.push(record);
  }
  return rules;
}

/** One row a student: the totals, a score for each of the `rules`, then the marks by round. */
export function* studentRows(
  room: Classroom,
  rules: readonly RuleRecord[],
  language: Language,
): Iterable<Row> {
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

  for (const result of resultsOf(room)) {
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

/** The gradebook of a room with no roster has one row a student. */
export function* figureRows(
  room: Classroom,
  { zeros }: MarkChoices,
  language: Language,
): Iterable<Row> {
  const { headings, cellsOf } = figureColumns(room, FIGURES, language);
  yield [...STUDENT_COLUMNS[language].slice(0, 2), ...headings.flat()];
  for (const result of resultsOf(room)) {
    // No work gives no mark, which homework's total would show as 0.
    const cells = cellsOf(result)
      .flat()
      .map((cell) => (result.worked ? cell : zeros ? 0 : ''));
    yield [result.name, result.studentNumber ?? '', ...cells];
  }
}

/** The heading of the column to import. Figures are named apart, so that one overwrites no other. */
export function markHeading({ code }: Classroom, { figure }: MarkChoices): string {
  return `Ringleader ${code}${figure === 'score' ? '' : ` ${figure}`}`;
}
