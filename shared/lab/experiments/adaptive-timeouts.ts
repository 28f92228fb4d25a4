import { bully } from '../../algorithms/bully/variants';
import { withAdaptiveTimeouts } from '../../algorithms/bully/refinements/adaptive-timeouts';
import { withHeartbeats } from '../../algorithms/bully/refinements/heartbeats';
import { randomBelow } from '../../model/random';
import type { Experiment } from '../experiment';
import { countFalseSuspicions, TICKS_WITHOUT_LEADER } from '../metrics';
import { jitterParameter, mesh } from './common';

const PROCESSES = 5;
const INTERVAL = 10;

export const adaptiveTimeouts: Experiment<'jitter' | 'short' | 'long'> = {
  name: 'adaptive-timeouts',
  title: { en: 'Adaptive timeouts', es: 'Plazos adaptativos', pt: 'Prazos adaptativos' },
  introduction: {
    en: 'A short timeout takes a late heartbeat for a crash, and a long one is slow to see a real crash. An adaptive one starts long, then follows the observed gaps: their mean plus four deviations. In each run the coordinator of five processes beats every 10 ticks, and crashes after about 30 beats.',
    es: 'Un plazo corto confunde un latido tardío con una caída, y uno largo tarda en ver una caída real. El adaptativo empieza largo y luego sigue los intervalos observados: su media más cuatro desviaciones. En cada ejecución el coordinador de cinco procesos late cada 10 tics y cae tras unos 30 latidos.',
    pt: 'Um prazo curto confunde um batimento atrasado com uma falha, e um longo demora a ver uma falha real. O adaptativo começa longo e depois segue os intervalos observados: a média mais quatro desvios. Em cada execução o coordenador de cinco processos emite um batimento a cada 10 tiques e cai após uns 30.',
  },
  drawback: {
    en: 'Under jitter it sees a real crash later than the short timeout, which on a steady network was already good enough.',
    es: 'Con fluctuación ve una caída real más tarde que el plazo corto, que en una red estable ya bastaba.',
    pt: 'Com variação do atraso, vê uma falha real mais tarde que o prazo curto, que numa rede estável já bastava.',
  },
  parameters: {
    jitter: jitterParameter(6, 12),
    short: {
      label: { en: 'Short timeout (ticks)', es: 'Plazo corto (tics)', pt: 'Prazo curto (tiques)' },
      min: 11,
      max: 25,
      step: 1,
      initial: 13,
    },
    long: {
      label: { en: 'Long timeout (ticks)', es: 'Plazo largo (tics)', pt: 'Prazo longo (tiques)' },
      min: 25,
      max: 70,
      step: 5,
      initial: 40,
    },
  },
  sweep: { parameter: 'jitter', values: [0, 2, 4, 6, 8, 10, 12] },
  runs: 40,
  conditions({ jitter }, random) {
    const crashAt = 300 + randomBelow(random, INTERVAL);
    return {
      ...mesh(PROCESSES, jitter),
      events: [
        { at: 0, start: PROCESSES },
        { at: crashAt, crash: PROCESSES },
      ],
      horizon: 450,
    };
  },
  arms: {
    off: {
      label: { en: 'Short fixed timeout', es: 'Plazo fijo corto', pt: 'Prazo fixo curto' },
      algorithm: ({ short }) => withHeartbeats(bully, { interval: INTERVAL, silenceLimit: short }),
    },
    on: {
      label: { en: 'Adaptive timeout', es: 'Plazo adaptativo', pt: 'Prazo adaptativo' },
      algorithm({ long }) {
        const settings = { interval: INTERVAL, silenceLimit: long };
        return withAdaptiveTimeouts(withHeartbeats(bully, settings), settings);
      },
    },
    control: {
      label: { en: 'Long fixed timeout', es: 'Plazo fijo largo', pt: 'Prazo fixo longo' },
      algorithm: ({ long }) => withHeartbeats(bully, { interval: INTERVAL, silenceLimit: long }),
    },
  },
  metrics: [
    {
      name: 'needless-elections',
      label: {
        en: 'Needless elections',
        es: 'Elecciones innecesarias',
        pt: 'Eleições desnecessárias',
      },
      of: countFalseSuspicions,
    },
    TICKS_WITHOUT_LEADER,
  ],
};
