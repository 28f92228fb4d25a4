import type { Example } from '../../model/family';
import type { Scenario, ScenarioEvent } from '../../model/scenario';
import { idsUpTo, starting } from '../../model/scenario';
import type { Edge } from '../../model/topology';

const EDGES: Edge[] = [
  [1, 2],
  [1, 3],
  [2, 4],
  [3, 4],
  [3, 5],
  [4, 5],
  [5, 6],
];

function graphWith(events: ScenarioEvent[], down: number[] = []): Scenario {
  return { algorithm: 'echo', processes: idsUpTo(6), edges: EDGES, down, events, delay: 1 };
}

export const EXAMPLES: Example[] = [
  {
    name: 'echo-one',
    title: {
      en: 'One wave builds a tree',
      es: 'Una ola construye un árbol',
      pt: 'Uma onda constrói uma árvore',
    },
    scenario: graphWith(starting([1])),
  },
  {
    name: 'echo-competing',
    title: { en: 'Competing waves', es: 'Olas que compiten', pt: 'Ondas que competem' },
    scenario: graphWith(starting([1, 2, 5])),
  },
  {
    name: 'echo-down',
    title: {
      en: 'One process is down',
      es: 'Un proceso está caído',
      pt: 'Um processo está fora do ar',
    },
    scenario: graphWith(starting([1]), [6]),
  },
  {
    name: 'echo-lost',
    title: { en: 'One Wave is lost', es: 'Se pierde una Ola', pt: 'Uma Onda se perde' },
    scenario: graphWith([{ at: 0, lose: { from: 6, to: 5 } }, ...starting([1])]),
  },
];
