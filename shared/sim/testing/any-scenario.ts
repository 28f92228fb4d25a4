import fc from 'fast-check';
import { randomGraph } from '../../model/graph-shapes';
import { derivedSeed, pick, randomBelow, seededRandom, shuffled } from '../../model/random';
import { idsUpTo, starting } from '../../model/scenario';
import { withSetting } from '../../model/settings';

export function randomFault(random, processes) {
  const id = () => pick(random, processes);
  const someIds = () => processes.filter(() => random() < 0.5);
  return pick(random, [
    () => ({ start: id() }),
    () => ({ crash: id() }),
    () => ({ recover: id() }),
    () => ({ slow: { from: id(), to: id(), delay: randomBelow(random, 6) } }),
    () => ({ partition: [someIds()] }),
    () => ({ heal: true }),
    () => ({ lose: { from: id(), to: id() } }),
  ])();
}

function withRandomSettings(random, algorithm, scenario) {
  // Above every usual number of ticks, so that a list of lengths is valid beside them.
  const list = ({ least = 0 }) =>
    idsUpTo(least + randomBelow(random, 3)).map(() => 4 + randomBelow(random, 6));
  return algorithm.settings
    .filter(({ type }) => type === 'lists' && random() < 0.7)
    .reduce((changed, setting) => {
      const lists = scenario.processes.map((id) => [id, list(setting)]);
      return withSetting(changed, setting, Object.fromEntries(lists));
    }, scenario);
}

/** A small scenario, made from nothing but what the algorithm declares. */
export function randomScenario(algorithm, seed, { faults = 4, most = 5 } = {}) {
  const random = seededRandom(seed);
  const processes = shuffled(random, idsUpTo(12)).slice(0, 2 + randomBelow(random, most - 1));
  const later = idsUpTo(randomBelow(random, faults + 1)).map(() => ({
    at: randomBelow(random, algorithm.pulse ? 25 : 6),
    ...randomFault(random, processes),
  }));
  const starters = processes.slice(0, 1 + randomBelow(random, 2));
  return withRandomSettings(random, algorithm, {
    algorithm: algorithm.name,
    processes,
    ...(algorithm.topology === 'graph' && { edges: randomGraph(random, processes) }),
    events: [...starters.map((start) => ({ at: 0, start })), ...later],
    delay: randomBelow(random, 2),
    budget: 200,
  });
}

/** One in which the order often matters: with more starters, slow links, and someone down. */
export function randomRace(algorithm, seed, most = 4) {
  const scenario = randomScenario(algorithm, seed, { faults: 3, most });
  const random = seededRandom(derivedSeed(seed, 1));
  const { processes, events } = scenario;
  const some = (chance) => processes.slice(1).filter(() => random() < chance);
  const link = (to) => ({ from: pick(random, processes), to, delay: randomBelow(random, 4) });
  return {
    ...scenario,
    down: some(0.1),
    events: [...starting(some(0.4)), ...events],
    slowLinks: some(0.4).map(link),
    budget: pick(random, [14, 60, 60]),
    ...(random() < 0.15 && { horizon: 2 + randomBelow(random, 20) }),
    ...(random() < 0.15 && { network: { seed, jitter: 1, loss: 0.1, duplication: 0.1 } }),
  };
}

export const scenariosOf = (algorithm, options) =>
  fc.noShrink(fc.nat()).map((seed) => randomScenario(algorithm, seed, options));
