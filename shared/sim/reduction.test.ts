import { expect, test } from 'vitest';
import { algorithmNamed, ALGORITHMS } from '../algorithms';
import { Catalogue } from './catalogue';
import { check } from './check';
import { enoughChoices } from './reduction';
import { isCutOff, resultOf } from './result';
import { search } from './search';
import { randomRules } from './testing/any-rules';
import { randomRace } from './testing/any-scenario';
import { distinct, theOne, walkEveryOrder } from './testing/every-order';
import { starting, upTo, worstCase } from './testing/scenarios';

/** `SEARCH_TRIALS=100 npx vitest run reduction` tries a hundred times as many. */
const TRIALS = Number(process.env.SEARCH_TRIALS ?? 1);

const sortOf = ({ outcome, leader, cutOff }) => `${outcome} ${leader} ${cutOff}`;

function fewestMoves(ends) {
  const longestFirst = ends.toSorted((a, b) => b.moves - a.moves);
  return Object.fromEntries(longestFirst.map((end) => [sortOf(end), end.moves]));
}

/** Returns what the scenario was a test of, or nothing if it is too large to walk in full. */
function expectSameAsFullWalk(algorithm, scenario, seed) {
  const full = walkEveryOrder(algorithm, scenario, { most: 500 });
  if (!full) return [];
  const about = `seed ${seed}: ${JSON.stringify(scenario)}`;

  const choices = (world) => enoughChoices(world, new Catalogue(world));
  const reduced = walkEveryOrder(algorithm, scenario, { choices });
  const lastStates = ({ ends }) => distinct(ends.map(({ state }) => state));
  expect(lastStates(reduced), about).toEqual(lastStates(full));

  const { runs, agreed, complete } = search(algorithm, scenario, { maxStates: 100_000 });
  const found = runs.map(({ world }) => ({ ...resultOf(world), cutOff: isCutOff(world) }));
  expect(complete, about).toBe(true);
  expect(fewestMoves(found), about).toEqual(fewestMoves(full.ends));

  const endless = lastStates(full).includes('endless');
  const one = (tally) => (endless ? undefined : theOne(full.ends.map((end) => end[tally])));
  expect(agreed, about).toEqual({ total: one('total'), ticks: one('ticks'), clock: one('clock') });

  return [
    'compared',
    reduced.worlds < full.worlds && 'reduced',
    lastStates(full).length > 1 && 'order matters',
    !endless && agreed.total === undefined && 'total varies',
    !endless && agreed.ticks === undefined && 'ticks vary',
    ...found.map(({ outcome }) => outcome),
  ];
}

const countOf = (tested, what) => tested.filter((one) => one === what).length;

test.each(ALGORITHMS)(
  'in $name, with any faults and slow links, it finds all that a walk of every order finds',
  (algorithm) => {
    const tested = upTo(50 * TRIALS).flatMap((seed) =>
      expectSameAsFullWalk(algorithm, randomRace(algorithm, seed), seed),
    );
    expect(countOf(tested, 'compared')).toBeGreaterThan(25);
    expect(countOf(tested, 'reduced')).toBeGreaterThan(15);
  },
  10_000 * TRIALS,
);

test(
  'and so it does with rules drawn at random',
  () => {
    const tested = upTo(700 * TRIALS).flatMap((seed) => {
      const rules = randomRules(seed);
      const scenario = { ...randomRace(rules, seed, 3), budget: 14 };
      // Routine may go on for ever, and these rules have no pulse to end it.
      if (rules.rules.routine) scenario.horizon = 8;
      return expectSameAsFullWalk(rules, scenario, seed);
    });
    const sorts = ['reduced', 'order matters', 'total varies'];
    for (const sort of [...sorts, 'elected', 'endless', 'split', 'stalled', 'wrong-leader']) {
      expect(countOf(tested, sort), sort).toBeGreaterThan(5);
    }
    // These are rare. The lessons' tests have a split vote whose last tick varies.
    expect(tested).toContain('ticks vary');
  },
  30_000 * TRIALS,
);

test('at delay 1, Bully’s worst case needs one order only', () => {
  const found = check(algorithmNamed('bully'), { ...worstCase('bully', 17), delay: 1 });
  expect(found).toMatchObject({ outcomes: ['elected'], complete: true });
  expect(found.states).toBe(found.shortest.elected.length + 1);
});

test('at delay 0, its worst case of six is 40 states, where the full search has 35,066', () => {
  const found = check(algorithmNamed('bully'), worstCase('bully', 6));
  expect(found).toMatchObject({ outcomes: ['elected'], complete: true, states: 40 });
});

test('a one-way ring needs one order only, even at delay 0', () => {
  const processes = upTo(30).reverse();
  const scenario = { algorithm: 'ring-chang-roberts', processes, events: starting(...processes) };
  const found = check(algorithmNamed(scenario.algorithm), scenario);
  expect(found).toMatchObject({ outcomes: ['elected'], complete: true });
  expect(found.states).toBe(found.shortest.elected.length + 1);
});
