import type { Outcome } from '../../shared/sim/result';
import { dictionary } from './dictionary';

export const OUTCOME_WORDS = dictionary<Record<Outcome, string>>({
  en: {
    elected: 'Elected',
    'wrong-leader': 'Wrong leader',
    split: 'Split',
    stalled: 'Stalled',
    endless: 'Stopped at the limit',
    unfinished: 'Unfinished',
  },
  es: {
    elected: 'Líder elegido',
    'wrong-leader': 'Líder equivocado',
    split: 'División',
    stalled: 'Estancada',
    endless: 'Detenida en el límite',
    unfinished: 'Sin terminar',
  },
  pt: {
    elected: 'Líder eleito',
    'wrong-leader': 'Líder errado',
    split: 'Divisão',
    stalled: 'Travada',
    endless: 'Interrompida no limite',
    unfinished: 'Inacabada',
  },
});
