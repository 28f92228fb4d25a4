import type { ProcessId } from './message';

export type Path = readonly (string | number)[];

export type Expected =
  'object' | 'list' | 'text' | 'number' | 'whole-number' | 'address' | 'input-name' | 'field';

/** The usual reasons why a text that looks like JSON is not. */
export type JsonSlip = 'trailing-comma' | 'comment' | 'quotes' | 'encoding';

export type IdProblem =
  'duplicate-id' | 'unknown-id' | 'in-no-cluster' | 'on-two-sides' | 'loop' | 'disconnected';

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
  | { type: IdProblem; id: ProcessId }
  | { type: 'repeated-edge' }
  | { type: 'not-for-algorithm'; algorithm: string }
  | { type: 'not-shorter'; than: string; limit: number }
  | { type: 'too-much-routine'; limit: number }
  | { type: 'newer-rules'; rules: number }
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
  field: 'a whole number or a list of ids',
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
    case 'on-two-sides':
      return `process ${cause.id} is on two sides of the partition`;
    case 'loop':
      return `an edge joins process ${cause.id} to itself`;
    case 'disconnected':
      return `the graph is disconnected: no path leads to process ${cause.id}`;
    case 'repeated-edge':
      return 'this edge is given twice';
    case 'not-for-algorithm':
      return `${cause.algorithm} has no such setting`;
    case 'not-shorter':
      return `must be shorter than every length in ${cause.than}, the shortest of which is ${cause.limit}`;
    case 'too-much-routine':
      return `the run would take more than ${cause.limit} routine steps, which is the limit`;
    case 'newer-rules':
      return `version ${cause.rules} of the rules is newer than this program; update Ringleader`;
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
