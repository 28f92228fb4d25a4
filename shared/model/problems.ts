import type { ProcessId } from './message';

export type Path = readonly (string | number)[];

export type Expected =
  'object' | 'list' | 'text' | 'number' | 'whole-number' | 'address' | 'input-name';

/** The usual reasons why a text that looks like JSON is not. */
export type JsonSlip = 'trailing-comma' | 'comment' | 'quotes' | 'encoding';

/** Why a file is refused, as data, so that a screen can say it in the reader's language. */
export type Cause =
  | { type: 'empty' }
  | { type: 'bad-json'; line: number; column: number; cutShort: boolean; slip?: JsonSlip }
  | { type: 'missing' }
  | { type: 'wrong-type'; expected: Expected; found: string }
  | { type: 'unknown-field'; known: readonly string[]; suggestion?: string }
  | { type: 'unknown-value'; found: string; known: readonly string[]; suggestion?: string }
  | { type: 'one-of'; fields: readonly string[] }
  | { type: 'too-small' | 'too-large' | 'too-few' | 'too-many'; limit: number }
  | { type: 'duplicate-id' | 'unknown-id' | 'in-no-cluster'; id: ProcessId }
  | { type: 'newer-format'; format: number }
  | { type: 'not-a-scenario' | 'not-a-run-file' };

export type Problem = Cause & { path: Path };

/** More than this are usually one slip repeated. */
export const MOST_PROBLEMS = 5;

const EXPECTED: Record<Expected, string> = {
  object: 'an object in { }',
  list: 'a list in [ ]',
  text: 'text in quotes',
  number: 'a number',
  'whole-number': 'a whole number',
  address: 'a process id, "next" or "previous"',
  'input-name': '"start", "recover", "timeout" or { "from": ID }',
};

const JSON_SLIPS: Record<JsonSlip, string> = {
  'trailing-comma': 'a comma after the last item',
  comment: 'a comment',
  quotes: 'text that is not in straight double quotes',
  encoding: 'a character that suggests another encoding than UTF-8',
};

/** Somebody else's text, made short and free of control characters. */
function excerpt(text: string): string {
  return (text.length > 40 ? `${text.slice(0, 40)}…` : text).replace(/\p{C}/gu, '\uFFFD');
}

/** A JSON value in a few characters, to quote in a message. */
export function sketch(value: unknown): string {
  if (typeof value === 'string') return `"${excerpt(value)}"`;
  if (Array.isArray(value)) return '[…]';
  return typeof value === 'object' && value !== null ? '{…}' : String(value);
}

/** As in `events[0].at`. Empty for the file as a whole. */
export function placeOf(path: Path): string {
  const parts = path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${excerpt(key)}`));
  return parts.join('').replace(/^\./, '');
}

function advice({ known, suggestion }: { known: readonly string[]; suggestion?: string }): string {
  return `${suggestion ? `did you mean "${suggestion}"? ` : ''}(known: ${known.join(', ')})`;
}

function describeCause(cause: Cause): string {
  switch (cause.type) {
    case 'empty':
      return 'the file is empty';
    case 'bad-json': {
      const found = cause.slip ? JSON_SLIPS[cause.slip] : 'unexpected text';
      return `not valid JSON: ${cause.cutShort ? 'it ends too soon' : found} at line ${cause.line}, column ${cause.column}`;
    }
    case 'missing':
      return 'this field is missing';
    case 'wrong-type':
      return `must be ${EXPECTED[cause.expected]}, not ${cause.found}`;
    case 'unknown-field':
      return `unknown field${cause.suggestion ? ';' : ''} ${advice(cause)}`;
    case 'unknown-value':
      return `unknown value ${cause.found}${cause.suggestion ? ';' : ''} ${advice(cause)}`;
    case 'one-of':
      return `needs exactly one of the fields ${cause.fields.join(', ')}`;
    case 'too-small':
      return `must be at least ${cause.limit}`;
    case 'too-large':
      return `must be at most ${cause.limit}, which is the limit`;
    case 'too-few':
      return `the list must hold at least ${cause.limit}`;
    case 'too-many':
      return `the list may hold at most ${cause.limit}, which is the limit`;
    case 'duplicate-id':
      return `duplicate id ${cause.id}`;
    case 'unknown-id':
      return `there is no process ${cause.id}`;
    case 'in-no-cluster':
      return `process ${cause.id} is in no cluster`;
    case 'newer-format':
      return `format ${cause.format} is newer than this version reads; update Ringleader`;
    case 'not-a-scenario':
      return 'this is a run file (it has "scenario" and "steps"), and a scenario is needed';
    case 'not-a-run-file':
      return 'this is a scenario, and a run file (with "format", "scenario", "mode" and "steps") is needed';
  }
}

function describeProblem(problem: Problem): string {
  const [field, index] = problem.path;
  // People count steps from 1, as the referee's messages do.
  const step = field === 'steps' && typeof index === 'number' ? `step ${index + 1}` : '';
  const place = step ? `${step} (${placeOf(problem.path)})` : placeOf(problem.path);
  return place ? `${place}: ${describeCause(problem)}` : describeCause(problem);
}

/** The message has a line for each problem, naming its place and its cause. */
export class InvalidFile extends Error {
  readonly problems: readonly Problem[];

  constructor(problems: readonly Problem[]) {
    const shown = problems.slice(0, MOST_PROBLEMS);
    super(shown.map(describeProblem).join('\n'));
    this.problems = shown;
  }
}
