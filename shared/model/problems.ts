import { describeCause } from './cause-text';
import type { Cause } from './causes';
import type { Language, Localized } from './language';

export type Path = readonly (string | number)[];

export type Problem = Cause & { path: Path };

/** More than this are usually one slip repeated. */
export const MOST_PROBLEMS = 5;

const STEP: Localized = { en: 'step', es: 'paso', pt: 'passo' };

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

/** A place such as `events[0].at`. It is empty for the file as a whole. */
function placeInFile(path: Path, language: Language): string {
  const parts = path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${excerpt(key)}`));
  const place = parts.join('').replace(/^\./, '');
  const [field, index] = path;
  // People count steps from 1, as the referee's messages do.
  const isStep = field === 'steps' && typeof index === 'number';
  return isStep ? `${STEP[language]} ${index + 1} (${place})` : place;
}

/** Its place and its cause. A form gives its own label as the `place`. */
export function describeProblem(
  problem: Problem,
  language: Language,
  place = placeInFile(problem.path, language),
): string {
  const cause = describeCause(problem)[language];
  return place ? `${place}: ${cause}` : cause;
}

/** The message has a line for each problem, naming its place and its cause. */
export class InvalidFile extends Error {
  readonly problems: readonly Problem[];

  constructor(problems: readonly Problem[]) {
    const shown = problems.slice(0, MOST_PROBLEMS);
    super(shown.map((problem) => describeProblem(problem, 'en')).join('\n'));
    this.problems = shown;
  }
}
