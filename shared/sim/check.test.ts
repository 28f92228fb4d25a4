import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { algorithmNamed } from '../algorithms';
import { moveRecords, replayRunFile } from '../referee/run';
import { check } from './check';
import { allOffered, isOver } from './inputs';
import { everyChoice } from './reduction';
import { outcomeOf } from './result';
import { RINGS, scenarios, starting, upTo, VARIANTS, worstCase } from './testing/scenarios';
import { applyMove, cloneWorld, createWorld, reactionTo } from './world';

const search = (scenario, options?) => check(algorithmNamed(scenario.algorithm), scenario, options);

const subsets = (ids) => ids.reduce((all, id) => all.flatMap((set) => [set, [...set, id]]), [[]]);

const permutations = (ids) =>
  ids.length === 0
    ? [[]]
    : ids.flatMap((id) =>
        permutations(ids.filter((other) => other !== id)).map((rest) => [id, ...rest]),
      );

/** Up to four processes, of which up to three are alive; on a ring, in every order too. */
function* faultlessScenarios(algorithm) {
  for (const size of upTo(4)) {
    const [first, ...rest] = upTo(size);
    const orders = RINGS.includes(algorithm) ? permutations(rest) : [rest];
    for (const processes of orders.map((order) => [first, ...order])) {
      for (const live of subsets(processes).filter(({ length }) => length <= 3)) {
        const down = processes.filter((id) => !live.includes(id));
        for (const starters of subsets(live).slice(1)) {
          const scenario = { algorithm, processes, down, events: starting(...starters) };
          yield { scenario, live, starters };
        }
      }
    }
  }
}

/** The runner-up leaves the live coordinator out, so nobody is left to answer it. */
function suspectsTheLiving({ scenario, live, starters }) {
  const [first, second] = live.toSorted((a, b) => b - a);
  const coordinatorLives = first === scenario.processes.length;
  return scenario.algorithm === 'bully-coulouris' && coordinatorLives && starters.includes(second);
}

function expectReplaysTo(outcome, scenario, steps) {
  const file = { format: 1, scenario, mode: 'guided', steps };
  const run = replayRunFile(algorithmNamed(scenario.algorithm), file);
  expect(outcomeOf(run.world)).toBe(outcome);
  expect(moveRecords(run).filter(({ verdict }) => verdict !== 'right')).toEqual([]);
}

/** Walks every order with no state keys, and notes the fewest moves to each outcome. */
function bruteForce(world, fewest = {}) {
  if (isOver(world)) {
    const outcome = outcomeOf(world);
    fewest[outcome] = Math.min(fewest[outcome] ?? Infinity, world.moves);
    return fewest;
  }
  for (const input of allOffered(world)) {
    const next = cloneWorld(world);
    applyMove(next, input, reactionTo(next, input));
    bruteForce(next, fewest);
  }
  return fewest;
}

describe('with no fault during the run', () => {
  test.each(VARIANTS)('%s elects the highest live id, whoever starts or is down', (name) => {
    const all = [...faultlessScenarios(name)];
    expect(all).toHaveLength(RINGS.includes(name) ? 344 : 75);
    for (const { scenario } of all.filter((entry) => !suspectsTheLiving(entry))) {
      expect(search(scenario), JSON.stringify(scenario)).toMatchObject({
        outcomes: ['elected'],
        complete: true,
      });
    }
  });

  test('the exception: bully-coulouris can split when it suspects a live coordinator', () => {
    const suspecting = [...faultlessScenarios('bully-coulouris')].filter(suspectsTheLiving);
    expect(suspecting.length).toBeGreaterThan(0);
    for (const { scenario } of suspecting) {
      const { outcomes, complete } = search(scenario);
      expect(complete).toBe(true);
      expect(['elected', 'split'], JSON.stringify(scenario)).toEqual(
        expect.arrayContaining(outcomes),
      );
      const alone = scenario.events.length === 1;
      if (alone) expect(outcomes, JSON.stringify(scenario)).toContain('split');
    }
  });

  test('a Bully that never says OK is found out', () => {
    const bully = algorithmNamed('bully');
    const react = (...args) => {
      const reaction = bully.react(...args);
      return { ...reaction, sends: reaction.sends.filter(({ kind }) => kind !== 'ok') };
    };
    expect(check({ ...bully, react }, worstCase('bully', 4)).outcomes).toContain('split');
  });
});

test('the recovery race can end either way, and the run to each replays', () => {
  const events = [...starting(3), { at: 2, recover: 4 }];
  const scenario = { ...worstCase('bully', 4), events, delay: 1 };
  const { outcomes, complete, shortest } = search(scenario);
  expect({ outcomes, complete }).toEqual({ outcomes: ['elected', 'split'], complete: true });
  for (const outcome of outcomes) expectReplaysTo(outcome, scenario, shortest[outcome]);
});

test('it finds the outcomes and the shortest runs that a walk of every order finds', () => {
  const seen = new Set();
  const property = fc.property(scenarios({ most: 3, budget: 9 }), (scenario) => {
    const fewest = bruteForce(createWorld(algorithmNamed(scenario.algorithm), scenario));
    const { outcomes, complete, shortest } = search(scenario);
    expect(complete).toBe(true);
    expect(outcomes).toEqual(Object.keys(fewest).sort());
    for (const outcome of outcomes) {
      expect(shortest[outcome]).toHaveLength(fewest[outcome]);
      expectReplaysTo(outcome, scenario, shortest[outcome]);
      seen.add(outcome);
    }
  });
  fc.assert(property, { seed: 5, numRuns: 600 });
  expect(seen).toEqual(new Set(['elected', 'endless', 'split', 'stalled', 'wrong-leader']));
});

test('a token that circles for ever is a few states, whatever the budget', () => {
  const events = [...starting(1), { at: 2, crash: 4 }];
  const found = search({ algorithm: 'ring', processes: [1, 4, 2, 3], delay: 1, events });
  expect(found).toMatchObject({ outcomes: ['endless'], complete: true });
  expect(found.states).toBeLessThan(10);
});

test('states that differ in their tick stay apart for an algorithm that reads its clock', () => {
  const ring = algorithmNamed('ring');
  const react = (self, memory, input) =>
    input.localTime < 20 ? ring.react(self, memory, input) : { rule: 'start', sends: [], memory };
  const events = [...starting(1), { at: 2, crash: 4 }];
  const scenario = { algorithm: 'ring', processes: [1, 4, 2, 3], delay: 1, events };
  expect(check({ ...ring, react }, scenario).outcomes).toEqual(['stalled']);
});

test('out of budget, it says so, and lists only outcomes that it has a run to', () => {
  const scenario = worstCase('bully', 6);
  const found = search(scenario, { maxStates: 20 });
  expect(found).toMatchObject({ outcomes: ['elected'], complete: false });
  expect(found.states).toBeLessThanOrEqual(20);
  expectReplaysTo('elected', scenario, found.shortest.elected);
});

test('a run too long to sample is left out, not called unfinished', () => {
  const found = search(worstCase('bully', 330), { maxStates: 1 });
  expect(found).toMatchObject({ outcomes: [], complete: false });
});

test('progress is reported as the search grows', () => {
  const progress = [];
  const onProgress = (states) => progress.push(states);
  const found = search(worstCase('bully', 6), {
    choices: everyChoice,
    maxStates: 15_000,
    onProgress,
  });
  expect(progress.slice(0, 3)).toEqual([1_000, 2_000, 3_000]);
  expect(progress).toHaveLength(Math.floor(found.states / 1_000));
});
