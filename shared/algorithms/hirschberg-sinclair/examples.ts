import type { Example } from '../../model/family';
import type { Scenario, ScenarioEvent } from '../../model/scenario';
import { starting } from '../../model/scenario';

const RING = [4, 9, 2, 6, 3];

function ringWith(events: ScenarioEvent[]): Scenario {
  return { algorithm: 'hirschberg-sinclair', processes: RING, events, delay: 1 };
}

export const EXAMPLES: Example[] = [
  {
    name: 'probes-one',
    title: {
      en: 'The strongest alone stands',
      es: 'Solo se presenta el más fuerte',
      pt: 'Só o mais forte se candidata',
    },
    scenario: ringWith(starting([9])),
  },
  {
    name: 'probes-all',
    title: { en: 'Everyone stands', es: 'Se presentan todos', pt: 'Todos se candidatam' },
    scenario: ringWith(starting(RING)),
  },
  {
    name: 'probes-lost',
    title: { en: 'One Reply is lost', es: 'Se pierde una Respuesta', pt: 'Uma Resposta se perde' },
    scenario: ringWith([{ at: 0, lose: { from: 2, to: 9 } }, ...starting([9])]),
  },
  {
    name: 'probes-cut',
    title: {
      en: 'The ring is cut in two',
      es: 'El anillo se parte en dos',
      pt: 'O anel é partido em dois',
    },
    scenario: ringWith([{ at: 0, partition: [[4, 9]] }, ...starting([9, 6])]),
  },
];
