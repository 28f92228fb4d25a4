import type { Level, ProgramTask } from '../../../model/program-task';
import { shuffled } from '../../../model/random';
import { starting } from '../../../model/scenario';
import { AGAIN, anyOf, highestDown, severalStarting } from '../../program-levels';
import { ringChangRoberts } from '../variants';
import { flawAtEnd, flawBehindCircles } from './flaws';
import { BRIEF, COST_LABELS, LEVEL_TEXT } from './text';

function inAnyOrder(draw: Level['draw']): Level['draw'] {
  return (ids, random) => ({ ...draw(ids, random), processes: shuffled(random, ids) });
}

const LEVELS: Level[] = [
  {
    name: 'one-starter',
    ...LEVEL_TEXT.oneStarter,
    sizes: [2, 6],
    draw: inAnyOrder((ids, random) => ({ events: starting([anyOf(random, ids)]) })),
  },
  {
    name: 'several-start',
    ...LEVEL_TEXT.severalStart,
    sizes: [2, 6],
    draw: inAnyOrder((ids, random) => ({ events: severalStarting(ids, random) })),
  },
  { name: 'gaps', ...LEVEL_TEXT.gaps, sizes: [3, 6], draw: inAnyOrder(highestDown) },
  { ...AGAIN, draw: inAnyOrder(AGAIN.draw) },
  {
    name: 'thrift',
    ...LEVEL_TEXT.thrift,
    sizes: [8, 8],
    draw: (ids) => ({ events: starting(ids), mostMessages: 24 }),
  },
];

export const ringTask: ProgramTask = {
  name: 'ring',
  title: ringChangRoberts.family.label,
  algorithm: ringChangRoberts,
  brief: BRIEF,
  levels: LEVELS,
  costs: {
    best: { label: COST_LABELS.best, draw: (ids) => ({ events: starting(ids.slice(-1)) }) },
    worst: {
      label: COST_LABELS.worst,
      draw: (ids) => ({ processes: [...ids].reverse(), events: starting(ids) }),
    },
  },
  flawBehindCircles,
  flawAtEnd,
};
