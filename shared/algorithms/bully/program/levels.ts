import { highest } from '../../../model/goal';
import type { ProcessId } from '../../../model/message';
import type { Level, ProgramTask, SetUp } from '../../../model/program-task';
import { randomBelow } from '../../../model/random';
import { starting } from '../../../model/scenario';
import { AGAIN, anyOf, highestDown, LATER, severalStarting } from '../../program-levels';
import { bully } from '../variants';
import { flawAtEnd, flawBehindCircles, flawInStep } from './flaws';
import { BRIEF, COST_LABELS, LEVEL_TEXT } from './text';

function lowestStarts(
  ids: ProcessId[],
  down = ids.slice(-1),
): Required<Pick<SetUp, 'down' | 'events'>> {
  return { down, events: starting(ids.slice(0, 1)) };
}

function highestSurvivorStarts(ids: ProcessId[]): SetUp {
  return { down: ids.slice(-1), events: starting(ids.slice(-2, -1)) };
}

const LEVELS: Level[] = [
  {
    name: 'alone',
    ...LEVEL_TEXT.alone,
    sizes: [2, 4],
    draw: (ids) => lowestStarts(ids, ids.slice(1)),
  },
  { name: 'one-crash', ...LEVEL_TEXT.oneCrash, sizes: [3, 6], draw: highestDown },
  {
    name: 'gaps',
    ...LEVEL_TEXT.gaps,
    sizes: [4, 6],
    draw: (ids, random) => lowestStarts(ids, [anyOf(random, ids.slice(1, -1)), highest(ids)]),
  },
  {
    name: 'several-notice',
    ...LEVEL_TEXT.severalNotice,
    sizes: [3, 6],
    draw: (ids, random) => ({
      down: ids.slice(-1),
      events: severalStarting(ids.slice(0, -1), random),
    }),
  },
  {
    name: 'winner-dies',
    ...LEVEL_TEXT.winnerDies,
    sizes: [4, 6],
    draw(ids, random) {
      // With only one down, a program that announces early would never need its second timer.
      const { down, events } = lowestStarts(ids, ids.slice(-2));
      const crash = { at: 1 + randomBelow(random, 3), crash: highest(ids.slice(0, -2)) };
      return { down, events: [...events, crash] };
    },
  },
  AGAIN,
  {
    name: 'returns',
    ...LEVEL_TEXT.returns,
    sizes: [3, 6],
    draw(ids, random) {
      const form = randomBelow(random, 3);
      if (form === 2) {
        const recover = anyOf(random, ids.slice(0, -1));
        return { down: [recover], events: [{ at: 0, recover }] };
      }
      const down = [...ids.slice(0, form), highest(ids)];
      const recovery = { at: LATER, recover: Math.min(...down) };
      return { down, events: [...starting(ids.slice(1, 2)), recovery] };
    },
  },
  {
    name: 'thrift',
    ...LEVEL_TEXT.thrift,
    sizes: [8, 8],
    draw: (ids, random) =>
      random() < 0.5
        ? { ...lowestStarts(ids), mostMessages: 72 }
        : { ...highestSurvivorStarts(ids), mostMessages: 16 },
  },
];

export const bullyTask: ProgramTask = {
  name: 'bully',
  title: bully.family.label,
  algorithm: bully,
  brief: BRIEF,
  levels: LEVELS,
  costs: {
    best: { label: COST_LABELS.best, draw: highestSurvivorStarts },
    worst: { label: COST_LABELS.worst, draw: lowestStarts },
  },
  flawInStep,
  flawBehindCircles,
  flawAtEnd,
};
