import { algorithmNamed } from '../../shared/algorithms';
import type { BullyMemory } from '../../shared/algorithms/bully/rules';
import type { RingMemory } from '../../shared/algorithms/ring/rules';
import type { Algorithm, Input, MemorySummary, Self } from '../../shared/model/algorithm';
import type { Answer } from '../../shared/model/message';
import type { HistoryEntry, Knowledge, KnownInput } from '../../shared/referee/knowledge';

/** A player is not told the timeouts, and no answer depends on them. */
const ANY_TIMEOUTS = { answer: 1, coordinator: 1 };

/** For each family, the memory that a student reads off the screen. */
const READ_MEMORY: Record<string, (summary: MemorySummary) => unknown> = {
  bully: ({ states, facts }): Partial<BullyMemory> => ({
    phase: states[0] as BullyMemory['phase'],
    coordinator: Number(facts?.[0]?.[1]),
  }),
  ring: ({ states }): Partial<RingMemory> => ({ participant: states.includes('participant') }),
};

function inputOf(known: KnownInput): Input {
  const time = { localTime: 0, draw: 0 };
  if (known.type !== 'message') return { ...known, ...time };
  // On a ring the sender is only a side, and no rule asks who it is.
  const from = typeof known.from === 'number' ? known.from : -1;
  return { type: 'message', from, message: known.message, ...time };
}

function memoryAfter(algorithm: Algorithm, self: Self, history: HistoryEntry[]): unknown {
  return history
    .filter(({ applied }) => applied)
    .reduce(
      (memory, { input }) => algorithm.react(self, memory, inputOf(input)).memory,
      algorithm.init(self).memory,
    );
}

/**
 * The right answer, worked out from nothing but what the student is shown. Consequences mode
 * withholds the memory, so there it takes the seat's `history`.
 */
export function answerByTheRules(
  algorithmName: string,
  seat: Knowledge,
  input: KnownInput,
  history: HistoryEntry[] = [],
): Answer {
  const algorithm = algorithmNamed(algorithmName);
  const self = {
    id: seat.id,
    processes: seat.knownIds,
    neighbours: seat.neighbours ?? [],
    settings: ANY_TIMEOUTS,
    seed: 0,
  };
  const readMemory = READ_MEMORY[algorithm.family.name];
  if (!readMemory) throw new Error(`Socket students cannot play ${algorithmName}`);
  const memory = seat.memory ? readMemory(seat.memory) : memoryAfter(algorithm, self, history);
  const { sends, leader } = algorithm.react(self, memory, inputOf(input));
  // As on the form, naming the same leader again is keeping it.
  return leader === undefined || leader === seat.leader ? { sends } : { sends, leader };
}
