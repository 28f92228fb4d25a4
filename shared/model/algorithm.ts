import type { Localized } from './language';
import type { Answer, MessageField, Payload, ProcessId } from './message';
import type { Timeouts } from './scenario';

/** What a process knows from birth. Nobody knows who is down. */
export interface Self {
  id: ProcessId;
  processes: readonly ProcessId[];
  timeouts: Timeouts;
  clusters?: readonly (readonly ProcessId[])[];
}

export type Stimulus =
  | { type: 'start' }
  | { type: 'recover' }
  | { type: 'timeout'; timer: string }
  | { type: 'message'; from: ProcessId; message: Payload };

/** `localTime` and `draw` (seeded, in [0, 1)) are for the refinements. */
export type Input = Stimulus & { localTime: number; draw: number };

export interface Reaction<Memory = unknown> extends Answer {
  rule: string;
  memory: Memory;
  /** Timers to set, in ticks of the local clock, or to cancel with null. Others run on. */
  timers?: Readonly<Record<string, number | null>>;
  /** A leader that a player may name for the time being: the referee ignores that naming. */
  mayName?: ProcessId;
}

export interface MessageKind {
  name: string;
  label: Localized;
  /** Decides colour and symbol. */
  role: 'ask' | 'reply' | 'announce' | 'upkeep';
  fields: readonly MessageField[];
}

export interface Rule {
  /** The situation, which also serves as the rule's name. */
  when: Localized;
  then: Localized;
  /** No textbook says what to do, so any possible answer goes. */
  unscored?: true;
}

/** A procedure that several rules call on, such as "Announce". */
export interface Term {
  name: Localized;
  meaning: Localized;
}

/** A process's memory for people. Strings are keys of `Algorithm.phrases`. */
export interface MemorySummary {
  /** The most telling first. */
  states: string[];
  waitingFor: string;
  remembers?: ProcessId;
}

export interface Bound {
  messages: number;
  formula: string;
}

export interface TextbookBounds {
  best: Bound;
  worst: Bound;
  /** The conditions under which the bounds hold. */
  assuming: Localized;
}

export interface ReceiverGroup {
  label: Localized;
  ids: ProcessId[];
}

/**
 * Everything about one algorithm. The simulator, referee, bots, hints, answer form, rule card and
 * replay are all derived from this value. Memory is plain JSON data and is never mutated.
 */
export interface Algorithm<Memory = unknown> {
  name: string;
  /** Shared by the variants of one algorithm. */
  family: { name: string; label: Localized };
  label: Localized;
  /** One sentence on what sets this variant apart. */
  summary: Localized;
  topology: 'mesh' | 'ring';
  kinds: readonly MessageKind[];
  rules: Readonly<Record<string, Rule>>;
  terms: readonly Term[];
  phrases: Readonly<Record<string, Localized>>;
  init(self: Self): { memory: Memory; leader: ProcessId | null };
  /** Pure and total. */
  react(self: Self, memory: Memory, input: Input): Reaction<Memory>;
  summarize(self: Self, memory: Memory, leader: ProcessId | null): MemorySummary;
  /** Who ought to win among these live processes, of which there is at least one. */
  rightfulLeader(live: readonly ProcessId[]): ProcessId;
  bounds(size: { all: number; live: number }): TextbookBounds;
  /** Shortcuts for the answer form, beyond all higher, all lower and everyone. */
  receiverGroups?(self: Self): ReceiverGroup[];
}

export function highest(ids: readonly ProcessId[]): ProcessId {
  return Math.max(...ids);
}
