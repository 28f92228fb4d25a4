import type { Problem } from '../../shared/model/problems';
import { describeProblem, InvalidFile } from '../../shared/model/problems';
import { language } from './language.svelte';

/** In the reader's language. A field's name in a file keeps its small letter. */
export function problemSentence(problem: Problem, place?: string): string {
  const text = describeProblem(problem, language(), place);
  const beginsWithField = place === undefined && problem.path.length > 0;
  return `${beginsWithField ? text : text.charAt(0).toUpperCase() + text.slice(1)}.`;
}

/** A line for each problem: show it with `white-space: pre-line`. */
export function describeInvalidFile(error: unknown): string {
  const problems: readonly Problem[] =
    error instanceof InvalidFile ? error.problems : [{ type: 'unopened', path: [] }];
  return problems.map((problem) => problemSentence(problem)).join('\n');
}
