import fc from 'fast-check';
import { expect, test } from 'vitest';
import { algorithmNamed, FAMILIES } from '../algorithms';
import { check } from './check';
import { everyChoice } from './reduction';
import { resultOf } from './result';
import { search } from './search';
import { scenariosOf } from './testing/any-scenario';
import { scenarios, starting, upTo, worstCase } from './testing/scenarios';

/** With more starters, and half of them at delay 0, so that the order often matters. */
const races = (budget) =>
  fc
    .tuple(scenarios({ most: 4, budget }), fc.nat(2), fc.boolean())
    .map(([scenario, more, instant]) => ({
      ...scenario,
      delay: instant ? 0 : scenario.delay,
      events: [...starting(...scenario.processes.slice(1, 1 + more)), ...scenario.events],
    }));

const lengths = ({ shortest }) =>
  Object.fromEntries(Object.entries(shortest).map(([outcome, moves]) => [outcome, moves.length]));

test.each([
  ['a budget that cuts runs short', 12],
  ['a budget that only a cycle spends', 150],
])('it finds the outcomes and shortest runs of the full search, with %s', (_name, budget) => {
  const seen = new Set();
  let [compared, fullStates, reducedStates] = [0, 0, 0];
  const property = fc.property(races(budget), (scenario) => {
    const algorithm = algorithmNamed(scenario.algorithm);
    const full = check(algorithm, scenario, { choices: everyChoice, maxStates: 1_500 });
    if (!full.complete) return;
    const reduced = check(algorithm, scenario);
    expect(reduced.complete).toBe(true);
    expect(lengths(reduced)).toEqual(lengths(full));
    for (const outcome of full.outcomes) seen.add(outcome);
    compared += 1;
    fullStates += full.states;
    reducedStates += reduced.states;
  });
  fc.assert(property, { seed: 17, numRuns: 250 });
  expect(seen).toEqual(new Set(['elected', 'endless', 'split', 'stalled', 'wrong-leader']));
  expect(compared).toBeGreaterThan(220);
  expect(reducedStates).toBeLessThan(fullStates * 0.8);
});

test.each(FAMILIES.map(({ variants }) => variants[0].name))(
  'in %s, with any faults, it reaches every last state that the full search reaches',
  (name) => {
    const algorithm = algorithmNamed(name);
    const tally = ({ total, processes }) =>
      JSON.stringify([total, processes.map(({ memory, leader }) => [memory, leader])]);
    const endings = ({ runs }) =>
      runs
        .map(({ world }) => (world.waiting > 0 ? 'endless' : `${world.moves} ${tally(world)}`))
        .sort();
    let [compared, reduced] = [0, 0];
    const property = fc.property(scenariosOf(algorithm, { most: 4, faults: 3 }), (scenario) => {
      const full = search(algorithm, scenario, { tally, choices: everyChoice, maxStates: 400 });
      if (!full.complete) return;
      const found = search(algorithm, scenario, { tally, maxStates: 400 });
      expect(endings(found)).toEqual(endings(full));
      compared += 1;
      if (found.states < full.states) reduced += 1;
    });
    fc.assert(property, { seed: 19, numRuns: 60 });
    expect(compared).toBeGreaterThan(30);
    expect(reduced).toBeGreaterThan(10);
  },
);

test('it finds every count of messages and ticks that the full search finds', () => {
  const tally = (world) => `${world.total} ${world.lastMoveAt}`;
  const counts = ({ runs }) =>
    runs
      .map(({ world }) => resultOf(world))
      .filter(({ outcome }) => outcome !== 'endless')
      .map(({ outcome, leader, total, ticks }) => `${outcome} ${leader} ${total} ${ticks}`)
      .sort();
  let orderMattered = 0;
  const property = fc.property(races(40), (scenario) => {
    const algorithm = algorithmNamed(scenario.algorithm);
    const options = { tally, maxStates: 1_000 };
    const full = search(algorithm, scenario, { ...options, choices: everyChoice });
    if (!full.complete) return;
    expect(counts(search(algorithm, scenario, options))).toEqual(counts(full));
    if (counts(full).length > 1) orderMattered += 1;
  });
  fc.assert(property, { seed: 18, numRuns: 500 });
  expect(orderMattered).toBeGreaterThan(10);
});

test('Bully’s worst case of twelve processes, at delay 1, is a few thousand states', () => {
  const found = check(algorithmNamed('bully'), { ...worstCase('bully', 12), delay: 1 });
  expect(found).toMatchObject({ outcomes: ['elected'], complete: true });
  expect(found.states).toBeLessThan(3_500);
});

test('at delay 0, its worst case of six is 254 states, where the full search has 35,066', () => {
  const found = check(algorithmNamed('bully'), worstCase('bully', 6));
  expect(found).toMatchObject({ outcomes: ['elected'], complete: true, states: 254 });
});

test('a one-way ring needs one order only, even at delay 0', () => {
  const processes = upTo(30).reverse();
  const scenario = { algorithm: 'ring-chang-roberts', processes, events: starting(...processes) };
  const found = check(algorithmNamed(scenario.algorithm), scenario);
  expect(found).toMatchObject({ outcomes: ['elected'], complete: true });
  expect(found.states).toBe(found.shortest.elected.length + 1);
});
