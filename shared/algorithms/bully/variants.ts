import type { Algorithm } from '../../model/algorithm';
import { electing, highest } from '../../model/goal';
import type { Setting } from '../../model/settings';
import { boundsOf } from './bounds';
import { CAUSES, diagnose } from './diagnosis';
import { KINDS } from './messages';
import type { BullyMemory, BullyMessage, BullyRule, BullySettings } from './rules';
import { Bully } from './rules';
import type { Traits } from './text';
import { bullyText } from './text';
import { CoulourisBully, RestartingBully, TanenbaumBully } from './variant-rules';

export type BullyAlgorithm = Algorithm<BullyMemory, BullyMessage, BullyRule, BullySettings>;

export const USUAL_TIMEOUTS: BullySettings = { answer: 2, coordinator: 6 };

const TIMEOUT = { type: 'ticks', inTimeouts: true, least: 1, ignoredByOthers: true } as const;

const SETTINGS: Setting[] = [
  {
    ...TIMEOUT,
    name: 'answer',
    usual: USUAL_TIMEOUTS.answer,
    label: { en: 'Wait for an OK', es: 'Espera de un OK', pt: 'Espera por um OK' },
  },
  {
    ...TIMEOUT,
    name: 'coordinator',
    usual: USUAL_TIMEOUTS.coordinator,
    label: {
      en: 'Wait for a Coordinator',
      es: 'Espera de un Coordinador',
      pt: 'Espera por um Coordenador',
    },
  },
];

function define(Rules: typeof Bully, traits: Traits): BullyAlgorithm {
  return {
    ...bullyText(traits),
    name: traits.name,
    version: 1,
    topology: 'everyone',
    kinds: KINDS,
    settings: SETTINGS,
    goal: electing(highest),
    init: ({ processes }) => ({
      memory: { phase: 'idle', coordinator: highest(processes) },
      leader: highest(processes),
    }),
    react: (self, memory, input) => new Rules(self, memory).react(input),
    summarize: (_self, { phase, coordinator }) => ({
      states: [phase],
      waitingFor: `${phase}-for`,
      facts: [['remembers', coordinator]],
    }),
    bounds: ({ processes }) => boundsOf(traits, processes.length),
    causes: CAUSES,
    diagnose,
  };
}

const common = { skipSuspect: false, atOnce: true, audience: 'lower', restart: false } as const;

export const bully = define(Bully, { ...common, name: 'bully' });

export const bullyCoulouris = define(CoulourisBully, {
  ...common,
  name: 'bully-coulouris',
  skipSuspect: true,
});

export const bullyTanenbaum = define(TanenbaumBully, {
  ...common,
  name: 'bully-tanenbaum',
  atOnce: false,
  audience: 'all',
});

export const bullyRestart = define(RestartingBully, {
  ...common,
  name: 'bully-restart',
  audience: 'all',
  restart: true,
});

export default [bully, bullyCoulouris, bullyTanenbaum, bullyRestart] as const;
