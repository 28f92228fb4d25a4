import type { ProcessId } from './message';

export interface Timeouts {
  answer: number;
  coordinator: number;
}

export interface SlowLink {
  from: ProcessId;
  to: ProcessId;
  delay: number;
}

export type ProcessEvent = { start: ProcessId } | { crash: ProcessId } | { recover: ProcessId };
export type ScenarioEvent = ProcessEvent & { at: number };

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

/** A scenario as people write it: everything with a default may be left out. */
export interface Scenario {
  algorithm: string;
  processes: ProcessId[];
  down?: ProcessId[];
  events?: ScenarioEvent[];
  delay?: number;
  slowLinks?: SlowLink[];
  timeouts?: Partial<Timeouts>;
  budget?: number;
  network?: NetworkNoise;
  clocks?: Clock[];
  /** The last tick that the clock reaches. */
  horizon?: number;
  clusters?: ProcessId[][];
}

export function timeoutsOf({ timeouts }: Pick<Scenario, 'timeouts'>): Timeouts {
  return { answer: timeouts?.answer ?? 2, coordinator: timeouts?.coordinator ?? 6 };
}

export function budgetOf({ budget, processes }: Scenario): number {
  return budget ?? 1000 + 4 * processes.length ** 2;
}

export function readEvent(event: ProcessEvent): {
  type: 'start' | 'crash' | 'recover';
  process: ProcessId;
} {
  if ('start' in event) return { type: 'start', process: event.start };
  if ('crash' in event) return { type: 'crash', process: event.crash };
  return { type: 'recover', process: event.recover };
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
