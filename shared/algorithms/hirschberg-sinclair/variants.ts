import type { Algorithm, Fact, MemorySummary, TextbookBounds } from '../../model/algorithm';
import { electing, highest } from '../../model/goal';
import type { ProcessId } from '../../model/message';
import { sizeOf } from '../../model/scenario';
import { CAUSES, diagnose } from '../no-failures';
import { KINDS } from './messages';
import type { ProbingMemory, ProbingMessage, ProbingRule } from './rules';
import { HirschbergSinclair } from './rules';
import { ANY_STARTERS, TEXT } from './text';

function summarize(
  { reach, replied, won }: ProbingMemory,
  leader: ProcessId | null,
): MemorySummary {
  if (won) return { states: ['leader'], waitingFor: 'message' };
  const states = [leader !== null ? 'non-leader' : reach === null ? 'not-stood' : 'candidate'];
  if (reach === null) return { states, waitingFor: 'message' };
  const facts: Fact[] = [['reach', reach], [`replied-${replied ?? 'neither'}`]];
  if (leader !== null) return { states, waitingFor: 'message', facts };
  return { states, waitingFor: 'replies', facts, reach };
}

/** At best the winner alone stands: four messages a hop in each round, then three laps. */
function boundsOf(size: number): TextbookBounds {
  const rounds = Math.ceil(Math.log2(size));
  return {
    best: { messages: 3 * size + 4 * (2 ** rounds - 1), formula: '3N + 4(2^⌈log₂N⌉ − 1)' },
    worst: { messages: 8 * size * (1 + rounds) + size, formula: '8N(1 + ⌈log₂N⌉) + N' },
    assuming: ANY_STARTERS,
  };
}

export const hirschbergSinclair: Algorithm<ProbingMemory, ProbingMessage, ProbingRule> = {
  ...TEXT,
  name: 'hirschberg-sinclair',
  version: 1,
  topology: 'two-way-ring',
  kinds: KINDS,
  settings: [],
  goal: electing(highest),
  showsMemory: true,
  init: () => ({ memory: { reach: null, replied: null, won: false }, leader: null }),
  react: (self, memory, input) => new HirschbergSinclair(self, memory).react(input),
  summarize: (_self, memory, leader) => summarize(memory, leader),
  bounds: (scenario) => boundsOf(sizeOf(scenario).live),
  causes: CAUSES,
  diagnose,
};

export default [hirschbergSinclair] as const;
