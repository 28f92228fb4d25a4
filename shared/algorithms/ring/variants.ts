import type { Algorithm } from '../../model/algorithm';
import { electing, highest } from '../../model/goal';
import { changRobertsBounds, listBounds, simpleBounds } from './bounds';
import { CAUSES, diagnose } from './diagnosis';
import type { ListMessage, ListRule } from './list-rules';
import { ListRing } from './list-rules';
import { LIST_TEXT } from './list-text';
import { KINDS, LIST_KINDS } from './messages';
import type { RingMemory, RingMessage, RingRule } from './rules';
import { ChangRoberts, Ring } from './rules';
import type { Traits } from './text';
import { ringText } from './text';

const EVERY_RING = {
  version: 1,
  topology: 'ring',
  settings: [],
  goal: electing(highest),
  causes: CAUSES,
  diagnose,
} as const;

function define(Rules: typeof Ring, traits: Traits): Algorithm<RingMemory, RingMessage, RingRule> {
  return {
    ...EVERY_RING,
    ...ringText(traits),
    name: traits.name,
    kinds: KINDS,
    init: () => ({ memory: { participant: false, standing: 'undecided' }, leader: null }),
    react: (self, memory, input) => new Rules(self, memory).react(input),
    summarize: (_self, { participant, standing }) => ({
      states: [standing, participant ? 'participant' : 'not-participant'],
      waitingFor: participant ? 'result' : 'token',
    }),
    bounds: traits.dropsTokens ? changRobertsBounds : simpleBounds,
  };
}

export const ring = define(Ring, { name: 'ring', dropsTokens: false });

export const ringChangRoberts = define(ChangRoberts, {
  name: 'ring-chang-roberts',
  dropsTokens: true,
});

export const ringList: Algorithm<null, ListMessage, ListRule> = {
  ...EVERY_RING,
  ...LIST_TEXT,
  name: 'ring-list',
  kinds: LIST_KINDS,
  init: () => ({ memory: null, leader: null }),
  react: (self, memory, input) => new ListRing(self, memory).react(input),
  summarize(self, _memory, leader) {
    const decided = leader === self.id ? 'leader' : 'non-leader';
    return { states: [leader === null ? 'undecided' : decided], waitingFor: 'token' };
  },
  bounds: listBounds,
};

export default [ring, ringChangRoberts, ringList] as const;
