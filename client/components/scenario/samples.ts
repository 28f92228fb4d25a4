// Scenarios to begin from. They follow from how an algorithm's processes are born.
import type { Algorithm } from '../../../shared/model/algorithm';
import { randomGraph } from '../../../shared/model/graph-shapes';
import type { ProcessId } from '../../../shared/model/message';
import type { Random } from '../../../shared/model/random';
import { randomBelow } from '../../../shared/model/random';
import type { Scenario } from '../../../shared/model/scenario';
import { idsUpTo, starting } from '../../../shared/model/scenario';
import { isRing } from '../../../shared/model/topology';
import { createWorld } from '../../../shared/sim/world';
import { randomIds } from './edit-processes';

/** Where processes begin with a leader, it is down. Where timers start them, nobody else does. */
export function sampleScenario(
  algorithm: Algorithm,
  processes: ProcessId[],
  starters: (live: ProcessId[]) => ProcessId[],
  random: Random,
): Scenario {
  const edges = algorithm.topology === 'graph' ? randomGraph(random, processes) : undefined;
  const bare = { algorithm: algorithm.name, processes, ...(edges && { edges }) };
  const world = createWorld(algorithm, bare);
  if (world.waiting > 0) return { ...bare, network: { seed: randomBelow(random, 1000) } };
  const down = processes.filter((id) => id === world.processes[0]?.leader);
  const live = processes.filter((id) => !down.includes(id));
  return { ...bare, down, events: starting(starters(live)) };
}

export function beginsWithLeader(algorithm: Algorithm): boolean {
  return sampleScenario(algorithm, [1, 2], () => [], Math.random).down?.length === 1;
}

/** Where the leader has died, it is the textbook's figure: 0 to 7, and 4 notices. */
export function openingScenario(algorithm: Algorithm, random: Random): Scenario {
  const { topology } = algorithm;
  const sample = (processes: ProcessId[], starter: number): Scenario => ({
    ...sampleScenario(algorithm, processes, (live) => live.slice(starter, starter + 1), random),
    delay: 1,
  });
  if (isRing(topology)) return sample(randomIds(random, 6), 0);
  if (beginsWithLeader(algorithm)) return sample([0, ...idsUpTo(7)], 4);
  return sample(idsUpTo(topology === 'graph' ? 6 : 5), 0);
}
