import type { Algorithm, Fact, MemorySummary, Self } from '../../model/algorithm';
import { CAUSES, diagnose } from './diagnosis';
import { GOAL } from './goal';
import { KINDS } from './messages';
import type { RaftMemory, RaftMessage, RaftRule } from './rules';
import { majorityOf, Raft } from './rules';
import type { RaftSettings } from './settings';
import { electionLength, logOf, pulse, settingProblems, SETTINGS } from './settings';
import { ONE_CANDIDATE, TEXT } from './text';

function firstMemory({ logs = {} }: RaftSettings): RaftMemory {
  const term = Object.values(logs).reduce((latest, log) => Math.max(latest, ...log), 0);
  return {
    term,
    votedFor: null,
    role: 'follower',
    votes: [],
    follows: null,
    stood: 0,
    termsLed: [],
  };
}

function summarize(
  { processes }: Self,
  { role, term, votedFor, votes }: RaftMemory,
): MemorySummary {
  const cast: Fact = votedFor === null ? ['no-vote'] : ['voted', votedFor];
  const won: Fact = ['votes', votes.length, processes.length, majorityOf(processes)];
  const facts: Fact[] = [['term', term], role === 'follower' ? cast : won];
  return { states: [role], waitingFor: `${role}-for`, facts, term };
}

export const raft: Algorithm<RaftMemory, RaftMessage, RaftRule, RaftSettings> = {
  ...TEXT,
  name: 'raft',
  version: 1,
  topology: 'everyone',
  kinds: KINDS,
  settings: SETTINGS,
  goal: GOAL,
  fewestProcesses: 2,
  mayNameNobody: true,
  showsMemory: true,
  init: (self) => ({
    memory: firstMemory(self.settings),
    leader: null,
    timers: { election: electionLength(self, 0) },
  }),
  react: (self, memory, input) => new Raft(self, memory).react(input),
  // Forgetting its vote would let it vote twice in one term.
  afterCrash: (memory) => ({ ...memory, role: 'follower', votes: [], follows: null }),
  stillRead: (_self, memory) => (memory.role === 'leader' ? { ...memory, votes: [] } : memory),
  pulse,
  settingProblems,
  summarize,
  exhibits({ id, settings }, from, { kind }) {
    if (kind !== 'request-vote') return [];
    return [
      { phrase: 'its-log', values: logOf(settings, from) },
      { phrase: 'your-log', values: logOf(settings, id) },
    ];
  },
  bounds: ({ processes }) => ({
    best: { messages: 3 * (processes.length - 1), formula: '3(N−1)' },
    assuming: ONE_CANDIDATE,
  }),
  causes: CAUSES,
  diagnose,
};

export default [raft] as const;
