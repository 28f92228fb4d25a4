import { bully } from '../../algorithms/bully/variants';
import { withHeartbeats } from '../../algorithms/bully/refinements/heartbeats';
import { randomBelow } from '../../model/random';
import type { Experiment, Metric } from '../experiment';
import { coordinatorCrashAt, TICKS_WITHOUT_LEADER } from '../metrics';
import type { Trace } from '../trace';
import { mesh, PLAIN_BULLY, processesParameter } from './common';

const JITTER = 1;
const RECOVERY_AT = 20;

/** Between P1's recovery and the coordinator's crash, all but the beats is the price of rejoining. */
function countMessagesToRejoin({ scenario, moves }: Trace): number {
  const crashAt = coordinatorCrashAt(scenario);
  const meanwhile = moves.filter(({ tick }) => tick >= RECOVERY_AT && tick < crashAt);
  return meanwhile.flatMap(({ sends }) => sends).filter(({ kind }) => kind !== 'heartbeat').length;
}

const MESSAGES_TO_REJOIN: Metric = {
  name: 'messages-to-rejoin',
  label: {
    en: 'Messages to rejoin',
    es: 'Mensajes para reincorporarse',
    pt: 'Mensagens para voltar ao grupo',
  },
  of: countMessagesToRejoin,
};

/** Rejoining is left out, because its saving would hide what the beats cost. */
const OTHER_MESSAGES: Metric = {
  name: 'other-messages',
  label: {
    en: 'Messages, apart from rejoining',
    es: 'Mensajes, sin la reincorporación',
    pt: 'Mensagens, fora a volta ao grupo',
  },
  of: (trace) => trace.result.total - countMessagesToRejoin(trace),
};

export const heartbeats: Experiment<'interval' | 'unnoticed' | 'processes'> = {
  name: 'heartbeats',
  title: { en: 'Heartbeats', es: 'Latidos', pt: 'Batimentos' },
  introduction: {
    en: 'Plain Bully learns of a crash only when somebody next needs the coordinator. With heartbeats, a follower that misses two in a row starts an election, and one that recovers just listens to learn who leads. In each run P1 crashes and comes back, and later the coordinator crashes for good.',
    es: 'El abusón simple solo descubre una caída cuando alguien vuelve a necesitar al coordinador. Con latidos, el seguidor que pierde dos seguidos convoca una elección, y al que se recupera le basta escuchar para saber quién manda. En cada ejecución P1 cae y vuelve, y más tarde el coordinador cae para siempre.',
    pt: 'O valentão simples só descobre uma falha quando alguém volta a precisar do coordenador. Com batimentos, o seguidor que perde dois seguidos convoca uma eleição, e a quem se recupera basta ouvir para saber quem lidera. Em cada execução P1 cai e volta, e mais tarde o coordenador cai de vez.',
  },
  drawback: {
    en: 'Beats are paid for all the time, crash or no crash. Very slow ones do harm: the last beat goes on reassuring followers long after the crash.',
    es: 'Los latidos se pagan siempre, haya caída o no. Si son muy lentos perjudican: el último sigue tranquilizando a los seguidores mucho después de la caída.',
    pt: 'Os batimentos custam o tempo todo, com ou sem falha. Os muito lentos atrapalham: o último continua tranquilizando os seguidores muito depois da falha.',
  },
  parameters: {
    interval: {
      label: { en: 'Ticks between beats', es: 'Tics entre latidos', pt: 'Tiques entre batimentos' },
      min: 2,
      max: 60,
      step: 1,
      initial: 10,
    },
    unnoticed: {
      label: {
        en: 'Mean ticks until the coordinator is needed',
        es: 'Tics de media hasta necesitar al coordinador',
        pt: 'Média de tiques até precisar do coordenador',
      },
      min: 5,
      max: 60,
      step: 5,
      initial: 50,
    },
    processes: processesParameter(5, 10),
  },
  sweep: { parameter: 'interval', values: [2, 5, 10, 20, 30, 45, 60] },
  runs: 60,
  conditions({ unnoticed, processes }, random) {
    const crashAt = 90 + randomBelow(random, 60);
    const neededAt = crashAt + randomBelow(random, 2 * unnoticed + 1);
    return {
      ...mesh(processes, JITTER),
      events: [
        { at: 0, start: processes },
        { at: 10, crash: 1 },
        { at: RECOVERY_AT, recover: 1 },
        { at: crashAt, crash: processes },
        { at: neededAt, start: 1 + randomBelow(random, processes - 1) },
      ],
      horizon: 300,
    };
  },
  arms: {
    off: PLAIN_BULLY,
    on: {
      label: { en: 'With heartbeats', es: 'Con latidos', pt: 'Com batimentos' },
      algorithm: ({ interval }) =>
        withHeartbeats(bully, { interval, silenceLimit: 2 * interval + JITTER }),
    },
  },
  metrics: [TICKS_WITHOUT_LEADER, OTHER_MESSAGES, MESSAGES_TO_REJOIN],
};
