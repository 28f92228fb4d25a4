import type { Exhibit, MemorySummary, ReceiverGroup } from '../model/algorithm';
import { idsWrittenOn } from '../model/kinds';
import type { Answer, Message, Payload, ProcessId, Side } from '../model/message';
import { payloadOf } from '../model/message';
import { idsKnownAtBirth } from '../model/topology';
import { offeredTo } from '../sim/inputs';
import { sideOfArrival } from '../sim/network';
import type { PendingInput, World } from '../sim/state';
import { processOf } from '../sim/state';
import type { Verdict } from './judge';
import type { MoveRecord, Run } from './run';

/** An input as its process sees it: on a ring the sender is only a side. */
export type KnownInput = { serial: number } & (
  | { type: 'start' | 'recover' }
  | { type: 'timeout'; timer: string }
  | { type: 'message'; from: ProcessId | Side; message: Payload }
);

export type WaitingInput = KnownInput & { offered: boolean; exhibits?: Exhibit[] };

/** All that one process knows, and so all that its player may be shown. */
export interface Knowledge {
  id: ProcessId;
  up: boolean;
  leader: ProcessId | null;
  /** Where all know all, every process in order; else those that it has seen, ascending. */
  knownIds: readonly ProcessId[];
  /** The process's neighbours, where the topology is a graph. */
  neighbours?: readonly ProcessId[];
  groups?: ReceiverGroup[];
  /** Own inputs first, then messages, oldest first. */
  inputs: WaitingInput[];
  /** Usually withheld in consequences mode, where it would betray a slip. */
  memory?: MemorySummary & { timerSet: boolean };
}

export interface HistoryEntry {
  input: KnownInput;
  answer: Answer;
  /** Withheld in consequences mode until the debrief. */
  verdict?: Verdict;
  applied: boolean;
  byBot?: boolean;
}

/** A runaway election can pile up thousands. Offered inputs are shown in any case. */
const MOST_INPUTS_SHOWN = 100;

export function knownInput(input: PendingInput): KnownInput {
  const { serial } = input;
  if (input.type === 'timeout') return { serial, type: 'timeout', timer: input.timer };
  if (input.type !== 'message') return { serial, type: input.type };
  const from = sideOfArrival(input) ?? input.from;
  return { serial, type: 'message', from, message: payloadOf(input.message) };
}

function idsKnownTo(run: Run, id: ProcessId): readonly ProcessId[] {
  const { algorithm } = run.world;
  const atBirth = idsKnownAtBirth(algorithm.topology, processOf(run.world, id).self);
  if (algorithm.topology === 'everyone') return atBirth;
  const seen = new Set(atBirth);
  const read = (input: PendingInput): void => {
    if (input.type !== 'message' || input.process !== id) return;
    for (const written of idsWrittenOn(algorithm, input.message)) seen.add(written);
  };
  for (const record of run.records) if (record.type === 'move') read(record.input);
  for (const envelope of processOf(run.world, id).inbox) read(envelope);
  return [...seen].sort((a, b) => a - b);
}

function memoryOf(world: World, id: ProcessId): Knowledge['memory'] {
  const { self, memory, leader } = processOf(world, id);
  const { states, waitingFor, facts, term, reach } = world.algorithm.summarize(
    self,
    memory,
    leader,
  );
  const timerSet = world.timers.some((timer) => timer.process === id);
  return { states, waitingFor, facts, term, reach, timerSet };
}

export function knowledgeOf(run: Run, id: ProcessId): Knowledge {
  const { world } = run;
  const state = processOf(world, id);
  const offered = offeredTo(state);
  const shown = [...state.own, ...state.inbox].filter(
    (input, index) => index < MOST_INPUTS_SHOWN || offered.includes(input),
  );
  const { algorithm } = world;
  const waiting = (input: PendingInput): WaitingInput => {
    const exhibits =
      input.type === 'message' ? algorithm.exhibits?.(state.self, input.from, input.message) : [];
    return Object.assign(knownInput(input), {
      offered: offered.includes(input),
      exhibits: exhibits?.length ? exhibits : undefined,
    });
  };
  return {
    id,
    up: state.up,
    leader: state.leader,
    knownIds: idsKnownTo(run, id),
    neighbours: algorithm.topology === 'graph' ? state.self.neighbours : undefined,
    groups: algorithm.receiverGroups?.(state.self),
    inputs: shown.map(waiting),
    memory: run.mode === 'guided' || algorithm.showsMemory ? memoryOf(world, id) : undefined,
  };
}

/**
 * A process's latest messages of each kind, since it last named a leader or recovered. They are read
 * from its player's own answers, so they tell neither what arrived nor what the rule wanted.
 */
export function recentlySent({ mode, records }: Run, id: ProcessId): Message[] {
  let sent: Message[] = [];
  for (let index = records.length - 1; index >= 0; index--) {
    const record = records[index];
    if (record?.type !== 'move' || record.step.process !== id || !record.applied) continue;
    // A right answer is applied in the rule's order, which would tell it from a wrong one.
    const { sends, leader } = mode === 'guided' ? record.applied : record.step;
    sent = [...sends.filter(({ kind }) => !sent.some((later) => later.kind === kind)), ...sent];
    if (leader !== undefined || record.input.type === 'recover') break;
  }
  return sent;
}

export function historyEntry(record: MoveRecord, withVerdict: boolean): HistoryEntry {
  const { sends, leader } = record.step;
  return {
    input: knownInput(record.input),
    answer: { sends, leader },
    verdict: withVerdict ? record.verdict : undefined,
    applied: record.applied !== null,
  };
}
