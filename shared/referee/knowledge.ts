import type { MemorySummary, ReceiverGroup } from '../model/algorithm';
import type { Answer, Payload, ProcessId, Side } from '../model/message';
import { idsWrittenOn, payloadOf } from '../model/message';
import { offeredTo } from '../sim/inputs';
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

export type WaitingInput = KnownInput & { offered: boolean };

/** All that one process knows, and so all that its player may be shown. */
export interface Knowledge {
  id: ProcessId;
  up: boolean;
  leader: ProcessId | null;
  /** Every process, in order; on a ring, only its own id and those it has seen, ascending. */
  knownIds: ProcessId[];
  groups?: ReceiverGroup[];
  /** Own inputs first, then messages, oldest first. */
  inputs: WaitingInput[];
  /** Withheld in consequences mode, where it would betray a slip. */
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
  const { to } = input.message;
  const oppositeSide = to === 'next' ? 'previous' : 'next';
  const from = typeof to === 'number' ? input.from : oppositeSide;
  return { serial, type: 'message', from, message: payloadOf(input.message) };
}

function idsSeenOnRing(run: Run, id: ProcessId): ProcessId[] {
  const seen = new Set([id]);
  const read = (input: PendingInput): void => {
    if (input.type !== 'message' || input.process !== id) return;
    for (const written of idsWrittenOn(input.message)) seen.add(written);
  };
  for (const record of run.records) if (record.type === 'move') read(record.input);
  for (const envelope of processOf(run.world, id).inbox) read(envelope);
  return [...seen].sort((a, b) => a - b);
}

function memoryOf(world: World, id: ProcessId): Knowledge['memory'] {
  const { self, memory, leader } = processOf(world, id);
  const { states, waitingFor, remembers } = world.algorithm.summarize(self, memory, leader);
  const timerSet = world.timers.some((timer) => timer.process === id);
  return { states, waitingFor, remembers, timerSet };
}

export function knowledgeOf(run: Run, id: ProcessId): Knowledge {
  const { world } = run;
  const state = processOf(world, id);
  const offered = offeredTo(state);
  const shown = [...state.own, ...state.inbox].filter(
    (input, index) => index < MOST_INPUTS_SHOWN || offered.includes(input),
  );
  const onRing = world.algorithm.topology === 'ring';
  return {
    id,
    up: state.up,
    leader: state.leader,
    knownIds: onRing ? idsSeenOnRing(run, id) : world.scenario.processes,
    groups: world.algorithm.receiverGroups?.(state.self),
    inputs: shown.map((input) =>
      Object.assign(knownInput(input), { offered: offered.includes(input) }),
    ),
    memory: run.mode === 'guided' ? memoryOf(world, id) : undefined,
  };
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
