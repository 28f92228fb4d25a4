import type { BullyMemory } from '../../shared/algorithms/bully/rules';
import type { EchoMemory } from '../../shared/algorithms/echo/rules';
import type { ProbingMemory } from '../../shared/algorithms/hirschberg-sinclair/rules';
import type { RaftMemory } from '../../shared/algorithms/raft/rules';
import type { RingMemory } from '../../shared/algorithms/ring/rules';
import type { MemorySummary } from '../../shared/model/algorithm';
import type { Knowledge } from '../../shared/referee/knowledge';

function factOf({ facts = [] }: MemorySummary, wanted: string): (number | string)[] | undefined {
  return facts.find(([phrase]) => phrase === wanted)?.slice(1);
}

function numberIn(shown: MemorySummary, phrase: string): number | null {
  const [value] = factOf(shown, phrase) ?? [];
  return typeof value === 'number' ? value : null;
}

/** For each family, the memory that a student reads off the screen. */
export const READ_MEMORY: Record<string, (shown: MemorySummary, seat: Knowledge) => unknown> = {
  bully: (shown): BullyMemory => ({
    phase: shown.states[0] as BullyMemory['phase'],
    coordinator: numberIn(shown, 'remembers') ?? 0,
  }),
  ring: ({ states }): Partial<RingMemory> => ({ participant: states.includes('participant') }),
  'hirschberg-sinclair': (shown): ProbingMemory => ({
    reach: numberIn(shown, 'reach'),
    replied:
      (['next', 'previous'] as const).find((side) => factOf(shown, `replied-${side}`)) ?? null,
    won: shown.states.includes('leader'),
  }),
  echo: (shown, { neighbours = [] }): EchoMemory => ({
    wave: numberIn(shown, 'wave'),
    parent: numberIn(shown, 'parent'),
    heard: neighbours.filter((id) => !`${factOf(shown, 'silent')}`.split(', ').includes(`P${id}`)),
    knowsResult: shown.states.includes('knows'),
  }),
  raft: (shown, { id, leader }): RaftMemory => ({
    term: shown.term ?? 0,
    role: shown.states[0] as RaftMemory['role'],
    votedFor: factOf(shown, 'votes') ? id : numberIn(shown, 'voted'),
    // The screen gives their number, and not who they were.
    votes: Array.from({ length: numberIn(shown, 'votes') ?? 0 }, (_, index) => -1 - index),
    follows: leader,
    stood: 0,
    termsLed: [],
  }),
};
