import type { Goal, Pulse } from './goal';
import type { MessageKind } from './kinds';
import type { Localized } from './language';
import type { Answer, Payload, ProcessId, Side } from './message';
import type { Problem } from './problems';
import type { Scenario } from './scenario';
import type { Setting } from './settings';
import type { BadRun, CauseText, Diagnosis } from './bad-run';
import type { Topology } from './topology';

/** What a process knows from birth. Nobody knows who is down. */
export interface Self<Settings = object> {
  id: ProcessId;
  processes: readonly ProcessId[];
  /** The process's neighbours on a graph. Other topologies leave it empty. */
  neighbours: readonly ProcessId[];
  settings: Settings;
  /** The seed of whatever the rules draw at random. */
  seed: number;
}

export type Input<Sent extends Payload = Payload> = (
  | { type: 'start' }
  | { type: 'recover' }
  | { type: 'timeout'; timer: string }
  /** On a ring, `side` is where it came from. */
  | { type: 'message'; from: ProcessId; side?: Side; message: Sent }
) & {
  /** What the process's own clock reads. */
  localTime: number;
  /** Seeded, in [0, 1). */
  draw: number;
};

/** Timers to set, in ticks of the local clock, or to cancel with null. Others run on. */
export type TimerChanges = Readonly<Record<string, number | null>>;

export interface Reaction<
  Memory = unknown,
  Sent extends Payload = Payload,
  RuleName extends string = string,
> extends Answer<Sent> {
  rule: RuleName;
  memory: Memory;
  timers?: TimerChanges;
  /** A leader that a player may name for the time being: the referee ignores that naming. */
  mayName?: ProcessId;
}

export interface Rule {
  /** The situation, which also serves as the rule's name. */
  when: Localized;
  then: Localized;
  /** No textbook says what to do, so any possible answer goes. */
  unscored?: true;
  /**
   * The game answers the input itself, at once, and that is no move. The search relies on this: it
   * changes no memory or leader, and for a message it only sets timers, and fits one sender at most.
   */
  routine?: true;
}

/** A procedure or a word that several rules call on, such as "Announce". */
export interface Definition {
  name: Localized;
  meaning: Localized;
}

/** A key of `Algorithm.phrases`, and what fills its {0}, {1} and so on. */
export type Fact = [phrase: string, ...values: (number | string)[]];

/** A process's memory for people. Strings are keys of `Algorithm.phrases`. */
export interface MemorySummary {
  /** The most telling first. */
  states: string[];
  waitingFor: string;
  facts?: Fact[];
  /** The number that the process is at, of those that order leaders in time. */
  term?: number;
  /** The process's parent in a tree. */
  parent?: ProcessId;
  /** How many hops to each side its messages go. */
  reach?: number;
  /** It is the coordinator of its own cluster. */
  leadsCluster?: boolean;
}

/** Numbers that a player needs beside an input, such as a log. */
export interface Exhibit {
  phrase: string;
  values: number[];
}

export interface Bound {
  messages: number;
  formula: string;
}

export interface TextbookBounds {
  best: Bound;
  /** Absent where nothing bounds the cost. */
  worst?: Bound;
  /** The conditions under which the bounds hold. */
  assuming: Localized;
}

export interface ReceiverGroup {
  label: Localized;
  ids: ProcessId[];
}

/** The part of an algorithm that is for people. */
export interface AlgorithmText<RuleName extends string = string> {
  /** Shared by the variants of one algorithm. */
  family: { name: string; label: Localized };
  label: Localized;
  /** One sentence on what sets this variant apart. */
  summary: Localized;
  /** A variant lists only the rules that it has. */
  rules: Readonly<Partial<Record<RuleName, Rule>>>;
  definitions: readonly Definition[];
  phrases: Readonly<Record<string, Localized>>;
  /** Those states and facts that a player needs to decide, by the same keys, as said to that player. */
  reminders: Readonly<Record<string, Localized>>;
  /** What a player is told when each timer rings. */
  timers: Readonly<Record<string, Localized>>;
  causes: Readonly<Record<string, CauseText>>;
}

/**
 * Everything about one algorithm. The simulator, referee, bots, hints, answer form, rule card and
 * replay are all derived from this value. Memory is plain JSON data and is never mutated.
 */
export interface Algorithm<
  Memory = unknown,
  Sent extends Payload = Payload,
  RuleName extends string = string,
  Settings = object,
> extends AlgorithmText<RuleName> {
  /** Begins with the name of its folder, by which a phone finds it. */
  name: string;
  /** Of its rules. Runs record it, so a released version is never changed: add the next. */
  version: number;
  topology: Topology;
  kinds: readonly MessageKind[];
  settings: readonly Setting[];
  goal: Goal<Memory>;
  /** 1 by default. */
  fewestProcesses?: number;
  /** An answer may name nobody as leader. */
  mayNameNobody?: true;
  /** Memory is shown in consequences mode too, being more than a player can keep in mind. */
  showsMemory?: true;

  init(self: Self<Settings>): { memory: Memory; leader: ProcessId | null; timers?: TimerChanges };
  /** Pure and total. */
  react(self: Self<Settings>, memory: Memory, input: Input<Sent>): Reaction<Memory, Sent, RuleName>;
  /** What survives a crash. By default nothing does. */
  afterCrash?(memory: Memory): Memory;
  /** The memory less what neither a rule nor the goal will read again, for the search to merge. */
  stillRead?(self: Self<Settings>, memory: Memory): Memory;
  /** Present if it has routine rules that never stop. */
  pulse?(processes: readonly ProcessId[], settings: Settings): Pulse;
  /** What is wrong between its settings, each of which is fine by itself. */
  settingProblems?(processes: readonly ProcessId[], settings: Settings): Problem[];

  summarize(self: Self<Settings>, memory: Memory, leader: ProcessId | null): MemorySummary;
  exhibits?(self: Self<Settings>, from: ProcessId, message: Sent): Exhibit[];
  /** Shortcuts for the answer form, beyond those that the topology gives. */
  receiverGroups?(self: Self<Settings>): ReceiverGroup[];

  bounds(scenario: Scenario): TextbookBounds;
  /** Undefined leaves it to the referee, who knows the causes that hurt every algorithm. */
  diagnose(facts: BadRun): Diagnosis | undefined;
}

/** The rules with their names, in the order of the rule card. */
export function ruleList({ rules }: Pick<Algorithm, 'rules'>): [string, Rule][] {
  return Object.entries(rules) as [string, Rule][];
}
