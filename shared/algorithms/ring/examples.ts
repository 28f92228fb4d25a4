import type { Example } from '../../model/family';
import type { ProcessId } from '../../model/message';
import type { Scenario, ScenarioEvent } from '../../model/scenario';
import { starting } from '../../model/scenario';

function ringOf(
  processes: ProcessId[],
  events: ScenarioEvent[],
  rest?: Partial<Scenario>,
): Scenario {
  return { algorithm: 'ring-chang-roberts', processes, events, delay: 1, ...rest };
}

const RISING = [1, 2, 3, 4, 5, 6];
const FALLING = [6, 5, 4, 3, 2, 1];

export const EXAMPLES: Example[] = [
  {
    name: 'ring-one-worst',
    title: {
      en: 'One starter, worst case',
      es: 'Un iniciador, peor caso',
      pt: 'Um iniciador, pior caso',
    },
    scenario: ringOf(RISING, starting([1])),
  },
  {
    name: 'ring-all-best',
    title: {
      en: 'Everyone starts, best order',
      es: 'Empiezan todos, mejor orden',
      pt: 'Todos começam, melhor ordem',
    },
    scenario: ringOf(RISING, starting(RISING)),
  },
  {
    name: 'ring-all-worst',
    title: {
      en: 'Everyone starts, worst order',
      es: 'Empiezan todos, peor orden',
      pt: 'Todos começam, pior ordem',
    },
    scenario: ringOf(FALLING, starting(FALLING)),
  },
  {
    name: 'ring-skip',
    title: {
      en: 'A dead process is skipped',
      es: 'Se salta un proceso caído',
      pt: 'Um processo caído é pulado',
    },
    scenario: ringOf([3, 8, 5, 9, 2], starting([3]), { down: [9] }),
  },
  {
    name: 'ring-orphan',
    title: {
      en: 'The winner dies and its id circles',
      es: 'El ganador cae y su id da vueltas',
      pt: 'O vencedor cai e seu id circula',
    },
    scenario: ringOf([3, 9, 5, 2], [...starting([3]), { at: 2, crash: 9 }], { budget: 24 }),
  },
  {
    name: 'ring-dead-leader',
    title: {
      en: 'A dead leader is announced',
      es: 'Se anuncia un líder caído',
      pt: 'Um líder caído é anunciado',
    },
    scenario: ringOf([3, 9, 5, 2], [...starting([3]), { at: 3, crash: 9 }], {
      algorithm: 'ring-list',
    }),
  },
];
