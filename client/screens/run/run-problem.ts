import { LIMITS } from '../../../shared/model/limits';
import { InvalidFile } from '../../../shared/model/problems';
import { describeInvalidFile } from '../../lib/invalid-file';
import { language, say } from '../../lib/language.svelte';
import { SAVED_RUN_WORDS } from '../../locales/saved-run';
import type { RunProblem } from './read-run';

export function describeRunProblem(problem: RunProblem): string {
  const words = say(SAVED_RUN_WORDS);
  switch (problem.type) {
    case 'invalid':
      return describeInvalidFile(new InvalidFile(problem.problems));
    case 'unreadable':
      return describeInvalidFile(undefined);
    case 'too-large':
      return words.tooLarge(LIMITS.fileBytes / 1e6);
    case 'too-long':
      return words.tooLong;
    case 'impossible': {
      // The referee's own message is more exact, and in English only.
      const cause = language() === 'en' ? problem.message : words.impossible[problem.code];
      return words.impossibleStep(problem.step, cause);
    }
  }
}
