import type { Example } from '../../model/family';
import type { Scenario, ScenarioEvent } from '../../model/scenario';
import { idsUpTo, starting } from '../../model/scenario';

function highestDown(size: number, events: ScenarioEvent[], rest?: Partial<Scenario>): Scenario {
  return { algorithm: 'bully', processes: idsUpTo(size), down: [size], events, delay: 1, ...rest };
}

export const EXAMPLES: Example[] = [
  {
    name: 'bully-worst',
    title: {
      en: 'Worst case: the lowest notices',
      es: 'Peor caso: lo nota el menor',
      pt: 'Pior caso: o menor percebe',
    },
    scenario: highestDown(6, starting([1])),
  },
  {
    name: 'bully-best',
    title: {
      en: 'Best case: the second highest notices',
      es: 'Mejor caso: lo nota el segundo mayor',
      pt: 'Melhor caso: o segundo maior percebe',
    },
    scenario: highestDown(6, starting([5]), { algorithm: 'bully-coulouris' }),
  },
  {
    name: 'winner-dies',
    title: {
      en: 'The winner dies after its OK',
      es: 'El ganador cae tras su OK',
      pt: 'O vencedor cai depois do OK',
    },
    scenario: highestDown(5, [...starting([2]), { at: 3, crash: 4 }]),
  },
  {
    name: 'recovery-race',
    title: {
      en: 'The recovery race',
      es: 'La carrera de la recuperación',
      pt: 'A corrida da recuperação',
    },
    scenario: highestDown(4, [...starting([3]), { at: 2, recover: 4 }]),
  },
  {
    name: 'slow-link',
    title: { en: 'A slow link', es: 'Un enlace lento', pt: 'Um enlace lento' },
    scenario: highestDown(4, starting([2]), { slowLinks: [{ from: 2, to: 3, delay: 5 }] }),
  },
  {
    name: 'false-suspicion',
    title: {
      en: 'A live coordinator is suspected',
      es: 'Se sospecha de un coordinador vivo',
      pt: 'Suspeita de um coordenador ativo',
    },
    scenario: highestDown(4, starting([3]), { algorithm: 'bully-coulouris', down: [] }),
  },
];
