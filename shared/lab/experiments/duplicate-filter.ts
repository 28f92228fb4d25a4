import { bully } from '../../algorithms/bully/variants';
import { withDuplicateFilter } from '../../algorithms/bully/refinements/duplicate-filter';
import type { Experiment, Metric } from '../experiment';
import { MESSAGES } from '../metrics';
import { jitterParameter, mesh, PLAIN_BULLY, processesParameter } from './common';

/** Elections that a process really sent, as opposed to the network's copies, and that got no OK. */
const UNANSWERED_RETRIES: Metric = {
  name: 'unanswered-retries',
  label: {
    en: 'Real retries left unanswered',
    es: 'Reintentos reales sin respuesta',
    pt: 'Novas tentativas reais sem resposta',
  },
  of: ({ moves }) =>
    moves.filter(({ input, sends }) => {
      if (input.type !== 'message' || input.noise === 'duplicate') return false;
      return input.message.kind === 'election' && !sends.some(({ kind }) => kind === 'ok');
    }).length,
};

export const duplicateFilter: Experiment<'duplication' | 'processes' | 'jitter'> = {
  name: 'duplicate-filter',
  title: { en: 'Duplicate filter', es: 'Filtro de duplicados', pt: 'Filtro de duplicatas' },
  introduction: {
    en: 'Plain Bully answers every copy of an Election that the network makes. Numbered elections let a process ignore a copy and still answer a real retry, which a filter without numbers cannot tell apart. In each run the would-be winner crashes after its OK, so the others must retry.',
    es: 'El abusón simple responde a cada copia de una Elección que hace la red. Numerar las elecciones permite ignorar una copia y aun así responder a un reintento real, algo que un filtro sin números no distingue. En cada ejecución el futuro ganador cae tras su OK, y los demás deben reintentar.',
    pt: 'O valentão simples responde a cada cópia de uma Eleição que a rede faz. Numerar as eleições permite ignorar uma cópia e ainda responder a uma nova tentativa real, o que um filtro sem números não distingue. Em cada execução o futuro vencedor cai após o seu OK, e os outros precisam tentar de novo.',
  },
  drawback: {
    en: 'Plain Bully survives copies anyway, so the gain is only the OKs that they would draw. Without numbers the filter saves even more, by ignoring retries that needed an answer.',
    es: 'El abusón simple ya tolera las copias, así que solo se ahorran los OK que provocarían. Sin números el filtro ahorra aún más, a costa de ignorar reintentos que pedían respuesta.',
    pt: 'O valentão simples já tolera cópias, então só se poupam os OKs que elas provocariam. Sem números o filtro poupa ainda mais, ao ignorar novas tentativas que pediam resposta.',
  },
  parameters: {
    duplication: {
      label: {
        en: 'Messages duplicated (%)',
        es: 'Mensajes duplicados (%)',
        pt: 'Mensagens duplicadas (%)',
      },
      min: 0,
      max: 100,
      step: 5,
      initial: 40,
    },
    processes: processesParameter(7, 14),
    jitter: jitterParameter(1, 4),
  },
  sweep: { parameter: 'duplication', values: [0, 20, 40, 60, 80, 100] },
  runs: 60,
  conditions: ({ duplication, processes, jitter }) => ({
    ...mesh(processes, jitter),
    network: { jitter, duplication: duplication / 100 },
    down: [processes],
    events: [
      { at: 0, start: 1 },
      // Once it has answered even the slowest second-hand Election, and before its timer can ring.
      { at: 2 * (1 + jitter) + 1, crash: processes - 1 },
    ],
  }),
  arms: {
    off: PLAIN_BULLY,
    on: {
      label: { en: 'Numbered filter', es: 'Filtro con números', pt: 'Filtro com números' },
      algorithm: () => withDuplicateFilter(bully),
    },
    control: {
      label: { en: 'Filter without numbers', es: 'Filtro sin números', pt: 'Filtro sem números' },
      algorithm: () => withDuplicateFilter(bully, { numbered: false }),
    },
  },
  metrics: [MESSAGES, UNANSWERED_RETRIES],
};
