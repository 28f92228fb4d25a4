import { bully } from '../../algorithms/bully/variants';
import { withAcknowledgements } from '../../algorithms/bully/refinements/acknowledgements';
import type { Experiment } from '../experiment';
import { MESSAGES } from '../metrics';
import { mesh, PLAIN_BULLY, processesParameter } from './common';

export const acknowledgements: Experiment<'loss' | 'resends' | 'processes'> = {
  name: 'acknowledgements',
  title: { en: 'Acknowledgements', es: 'Acuses de recibo', pt: 'Confirmações' },
  introduction: {
    en: 'Bully assumes that no message is lost: one missing OK or Coordinator can leave two leaders. Here every message is acknowledged and resent until it is, and the timeouts stretch to leave room for that. A run agrees when every live process ends up naming the highest live id.',
    es: 'El abusón supone que ningún mensaje se pierde: un OK o un Coordinador perdido puede dejar dos líderes. Aquí cada mensaje se confirma y se reenvía hasta que llega el acuse, y los plazos se alargan para dar tiempo. Hay acuerdo cuando todos los procesos vivos acaban nombrando al mayor id vivo.',
    pt: 'O valentão supõe que nenhuma mensagem se perde: um OK ou Coordenador perdido pode deixar dois líderes. Aqui toda mensagem é confirmada e reenviada até que isso aconteça, e os prazos se alongam para dar tempo. Há acordo quando todos os processos ativos terminam nomeando o maior id ativo.',
  },
  drawback: {
    en: 'Even with no loss it more than doubles the messages and slows the election, and under heavy loss the resends can still run out.',
    es: 'Incluso sin pérdidas duplica con creces los mensajes y retrasa la elección, y con muchas pérdidas los reenvíos pueden agotarse.',
    pt: 'Mesmo sem perdas, mais que dobra as mensagens e atrasa a eleição, e com muitas perdas os reenvios podem se esgotar.',
  },
  parameters: {
    loss: {
      label: { en: 'Messages lost (%)', es: 'Mensajes perdidos (%)', pt: 'Mensagens perdidas (%)' },
      min: 0,
      max: 60,
      step: 5,
      initial: 20,
    },
    resends: {
      label: { en: 'Most resends', es: 'Máximo de reenvíos', pt: 'Máximo de reenvios' },
      min: 1,
      max: 8,
      step: 1,
      initial: 4,
    },
    processes: processesParameter(6, 10),
  },
  sweep: { parameter: 'loss', values: [0, 10, 20, 30, 40, 50, 60] },
  runs: 200,
  conditions: ({ loss, processes }) => ({
    ...mesh(processes, 0),
    network: { loss: loss / 100 },
    down: [processes],
    events: [{ at: 0, start: 1 }],
  }),
  arms: {
    off: PLAIN_BULLY,
    on: {
      label: { en: 'With acknowledgements', es: 'Con acuses', pt: 'Com confirmações' },
      algorithm: (settings) => withAcknowledgements(bully, settings),
    },
  },
  metrics: [
    {
      name: 'percent-without-agreement',
      label: {
        en: 'Runs without agreement (%)',
        es: 'Ejecuciones sin acuerdo (%)',
        pt: 'Execuções sem acordo (%)',
      },
      of: ({ result }) => (result.outcome === 'elected' ? 0 : 100),
    },
    MESSAGES,
    {
      name: 'ticks-to-settle',
      label: {
        en: 'Ticks until the last change of leader',
        es: 'Tics hasta el último cambio de líder',
        pt: 'Tiques até a última troca de líder',
      },
      of: ({ settledAt }) => settledAt,
    },
  ],
};
