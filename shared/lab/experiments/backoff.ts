import { bully } from '../../algorithms/bully/variants';
import { withBackoff } from '../../algorithms/bully/refinements/backoff';
import type { Experiment } from '../experiment';
import { MESSAGES, TICKS_WITHOUT_LEADER } from '../metrics';
import { jitterParameter, mesh, PLAIN_BULLY, processesParameter } from './common';

export const backoff: Experiment<'window' | 'processes' | 'jitter'> = {
  name: 'backoff',
  title: { en: 'Backoff', es: 'Espera exponencial', pt: 'Recuo exponencial' },
  introduction: {
    en: 'When everyone notices a crash at once, everyone starts an election. With backoff each first waits a random time, in a window that doubles at every retry, and stays quiet if a leader appears meanwhile. Whoever goes first still wakes every higher id, so only the lower ones are spared.',
    es: 'Cuando todos notan una caída a la vez, todos convocan una elección. Con espera exponencial cada uno aguarda antes un tiempo al azar, en una ventana que se duplica en cada reintento, y calla si entretanto aparece un líder. El primero sigue despertando a todos los ids mayores, así que solo se libran los menores.',
    pt: 'Quando todos notam uma falha ao mesmo tempo, todos convocam uma eleição. Com recuo, cada um espera antes um tempo aleatório, numa janela que dobra a cada nova tentativa, e fica quieto se um líder surgir nesse meio-tempo. O primeiro ainda acorda todos os ids maiores, então só os menores são poupados.',
  },
  drawback: {
    en: 'Nobody leads during the wait, and however wide the window, only about half of the messages are saved.',
    es: 'Durante la espera no hay líder y, por ancha que sea la ventana, solo se ahorra cerca de la mitad de los mensajes.',
    pt: 'Ninguém lidera durante a espera e, por mais larga que seja a janela, só cerca de metade das mensagens é poupada.',
  },
  parameters: {
    window: {
      label: {
        en: 'First window (ticks)',
        es: 'Primera ventana (tics)',
        pt: 'Primeira janela (tiques)',
      },
      min: 1,
      max: 160,
      step: 1,
      initial: 60,
    },
    processes: processesParameter(10, 24),
    jitter: jitterParameter(0, 4),
  },
  sweep: { parameter: 'window', values: [1, 10, 20, 40, 60, 100, 160] },
  runs: 100,
  conditions({ processes, jitter }) {
    const network = mesh(processes, jitter);
    const events = network.processes.slice(0, -1).map((start) => ({ at: 0, start }));
    return { ...network, down: [processes], events };
  },
  arms: {
    off: PLAIN_BULLY,
    on: {
      label: { en: 'With backoff', es: 'Con espera', pt: 'Com recuo' },
      algorithm: (settings) => withBackoff(bully, settings),
    },
  },
  metrics: [MESSAGES, TICKS_WITHOUT_LEADER],
};
