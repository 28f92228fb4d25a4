import { expect, test } from 'vitest';
import { algorithmNamed } from '../algorithms';
import { idsUpTo, starting } from '../model/scenario';
import { outcomeOf } from '../sim/result';
import { finishWithBots } from './bots';
import { diagnose } from './diagnosis';
import { describeRunOutcome } from './findings';
import { startRun } from './run';

const ring = { algorithm: 'ring-chang-roberts', processes: [3, 9, 5, 2], delay: 1 };
const orphan = { ...ring, events: [...starting([3]), { at: 2, crash: 9 }] };
const ENDLESS = 'Endless: the same messages come round for ever';

test.each([
  [{ ...orphan, budget: 24 }, ENDLESS, 'circling-id'],
  [
    {
      ...orphan,
      processes: idsUpTo(300),
      events: [...starting([300]), { at: 2, crash: 300 }],
      budget: 5,
    },
    ENDLESS,
    'circling-id',
  ],
  [
    { ...ring, processes: idsUpTo(12), events: starting([1]), budget: 24 },
    'Stopped at 24 moves',
    'cut-short',
  ],
  // The dead process's id is still travelling, but a higher one will swallow it.
  [
    {
      ...ring,
      processes: [5, 2, 3, 9],
      events: [...starting([5]), { at: 1, crash: 5 }],
      budget: 1,
    },
    'Stopped at 1 move',
    'cut-short',
  ],
  [
    { algorithm: 'bully-restart', processes: idsUpTo(20), events: starting([1]), budget: 500 },
    'Stopped at 500 moves',
    'cut-short',
  ],
])(
  'a run that spends its budget is called endless only if it repeats: %#',
  (scenario, words, cause) => {
    const run = finishWithBots(startRun(algorithmNamed(scenario.algorithm), scenario, 'guided'));
    expect(outcomeOf(run.world)).toBe('endless');
    expect(describeRunOutcome(run).en).toBe(words);
    expect(diagnose(run).cause).toBe(cause);
    expect(run.world.moves).toBe(scenario.budget);
  },
);
