// The two rings share no rule but the first, so each has a telling of its own.
import { starting } from '../../../model/scenario';
import type { TryOutMove } from '../../../model/story';
import { defineStory } from '../../../model/story';
import { ringChangRoberts, ringList } from '../variants';
import { ANNOUNCING } from './announcing';
import { COLLECTING } from './collecting';
import { FINDING_THE_HIGHEST } from './highest-id';
import { PROCESSES, theRing } from './opening';
import { WINNING } from './winning';

function moveOfP5(rule: string, starter: number): TryOutMove {
  return {
    scenario: { processes: PROCESSES, down: [8], events: starting([starter]) },
    you: 5,
    rule,
  };
}

export default defineStory(
  {
    en: 'Invent the ring election',
    es: 'Inventa la elección en anillo',
    pt: 'Invente a eleição em anel',
  },
  [
    {
      algorithm: ringChangRoberts,
      scenes: [theRing(ringChangRoberts), ...FINDING_THE_HIGHEST, ...WINNING],
      tryOut: [moveOfP5('election-lower', 2), moveOfP5('election-own', 2)],
    },
    {
      algorithm: ringList,
      scenes: [theRing(ringList), ...COLLECTING, ...ANNOUNCING],
      tryOut: [moveOfP5('list-new', 4), moveOfP5('list-back', 5)],
    },
  ],
);
