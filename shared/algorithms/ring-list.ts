import type { Algorithm, Input, Reaction, Self } from '../model/algorithm';
import { highest } from '../model/algorithm';
import { ringListText } from './text/ring-list';

function react(self: Self, input: Input): Omit<Reaction, 'memory'> {
  if (input.type !== 'message') {
    return { rule: 'start', sends: [{ to: 'next', kind: 'election', ids: [self.id] }] };
  }
  const { kind, ids = [], id, by } = input.message;

  if (kind === 'election') {
    if (!ids.includes(self.id)) {
      return { rule: 'list-new', sends: [{ to: 'next', kind, ids: [...ids, self.id] }] };
    }
    const leader = highest(ids);
    return {
      rule: 'list-back',
      sends: [{ to: 'next', kind: 'elected', id: leader, by: self.id }],
      leader,
    };
  }

  if (by === self.id) return { rule: 'elected-by-you', sends: [] };
  return { rule: 'elected-by-other', sends: [{ to: 'next', kind, id, by }], leader: id };
}

export const ringList: Algorithm<null> = {
  name: 'ring-list',
  topology: 'ring',
  ...ringListText,
  init: () => ({ memory: null, leader: null }),
  react: (self, memory, input) => ({ ...react(self, input), memory }),
  summarize(self, _memory, leader) {
    const decided = leader === self.id ? 'leader' : 'non-leader';
    return { states: [leader === null ? 'undecided' : decided], waitingFor: 'token' };
  },
  rightfulLeader: highest,
};
