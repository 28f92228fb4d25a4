import { algorithmNamed } from '../../../../shared/algorithms';
import type { ProcessId } from '../../../../shared/model/message';
import type { Random } from '../../../../shared/model/random';
import { pick, randomBelow, shuffled } from '../../../../shared/model/random';
import type { Scenario } from '../../../../shared/model/scenario';
import { idsUpTo } from '../../../../shared/model/scenario';
import { isRing } from '../../../../shared/model/topology';
import { simulate } from '../../../../shared/sim/simulate';
import { randomIds } from '../../../components/scenario/edit-processes';
import { beginsWithLeader, sampleScenario } from '../../../components/scenario/samples';

export type Seats = 'one' | 'every';

/** Far more than a faultless run needs, yet a token sent circling by mistake soon stops. */
const BUDGET = 150;

/** Whoever plays every seat makes every move, and so gets a smaller network. */
export function randomScenario(name: string, seats: Seats, random: Random): Scenario {
  const algorithm = algorithmNamed(name);
  const leaderIsDown = beginsWithLeader(algorithm);
  const size = (seats === 'one' ? 4 : 3) + randomBelow(random, 2) + (leaderIsDown ? 1 : 0);
  const processes = isRing(algorithm.topology)
    ? randomIds(random, size)
    : shuffled(random, idsUpTo(9))
        .slice(0, size)
        .sort((a, b) => a - b);
  // If the dead leader's successor starts, the run is too short.
  const starters = (live: ProcessId[]): ProcessId[] =>
    shuffled(random, leaderIsDown ? live.slice(0, -1) : live).slice(0, 1 + randomBelow(random, 2));
  return { ...sampleScenario(algorithm, processes, starters, random), budget: BUDGET };
}

/** A seat that has something to send, not one that only hears the result. */
export function randomSeat(scenario: Scenario, random: Random): ProcessId | undefined {
  const { sentBy } = simulate(algorithmNamed(scenario.algorithm), scenario);
  const senders = scenario.processes.filter((id) => sentBy[id]);
  return pick(random, senders);
}
