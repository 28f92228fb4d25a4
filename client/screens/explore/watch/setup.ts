import { algorithmNamed } from '../../../../shared/algorithms';
import { LIMITS } from '../../../../shared/model/limits';
import type { ProcessId } from '../../../../shared/model/message';
import type { Random } from '../../../../shared/model/random';
import { shuffled } from '../../../../shared/model/random';
import type { Scenario, ScenarioEvent } from '../../../../shared/model/scenario';
import { readEvent } from '../../../components/scenario/process-events';

export const FEWEST_PROCESSES = 2;
export const MOST_PROCESSES = 30;

/** The scenario being edited. Every edit returns a new one. */
export type Setup = Required<
  Pick<Scenario, 'algorithm' | 'processes' | 'down' | 'events' | 'delay' | 'slowLinks'>
> &
  Pick<Scenario, 'timeouts' | 'budget'>;

export type EventType = ReturnType<typeof readEvent>['type'];

export type StrengthProblem = { type: 'not-whole' } | { type: 'taken'; strength: ProcessId };

export function setupOf(scenario: Scenario): Setup {
  const { algorithm, processes, timeouts, budget } = scenario;
  const { down = [], events = [], delay = 0, slowLinks = [] } = scenario;
  return { algorithm, processes, down, events, delay, slowLinks, timeouts, budget };
}

export function eventOf(type: EventType, id: ProcessId, at: number): ScenarioEvent {
  return { at, [type]: id } as ScenarioEvent;
}

export function isRing(algorithm: string): boolean {
  return algorithmNamed(algorithm).topology === 'ring';
}

/** Distinct, and of two digits at most, so that they fit their circles. */
export function randomStrengths(random: Random, count: number): ProcessId[] {
  const all = Array.from({ length: 99 }, (_, index) => index + 1);
  return shuffled(random, all).slice(0, count);
}

export function openingSetup(algorithm: string, random: Random): Setup {
  const ring = isRing(algorithm);
  const processes = ring ? randomStrengths(random, 6) : [0, 1, 2, 3, 4, 5, 6, 7];
  const events = (ring ? processes.slice(0, 1) : [4]).map((id) => eventOf('start', id, 0));
  return setupOf({ algorithm, processes, down: ring ? [] : [7], events, delay: 1 });
}

/** A sibling variant keeps the set-up, so that the two can be compared on it. */
export function withAlgorithm(setup: Setup, algorithm: string, random: Random): Setup {
  const sibling = isRing(algorithm) === isRing(setup.algorithm);
  return sibling ? { ...setup, algorithm } : openingSetup(algorithm, random);
}

export function addProcess(setup: Setup, random: Random): Setup {
  const { processes } = setup;
  if (processes.length >= MOST_PROCESSES) return setup;
  const above = Math.max(...processes) + 1;
  const added =
    isRing(setup.algorithm) || above > LIMITS.processId
      ? randomStrengths(random, processes.length + 1).filter((id) => !processes.includes(id))
      : [above];
  return { ...setup, processes: [...processes, ...added.slice(0, 1)] };
}

export function removeProcess(setup: Setup, id: ProcessId): Setup {
  if (setup.processes.length <= FEWEST_PROCESSES) return setup;
  return {
    ...setup,
    processes: setup.processes.filter((other) => other !== id),
    down: setup.down.filter((other) => other !== id),
    events: setup.events.filter((event) => readEvent(event).process !== id),
    slowLinks: setup.slowLinks.filter(({ from, to }) => from !== id && to !== id),
  };
}

/** Each process keeps its place, its events and its links under its new strength. */
function withStrengths(setup: Setup, strengths: ProcessId[]): Setup {
  const renamed = (id: ProcessId): ProcessId => strengths[setup.processes.indexOf(id)] ?? id;
  return {
    ...setup,
    processes: strengths,
    down: setup.down.map(renamed),
    events: setup.events.map((event) => {
      const { type, process } = readEvent(event);
      return eventOf(type, renamed(process), event.at);
    }),
    slowLinks: setup.slowLinks.map(({ from, to, delay }) => ({
      from: renamed(from),
      to: renamed(to),
      delay,
    })),
  };
}

export function shuffleStrengths(setup: Setup, random: Random): Setup {
  return withStrengths(setup, randomStrengths(random, setup.processes.length));
}

/** Takes what was typed: "7", or "P7" as the screens write it. */
export function changeStrength(
  setup: Setup,
  id: ProcessId,
  typed: string,
): Setup | StrengthProblem {
  const strength = Number(/^\s*p?\s*(\d+)\s*$/i.exec(typed)?.[1]);
  if (!(strength <= LIMITS.processId)) return { type: 'not-whole' };
  if (strength !== id && setup.processes.includes(strength)) return { type: 'taken', strength };
  return withStrengths(
    setup,
    setup.processes.map((other) => (other === id ? strength : other)),
  );
}

/** Swaps a process with its neighbour: 1 is clockwise, and the ends of the list meet. */
export function moveProcess(setup: Setup, id: ProcessId, direction: 1 | -1): Setup {
  const { processes } = setup;
  const neighbour = processes.at((processes.indexOf(id) + direction) % processes.length) ?? id;
  const swapped = (other: ProcessId): ProcessId => {
    if (other === id) return neighbour;
    return other === neighbour ? id : other;
  };
  return { ...setup, processes: processes.map(swapped) };
}
