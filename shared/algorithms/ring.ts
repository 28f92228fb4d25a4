import type { Algorithm, Input, Reaction, Self } from '../model/algorithm';
import { highest } from '../model/algorithm';
import { ringText } from './text/ring';

export interface RingMemory {
  participant: boolean;
  /** For display only: no rule depends on it. */
  standing: 'undecided' | 'candidate' | 'non-leader' | 'leader';
}

export interface RingVariant {
  name: 'ring' | 'ring-chang-roberts';
  /** A participant does not stand again, so weaker tokens die at it. */
  dropsTokens: boolean;
}

function react(
  variant: RingVariant,
  self: Self,
  memory: RingMemory,
  input: Input,
): Reaction<RingMemory> {
  function stand(rule: string): Reaction<RingMemory> {
    if (variant.dropsTokens && memory.participant) {
      return { rule: `${rule}-participant`, sends: [], memory };
    }
    return {
      rule,
      sends: [{ to: 'next', kind: 'election', id: self.id }],
      mayName: self.id,
      memory: { participant: true, standing: memory.participant ? memory.standing : 'candidate' },
    };
  }

  if (input.type !== 'message') return stand('start');
  const { kind, id = self.id } = input.message;

  if (kind === 'election') {
    if (id < self.id) return stand('election-lower');
    if (id > self.id) {
      return {
        rule: 'election-higher',
        sends: [{ to: 'next', kind: 'election', id }],
        mayName: id,
        memory: { participant: true, standing: 'non-leader' },
      };
    }
    return {
      rule: 'election-own',
      sends: [{ to: 'next', kind: 'elected', id }],
      leader: id,
      memory: { participant: false, standing: 'leader' },
    };
  }

  if (id === self.id) return { rule: 'elected-own', sends: [], memory };
  return {
    rule: 'elected-other',
    sends: [{ to: 'next', kind: 'elected', id }],
    leader: id,
    memory: { participant: false, standing: 'non-leader' },
  };
}

function define(variant: RingVariant): Algorithm<RingMemory> {
  return {
    name: variant.name,
    topology: 'ring',
    ...ringText(variant),
    init: () => ({ memory: { participant: false, standing: 'undecided' }, leader: null }),
    react: (self, memory, input) => react(variant, self, memory, input),
    summarize: (_self, { participant, standing }) => ({
      states: [standing, participant ? 'participant' : 'not-participant'],
      waitingFor: participant ? 'result' : 'token',
    }),
    rightfulLeader: highest,
  };
}

export const ring = define({ name: 'ring', dropsTokens: false });

export const ringChangRoberts = define({ name: 'ring-chang-roberts', dropsTokens: true });
