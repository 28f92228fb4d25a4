import { describeOutcome } from '../../shared/referee/outcome-text';
import type { Ending } from '../../shared/protocol/views';
import type { Outcome } from '../../shared/sim/result';
import { say } from '../lib/language.svelte';
import { dictionary } from './dictionary';

const OUTCOME_NAMES = dictionary<Record<Outcome, string>>({
  en: {
    elected: 'Elected',
    'wrong-leader': 'Wrong leader',
    split: 'Split',
    stalled: 'Stalled',
    endless: 'Endless',
    unfinished: 'Unfinished',
  },
  es: {
    elected: 'Líder elegido',
    'wrong-leader': 'Líder equivocado',
    split: 'División',
    stalled: 'Estancada',
    endless: 'Sin fin',
    unfinished: 'Sin terminar',
  },
  pt: {
    elected: 'Líder eleito',
    'wrong-leader': 'Líder errado',
    split: 'Divisão',
    stalled: 'Travada',
    endless: 'Sem fim',
    unfinished: 'Inacabada',
  },
});

export function outcomeName(outcome: Outcome): string {
  return say(OUTCOME_NAMES)[outcome];
}

/** A phrase with no full stop: "P4 elected", "Split between P3 and P4". */
export function describeEnding(ending: Ending): string {
  return say(describeOutcome(ending));
}
