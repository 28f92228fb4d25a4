import { algorithmNamed } from '../../../../shared/algorithms';
import type { ProcessId } from '../../../../shared/model/message';
import type { Random } from '../../../../shared/model/random';
import { pick, randomBelow, shuffled } from '../../../../shared/model/random';
import type { Scenario } from '../../../../shared/model/scenario';
import { simulate } from '../../../../shared/sim/simulate';
import { isRing, randomStrengths } from '../watch/setup';

export type Seats = 'one' | 'every';

/** Far more than a faultless run needs, yet a token sent circling by mistake soon stops. */
const BUDGET = 150;

/** Whoever plays every seat makes every move, and so gets a smaller network. */
export function randomScenario(algorithm: string, seats: Seats, random: Random): Scenario {
  const size = (seats === 'one' ? 5 : 4) + randomBelow(random, 2);
  const starterCount = 1 + randomBelow(random, 2);
  const scenario = (processes: ProcessId[], down: ProcessId[], may: ProcessId[]): Scenario => {
    const starters = shuffled(random, may).slice(0, starterCount);
    const events = starters.map((start) => ({ at: 0, start }));
    return { algorithm, processes, down, events, budget: BUDGET };
  };

  if (isRing(algorithm)) {
    const processes = randomStrengths(random, size - 1);
    return scenario(processes, [], processes);
  }
  const ids = shuffled(random, [1, 2, 3, 4, 5, 6, 7, 8, 9]).slice(0, size);
  const processes = ids.sort((a, b) => a - b);
  // With the highest alive a run is too long to play by hand; if the next starts, it is too short.
  return scenario(processes, processes.slice(-1), processes.slice(0, -2));
}

/** A seat that has something to send, not one that only hears the result. */
export function randomSeat(scenario: Scenario, random: Random): ProcessId | undefined {
  const { sentBy } = simulate(algorithmNamed(scenario.algorithm), scenario);
  const senders = scenario.processes.filter((id) => sentBy[id]);
  return pick(random, senders);
}
