// Tells the columns that say who a student is from those that hold marks, in whatever language.

const CANVAS_IDENTITY =
  /^(student|last ?name|first ?name|id|sis user id|sis login id|integration id|root account|section)$/i;
const IDENTITY_HEADING =
  /id\b|\bid|n[uú]m|\bno\b|\bn[º°]|matr[ií]c|c[oó]d|\b(dni|nia|niu|ra)\b|user|usu|login/i;
/** "Quiz (4101)", "Quiz: Clocks (Real)", "Course total (Real)", "Quiz Points Grade <…>". */
const MARKS_HEADING = /\(\d+\)$|(:|total).*\(.+\)$|\sGrade\b|<.*>$|\[.*\]/i;
/** 7, 7.50, 85 %, a platform's way to say that there is none, or Brightspace's #. */
const NO_IDENTITY = /^(-?(0|[1-9]\d{0,2})([.,]\d+)?\s?%?|-|EX|N\/A|#|)$/;

function tidy(cell = ''): string {
  return cell.normalize('NFKC').trim();
}

export function isCanvas(headings: readonly string[]): boolean {
  return ['id', 'section'].every((name) =>
    headings.some((one) => tidy(one).toLowerCase() === name),
  );
}

/** Moodle ends every row with the moment of the export. */
function isTimestamp(cells: string[]): boolean {
  const [only = '', another] = new Set(cells.filter((cell) => cell !== ''));
  return another === undefined && /^\d{10}$/.test(only);
}

function sortOf(heading: string, cells: string[]): 'identity' | 'marks' | 'other' {
  const couldBeMarks = cells.every((cell) => NO_IDENTITY.test(cell)) || isTimestamp(cells);
  if (MARKS_HEADING.test(heading) || (couldBeMarks && /\s\(.+\)$/.test(heading))) return 'marks';
  if (IDENTITY_HEADING.test(heading) || !couldBeMarks) return 'identity';
  // An empty column is kept as the platform has it, unless it has no heading either.
  return heading !== '' && cells.every((cell) => cell === '') ? 'identity' : 'other';
}

/** The positions of the identity columns. */
export function identityColumns(headings: readonly string[], rows: readonly string[][]): number[] {
  const positions = headings.map((_heading, column) => column);
  if (isCanvas(headings)) return positions.filter((at) => CANVAS_IDENTITY.test(tidy(headings[at])));
  const sorts = positions.map((at) =>
    sortOf(
      tidy(headings[at]),
      rows.map((row) => tidy(row[at])),
    ),
  );
  // What follows the marks is feedback, totals and the like.
  const end = sorts.indexOf('marks', Math.max(0, sorts.indexOf('identity')));
  return positions.slice(0, end < 0 ? undefined : end).filter((at) => sorts[at] === 'identity');
}
