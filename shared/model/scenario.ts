import type { Fault, SlowLink } from './fault';
import type { ProcessId } from './message';
import type { Edge } from './topology';

export type ScenarioEvent = Fault & { at: number };

/** Seeded imperfections of every link. */
export interface NetworkNoise {
  seed?: number;
  /** Each message takes from 0 to this many ticks longer. */
  jitter?: number;
  /** The chance that a message is lost. */
  loss?: number;
  /** The chance that a message arrives twice. */
  duplication?: number;
}

/** The process's clock reads `offset + rate × tick`. */
export interface Clock {
  process: ProcessId;
  rate?: number;
  offset?: number;
}

/**
 * A scenario as people write it: everything with a default may be left out. Its algorithm may
 * declare further fields: see `Setting`.
 */
export interface Scenario {
  algorithm: string;
  processes: ProcessId[];
  /** The links, where the topology is a graph. */
  edges?: Edge[];
  down?: ProcessId[];
  events?: ScenarioEvent[];
  delay?: number;
  slowLinks?: SlowLink[];
  timeouts?: Record<string, number | Record<string, number[]> | undefined>;
  budget?: number;
  network?: NetworkNoise;
  clocks?: Clock[];
  /** The last tick that the clock reaches. */
  horizon?: number;
  clusters?: ProcessId[][];
}

export function budgetOf({ budget, processes }: Scenario): number {
  return budget ?? 1000 + 4 * processes.length ** 2;
}

/** The processes that are up at some time, and so need a player. */
export function playableProcesses({ processes, down = [], events = [] }: Scenario): ProcessId[] {
  const recovers = (id: ProcessId): boolean =>
    events.some((event) => 'recover' in event && event.recover === id);
  return processes.filter((id) => !down.includes(id) || recovers(id));
}

/** What the textbook's bounds count: all processes, and those that are up once tick 0 has begun. */
export function sizeOf({ processes, down, events = [] }: Scenario): { all: number; live: number } {
  const dead = new Set(down);
  for (const event of events.filter(({ at }) => at === 0)) {
    if ('crash' in event) dead.add(event.crash);
    if ('recover' in event) dead.delete(event.recover);
  }
  return { all: processes.length, live: Math.max(1, processes.length - dead.size) };
}

/** How many times a live process is made to start an election; at least 1. */
export function startsIn({ down = [], events = [] }: Scenario): number {
  const starts = events.filter((event) => 'start' in event && !down.includes(event.start));
  return Math.max(1, starts.length);
}

export function starting(ids: readonly ProcessId[]): ScenarioEvent[] {
  return ids.map((start) => ({ at: 0, start }));
}

export function idsUpTo(last: ProcessId): ProcessId[] {
  return Array.from({ length: last }, (_, index) => index + 1);
}
