// Suggests which columns say who a student is. The teacher sees the suggestion, and can change it.

const CANVAS_IDENTITY =
  /^(student|last ?name|first ?name|id|sis user id|sis login id|integration id|root account|section)$/;
const NUMBER_HEADING =
  /\b((student|user)?id(number)?|identifi\w+|n[uú]m(ber|ero)?|\w*nummer|no|nro|matri[ck]\w+|cod(e|igo)?|dni|nia|nif|niu|ra|rut|cpf|legajo|padron|carnet?|expediente)\b|\bn°/;
const ACCOUNT_HEADING = /\b(user ?(name)?|usuario|utilizador|login|e-?mail|correo)\b/;
const NAME_HEADING =
  /name\b|\b(student|nombres?|apellidos?|(sobre)?nomes?|apelidos?|alumn[oa]s?|alun[oa]s?|estudi?antes?|discente)\b/;
/** Marks, and whatever else is said about a student's work. */
const WORK_HEADING =
  /\b(grades?|marks?|scores?|points|total|percent|quiz|exam\w*|notas?|calificacion\w*|result\w*|faltas|absences|feedback|comments?|comentarios?|notes|status|access|time|download(ed)?|descarga)\b/;
/** "Quiz (4101)", "Quiz 1 (Real)", "Quiz Points Grade <…>", "Quiz [Total Pts: 10] |4101". */
const GRADE_ITEM = /\(\d+\)$|\(real\)$|:.*\(.+\)$|<.*>$|\[.*\]/;
/** 7, 7.50, 85 %, a platform's way to say that there is none, or Brightspace's #. */
const MARK = /^(-?(100|[1-9]?\d)([.,]\d+)?\s?%?|\d+[.,]\d\d?|-|EX|N\/A|#)$/;
const DATE = /^\d{1,4}[-/]\w{1,3}[-/]\d{1,4}\b|\d:\d\d/;
const ADDRESS = /^\S+@\S+\.\S+$/;
/** 20260011, #0071, A-2026.04, 4455667K. */
const NUMBER = /^#?\p{L}{0,4}-?\p{Nd}[\p{Nd}./-]{2,}\p{L}?$/u;

/** The heading in lower case with no accents, and "OrgDefinedId" or "student_id" as words. */
function wordsOf(heading: string): string {
  return heading
    .replace(/(\p{Ll})(?=\p{Lu})|_/gu, '$1 ')
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replace(/\s+/g, ' ')
    .trim()
    .toLowerCase();
}

export function isAddress(cell: string): boolean {
  return ADDRESS.test(cell);
}

export function isNumber(cell: string): boolean {
  return NUMBER.test(cell) && !DATE.test(cell);
}

export function isCanvas(headings: readonly string[]): boolean {
  return ['id', 'section'].every((name) => headings.map(wordsOf).includes(name));
}

export function namesIdentity(heading: string): boolean {
  const words = wordsOf(heading);
  return [NUMBER_HEADING, ACCOUNT_HEADING, NAME_HEADING].some((pattern) => pattern.test(words));
}

/** The positions of the columns that hold parts of a student's name. */
export function nameColumns(headings: readonly string[], rows: readonly string[][]): number[] {
  const worded = [...headings.keys()].filter((at) => {
    const cells = filledCells(rows.slice(0, 50), at);
    return mostly(cells, (cell) => /\p{L}/u.test(cell) && !isAddress(cell) && !isNumber(cell));
  });
  const words = headings.map(wordsOf);
  const others = worded.filter((at) =>
    [NUMBER_HEADING, ACCOUNT_HEADING].every((pattern) => !pattern.test(words[at] ?? '')),
  );
  const isNamed = (at: number): boolean => NAME_HEADING.test(words[at] ?? '');
  return others.some(isNamed) ? others.filter(isNamed) : others.filter((at) => at < 3).slice(0, 2);
}

function filledCells(rows: readonly string[][], column: number): string[] {
  return rows.map((row) => row[column] ?? '').filter((cell) => cell !== '');
}

function mostly(cells: readonly string[], test: (cell: string) => boolean): boolean {
  return cells.filter(test).length > cells.length / 2;
}

/** Moodle ends every row with the moment of the export. */
function isTimestamp(cells: string[]): boolean {
  return cells.length > 1 && new Set(cells).size === 1 && /^\d{10}$/.test(cells[0] ?? '');
}

/** `small`: distinct whole numbers that could be marks. `text`: a group or a remark, say. */
type Sort = 'number' | 'identity' | 'marks' | 'small' | 'text' | 'nothing';

function sortOf(heading: string, cells: string[]): Sort {
  const areMarks = mostly(cells, (cell) => MARK.test(cell));
  const areDistinct = new Set(cells).size === cells.length;
  if (GRADE_ITEM.test(heading) && (areMarks || !namesIdentity(heading) || !areDistinct))
    return 'marks';
  if (mostly(cells, isAddress)) return 'number';
  if (NUMBER_HEADING.test(heading) && !areMarks && mostly(cells, isNumber)) return 'number';
  if (WORK_HEADING.test(heading) || isTimestamp(cells)) return 'marks';
  if (areMarks && !cells.every((cell) => /^\d+$/.test(cell))) return 'marks';
  if (NUMBER_HEADING.test(heading) || ACCOUNT_HEADING.test(heading)) return 'number';
  if (NAME_HEADING.test(heading)) return 'identity';
  if (areMarks) return areDistinct ? 'small' : 'marks';
  if (mostly(cells, (cell) => DATE.test(cell))) return 'nothing';
  if (mostly(cells, isNumber)) return 'number';
  return heading === '' && cells.length === 0 ? 'nothing' : 'text';
}

/** The positions of the identity columns. */
export function identityColumns(headings: readonly string[], rows: readonly string[][]): number[] {
  const words = headings.map(wordsOf);
  const positions = [...headings.keys()];
  if (isCanvas(headings) && words.some((word) => /^sis |\(\d+\)$/.test(word))) {
    return positions.filter((at) => CANVAS_IDENTITY.test(words[at] ?? ''));
  }
  const sorts = words.map((heading, at) => sortOf(heading, filledCells(rows, at)));
  if (!sorts.includes('number') && sorts.includes('small'))
    sorts[sorts.indexOf('small')] = 'number';
  // Text on the far side of the marks from the names is feedback, a verdict or the like.
  const anchor = sorts.includes('identity')
    ? sorts.indexOf('identity')
    : sorts.findIndex((sort) => sort === 'number' || sort === 'text');
  const isBesideNames = (at: number): boolean =>
    sorts
      .slice(Math.min(at, anchor), Math.max(at, anchor))
      .every((sort) => sort !== 'marks' && sort !== 'small');
  return positions.filter((at) =>
    sorts[at] === 'text' ? isBesideNames(at) : sorts[at] === 'number' || sorts[at] === 'identity',
  );
}
