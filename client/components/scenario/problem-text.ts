import type { Cause, Path, Problem } from '../../../shared/model/problems';
import { InvalidFile, placeOf } from '../../../shared/model/problems';
import { listOf, say } from '../../lib/language.svelte';
import { PROBLEM_WORDS } from '../../locales/problems';

function advice({ known, suggestion }: { known: readonly string[]; suggestion?: string }): string {
  const words = say(PROBLEM_WORDS);
  return suggestion ? words.suggestion(suggestion) : words.known(listOf(known));
}

function describeCause(cause: Cause): string {
  const words = say(PROBLEM_WORDS);
  switch (cause.type) {
    case 'empty':
    case 'missing':
      return words[cause.type];
    case 'bad-json':
      if (cause.cutShort) return words.cutShort(cause.line, cause.column);
      return words.badJson(words.jsonSlips[cause.slip ?? 'other'], cause.line, cause.column);
    case 'wrong-type':
      return words.wrongType(
        words.expected[cause.expected === 'field' ? 'number' : cause.expected],
        cause.found,
      );
    case 'unknown-field':
      return `${words.unknownField} ${advice(cause)}`;
    case 'unknown-value':
      return `${words.unknownValue(cause.found)} ${advice(cause)}`;
    case 'one-of':
      return words.oneOf(listOf(cause.fields));
    case 'too-small':
    case 'too-large':
    case 'too-few':
    case 'too-many':
      return words.limits[cause.type](cause.limit);
    case 'duplicate-id':
    case 'unknown-id':
    case 'in-no-cluster':
      return words.ids[cause.type](cause.id);
    case 'newer-format':
      return words.newerFormat(cause.format);
    case 'not-a-scenario':
      return words.notAScenario;
    case 'not-a-run-file':
      return words.notARunFile;
    default:
      return new InvalidFile([{ ...cause, path: [] }]).message;
  }
}

function placeInFile(path: Path): string {
  const [field, index] = path;
  if (field !== 'steps' || typeof index !== 'number') return placeOf(path);
  return `${say(PROBLEM_WORDS).step(index + 1)} (${placeOf(path)})`;
}

/** A form gives its own label as the `place`. */
export function describeProblem(problem: Problem, place = placeInFile(problem.path)): string {
  const cause = describeCause(problem);
  return place ? `${place}: ${cause}` : cause.charAt(0).toUpperCase() + cause.slice(1);
}

/** A line for each problem, in the reader's language: show it with `white-space: pre-line`. */
export function describeInvalidFile(error: unknown): string {
  if (!(error instanceof InvalidFile)) return say(PROBLEM_WORDS).unreadable;
  return error.problems.map((problem) => describeProblem(problem)).join('\n');
}
