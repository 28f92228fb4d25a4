import type { Algorithm } from '../../model/algorithm';
import type { ProcessId } from '../../model/message';
import type { Random } from '../../model/random';
import { shuffled } from '../../model/random';
import { renumber } from '../../model/renumber';
import type { Scenario } from '../../model/scenario';
import { isRing } from '../../model/topology';
import type { Axis } from '../lessons/axes';
import { HOPS, range, STARTER_RANK } from '../lessons/axes';
import { hopsBeforeStrongest, strengths } from '../lessons/set-ups';

const ascending = (ids: Iterable<ProcessId>): ProcessId[] => [...ids].sort((a, b) => a - b);

function paired(from: ProcessId[], to: ProcessId[]): (id: ProcessId) => ProcessId {
  return (id) => to[from.indexOf(id)] ?? id;
}

function upAtFirst({ processes, down = [] }: Scenario): ProcessId[] {
  return processes.filter((id) => !down.includes(id));
}

function startersIn(scenario: Scenario): ProcessId[] {
  const starts = (id: ProcessId): boolean =>
    (scenario.events ?? []).some((event) => 'start' in event && event.start === id);
  return ascending(upAtFirst(scenario).filter(starts));
}

/** Other ids in the same order of strength, so that the story stays the same. */
export function withOtherIds(algorithm: Algorithm, scenario: Scenario, random: Random): Scenario {
  const ids = ascending(strengths(random, scenario.processes.length));
  return renumber(algorithm, scenario, paired(ascending(scenario.processes), ids));
}

/** The processes change places on a ring, or on a graph of the same shape. */
function rearranged({ topology }: Algorithm, scenario: Scenario, random: Random): Scenario {
  const processes = shuffled(random, scenario.processes);
  if (isRing(topology)) return { ...scenario, processes };
  if (!scenario.edges) return scenario;
  const moved = paired(scenario.processes, processes);
  return { ...scenario, edges: scenario.edges.map(([a, b]) => [moved(a), moved(b)]) };
}

export function axisAround({ topology }: Algorithm, scenario: Scenario): Axis | undefined {
  const [live, starters] = [upAtFirst(scenario).length, startersIn(scenario).length];
  if (starters === 0) return undefined;
  if (!isRing(topology)) return { ...STARTER_RANK, values: () => range(1, live - starters + 1) };
  return starters === 1 ? { ...HOPS, values: () => range(0, live - 1) } : undefined;
}

/** Another arrangement and as many other starters; `x` is a value of `axisAround`. */
export function drawAround(
  algorithm: Algorithm,
  original: Scenario,
  random: Random,
  x?: number,
): Scenario {
  const scenario = rearranged(algorithm, original, random);
  const [live, starters] = [upAtFirst(scenario), startersIn(scenario)];
  if (!scenario.events || starters.length === 0) return scenario;

  function candidates(): ProcessId[] {
    if (x === undefined) return shuffled(random, live);
    if (isRing(algorithm.topology)) return [hopsBeforeStrongest(live, x)];
    const ranked = ascending(live);
    return [...ranked.slice(x - 1, x), ...shuffled(random, ranked.slice(x))];
  }

  const starterFor = paired(starters, ascending(candidates().slice(0, starters.length)));
  const events = scenario.events.map((event) =>
    'start' in event ? { ...event, start: starterFor(event.start) } : event,
  );
  return { ...scenario, events };
}
