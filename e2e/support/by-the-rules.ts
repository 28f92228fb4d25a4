import { algorithmNamed } from '../../shared/algorithms';
import type { Algorithm, Input, Self } from '../../shared/model/algorithm';
import type { Answer } from '../../shared/model/message';
import type { HistoryEntry, Knowledge, KnownInput } from '../../shared/referee/knowledge';
import { READ_MEMORY } from './read-memory';

/** A player is not told the timeouts, and no answer depends on them. Logs come with an input. */
function settingsSeen({ id, inputs }: Knowledge, input: KnownInput): object {
  const [theirs, own] = inputs.find(({ serial }) => serial === input.serial)?.exhibits ?? [];
  const from = input.type === 'message' ? input.from : id;
  const logs = { [from]: theirs?.values ?? [], [id]: own?.values ?? [] };
  return { answer: 1, coordinator: 1, heartbeat: 1, logs };
}

function inputOf(known: KnownInput): Input {
  const time = { localTime: 0, draw: 0 };
  if (known.type !== 'message') return { ...known, ...time };
  const { from, message } = known;
  if (typeof from === 'number') return { type: 'message', from, message, ...time };
  // On a ring the sender is only a side, and no rule asks who it is.
  return { type: 'message', from: -1, side: from, message, ...time };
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
    settings: settingsSeen(seat, input),
    seed: 0,
  };
  const readMemory = READ_MEMORY[algorithm.family.name];
  if (!readMemory) throw new Error(`Socket students cannot play ${algorithmName}`);
  const memory = seat.memory
    ? readMemory(seat.memory, seat)
    : memoryAfter(algorithm, self, history);
  const { sends, leader } = algorithm.react(self, memory, inputOf(input));
  // As on the form, naming the same leader again is keeping it.
  return leader === undefined || leader === seat.leader ? { sends } : { sends, leader };
}
