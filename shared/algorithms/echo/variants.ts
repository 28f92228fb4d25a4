import type { Algorithm, Fact, MemorySummary, Self, TextbookBounds } from '../../model/algorithm';
import { agreement } from '../../model/goal';
import type { Scenario } from '../../model/scenario';
import { startsIn } from '../../model/scenario';
import { CAUSES, diagnose } from '../no-failures';
import { KINDS } from './messages';
import type { EchoMemory, EchoMessage, EchoRule } from './rules';
import { Echo } from './rules';
import { edgesAndStarters, TEXT } from './text';

function summarize({ neighbours }: Self, memory: EchoMemory): MemorySummary {
  const { wave, parent, heard, knowsResult } = memory;
  const state = knowsResult ? 'knows' : wave === null ? 'no-wave' : 'in-wave';
  if (wave === null) return { states: [state], waitingFor: 'message' };

  const silent = neighbours.filter((id) => !heard.includes(id)).map((id) => `P${id}`);
  const facts: Fact[] = [
    ['wave', wave],
    parent === null ? ['no-parent'] : ['parent', parent],
    silent.length > 0 ? ['silent', silent.join(', ')] : ['all-heard'],
  ];
  const waitingFor = silent.length > 0 && !knowsResult ? 'neighbours' : 'message';
  return { states: [state], waitingFor, facts, parent: parent ?? undefined };
}

/** A wave crosses each edge twice at most, and Elected does too, but for the tree's N − 1. */
function bounds(scenario: Scenario): TextbookBounds {
  const edges = scenario.edges?.length ?? 0;
  const starters = startsIn(scenario);
  const announcement = 2 * edges - scenario.processes.length + 1;
  return {
    best: { messages: 2 * edges + announcement, formula: '4E − N + 1' },
    worst: { messages: 2 * edges * starters + announcement, formula: '2E(k + 1) − N + 1' },
    assuming: edgesAndStarters(edges, starters),
  };
}

export const echo: Algorithm<EchoMemory, EchoMessage, EchoRule> = {
  ...TEXT,
  name: 'echo',
  version: 1,
  topology: 'graph',
  kinds: KINDS,
  settings: [],
  // The highest starter wins, so any live process may.
  goal: { conclude: (processes) => agreement(processes, (leader, live) => live.includes(leader)) },
  fewestProcesses: 2,
  showsMemory: true,
  init: () => ({
    memory: { wave: null, parent: null, heard: [], knowsResult: false },
    leader: null,
  }),
  react: (self, memory, input) => new Echo(self, memory).react(input),
  stillRead: ({ neighbours }, memory) =>
    memory.heard.length === neighbours.length ? { ...memory, parent: null } : memory,
  summarize,
  bounds,
  causes: CAUSES,
  diagnose,
};

export default [echo] as const;
