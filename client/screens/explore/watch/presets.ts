import type { ProcessId } from '../../../../shared/model/message';
import type { ScenarioEvent } from '../../../../shared/model/scenario';
import type { Setup } from './setup';
import { eventOf, setupOf } from './setup';

function starts(...ids: ProcessId[]): ScenarioEvent[] {
  return ids.map((id) => eventOf('start', id, 0));
}

function bully(size: number, events: ScenarioEvent[], rest?: Partial<Setup>): Setup {
  const processes = Array.from({ length: size }, (_, index) => index + 1);
  return setupOf({ algorithm: 'bully', processes, down: [size], events, delay: 1, ...rest });
}

function ring(processes: ProcessId[], events: ScenarioEvent[], rest?: Partial<Setup>): Setup {
  return setupOf({ algorithm: 'ring-chang-roberts', processes, events, delay: 1, ...rest });
}

/** The runs that a lecture comes back to. */
export const PRESETS = {
  bully: {
    'bully-worst': bully(6, starts(1)),
    'bully-best': bully(6, starts(5), { algorithm: 'bully-coulouris' }),
    'winner-dies': bully(5, [...starts(2), eventOf('crash', 4, 3)]),
    'recovery-race': bully(4, [...starts(3), eventOf('recover', 4, 2)]),
    'slow-link': bully(4, starts(2), { slowLinks: [{ from: 2, to: 3, delay: 5 }] }),
    'false-suspicion': bully(4, starts(3), { algorithm: 'bully-coulouris', down: [] }),
  },
  ring: {
    'ring-one-worst': ring([1, 2, 3, 4, 5, 6], starts(1)),
    'ring-all-best': ring([1, 2, 3, 4, 5, 6], starts(1, 2, 3, 4, 5, 6)),
    'ring-all-worst': ring([6, 5, 4, 3, 2, 1], starts(6, 5, 4, 3, 2, 1)),
    'ring-skip': ring([3, 8, 5, 9, 2], starts(3), { down: [9] }),
    'ring-orphan': ring([3, 9, 5, 2], [...starts(3), eventOf('crash', 9, 2)], { budget: 24 }),
    'ring-dead-leader': ring([3, 9, 5, 2], [...starts(3), eventOf('crash', 9, 3)], {
      algorithm: 'ring-list',
    }),
  },
};

export const FAMILIES = Object.keys(PRESETS) as (keyof typeof PRESETS)[];

export type PresetName = keyof typeof PRESETS.bully | keyof typeof PRESETS.ring;

export const ALL_PRESETS: Record<PresetName, Setup> = { ...PRESETS.bully, ...PRESETS.ring };
