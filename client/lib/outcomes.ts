import { describeOutcome } from '../../shared/referee/outcome-text';
import type { Ending } from '../../shared/referee/table-views';
import type { Outcome } from '../../shared/sim/result';
import { OUTCOME_WORDS } from '../locales/outcomes';
import { say } from './language.svelte';

export function outcomeName(outcome: Outcome): string {
  return say(OUTCOME_WORDS)[outcome];
}

/** A phrase with no full stop: "P4 elected", "Split between P3 and P4". */
export function describeEnding(ending: Ending): string {
  return say(describeOutcome(ending));
}
