import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { allOffered } from './inputs';
import { outcomeOf, resultOf } from './result';
import { nextInput, playOut, randomOrder } from './simulate';
import { processOf } from './state';
import { answer, offered, playInDefaultOrder, worldOf } from './testing/by-hand';
import { scenarios, starting, worstCase } from './testing/scenarios';
import { applyFault, applyMove, cloneWorld, reactionTo } from './world';

const three = { processes: [1, 2, 3] };
const to = (receiver, ...kinds) => kinds.map((kind) => ({ to: receiver, kind }));

describe('what is offered', () => {
  test('a process’s own inputs come before its messages, oldest first', () => {
    const events = [...starting(1), { at: 0, recover: 2 }, ...starting(2)];
    const world = worldOf({ ...three, down: [2, 3], events });
    answer(world, 'P1 start');
    expect(offered(world)).toEqual(['P2 recover']);
    answer(world, 'P2 recover');
    expect(offered(world)).toEqual(['P2 start']);
    answer(world, 'P2 start');
    expect(offered(world)).toEqual(['P2 election from 1']);
  });

  test('each link is first-in first-out, and the order between links is free', () => {
    const world = worldOf({ ...three, events: starting(1, 2) });
    answer(world, 'P1 start', to(3, 'ok', 'election'));
    answer(world, 'P2 start', to(3, 'election'));
    expect(offered(world)).toEqual(['P3 ok from 1', 'P3 election from 2']);
    answer(world, 'P3 ok from 1');
    expect(offered(world)).toEqual(['P3 election from 1', 'P3 election from 2']);
  });

  test('the default order takes starts first, then the oldest, and timers as processes are listed', () => {
    const events = [...starting(1), { at: 1, start: 2 }];
    const world = worldOf({ processes: [3, 2, 1, 4], down: [4], events, delay: 1 });
    expect(playInDefaultOrder(world).slice(0, 4)).toEqual([
      '0: P1 start',
      '1: P2 start',
      '1: P3 election from 1',
      '1: P2 election from 1',
    ]);
    const deaf = worldOf({ processes: [2, 1, 3], down: [3], events: starting(1, 2), delay: 9 });
    expect(playInDefaultOrder(deaf).slice(2, 4)).toEqual(['2: P2 timeout', '2: P1 timeout']);
  });

  test('an offered input is never withdrawn by another process’s move', () => {
    const property = fc.property(scenarios(), fc.nat(), (scenario, seed) => {
      const [world, order] = [worldOf(scenario), randomOrder(seed)];
      for (let input = nextInput(world, order); input; input = nextInput(world, order)) {
        const others = allOffered(world).filter((other) => other.process !== input.process);
        applyMove(world, input, reactionTo(world, input));
        const now = allOffered(world);
        expect(others.filter((other) => !now.includes(other))).toEqual([]);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 150 });
  });

  test('random orders reach every order of three starts', () => {
    const orders = new Set();
    for (let seed = 0; seed < 60; seed += 1) {
      const world = worldOf({ ...three, events: starting(1, 2, 3), delay: 1, budget: 3 });
      const [order, played] = [randomOrder(seed), []];
      playOut(world, () => played[played.push(order(world)) - 1]);
      orders.add(played.map(({ process }) => process).join());
    }
    expect(orders.size).toBe(6);
  });
});

describe('the clock', () => {
  test('stands still while an input waits, and otherwise jumps', () => {
    const world = worldOf({ ...three, down: [3], events: [{ at: 500, start: 1 }] });
    expect(playInDefaultOrder(world)).toEqual([
      '500: P1 start',
      '500: P2 election from 1',
      '500: P1 ok from 2',
      '502: P2 timeout',
      '502: P1 coordinator from 2',
    ]);
  });

  test('an OK that arrives in the tick of the timeout is in time, and a tick later is not', () => {
    const scenario = { ...worstCase('bully', 3), delay: 1 };
    expect(playInDefaultOrder(worldOf(scenario))).not.toContain('2: P1 timeout');
    const slowLinks = [{ from: 2, to: 1, delay: 2 }];
    expect(playInDefaultOrder(worldOf({ ...scenario, slowLinks }))).toContain('2: P1 timeout');
  });

  test('timers that are due ring together, so a claim can’t silence the other', () => {
    const world = worldOf({ ...three, down: [3], events: starting(1, 2) });
    answer(world, 'P1 start', []);
    answer(world, 'P2 start');
    answer(world, 'P2 timeout');
    expect(offered(world)).toEqual(['P1 timeout']);
  });

  test('events sort by tick, and within a tick stay as written', () => {
    const [crash, recover] = [
      { at: 3, crash: 1 },
      { at: 3, recover: 1 },
    ];
    const later = { at: 4, start: 2 };
    expect(offered(worldOf({ ...three, events: [later, crash, recover] }))).toEqual(['P1 recover']);
    expect(offered(worldOf({ ...three, events: [later, recover, crash] }))).toEqual(['P2 start']);
  });

  test.each([
    ['recover', [2, 3], 1],
    ['crash', [3], 0],
  ])('a %s comes before the arrivals of its tick', (type, down, received) => {
    const events = [...starting(1), { at: 1, [type]: 2 }];
    const world = worldOf({ ...three, down, events, delay: 1 });
    answer(world, 'P1 start');
    expect(processOf(world, 2).inbox).toHaveLength(received);
  });

  test('`ticks` is the tick of the last move, whatever is pending after it', () => {
    const events = [...starting(1), { at: 90, crash: 1 }];
    expect(resultOf(playOut(worldOf({ ...worstCase('bully', 3), events }))).ticks).toBe(2);
  });
});

describe('faults', () => {
  test('a crash empties the inbox and cancels the timer, but what was sent travels on', () => {
    const world = worldOf({ ...three, down: [3], events: starting(1, 2) });
    answer(world, 'P1 start');
    applyFault(world, { crash: 1 });
    answer(world, 'P2 start');
    expect(offered(world)).toEqual(['P2 election from 1']);
    applyFault(world, { crash: 2 });
    expect([world.waiting, world.timers, world.now]).toEqual([0, [], 0]);
    expect(resultOf(world)).toMatchObject({ outcome: 'stalled', total: 3, receivedBy: { 2: 0 } });
  });

  test('a recovered process has fresh memory and names no leader', () => {
    const world = playOut(worldOf(worstCase('bully', 3)));
    applyFault(world, { crash: 1 });
    applyFault(world, { recover: 1 });
    const fresh = { phase: 'idle', coordinator: 3 };
    expect(processOf(world, 1)).toMatchObject({ leader: null, memory: fresh });
    expect(offered(world)).toEqual(['P1 recover']);
  });

  test.each([{ start: 3 }, { crash: 3 }, { recover: 1 }])('%j does nothing here', (fault) => {
    const world = playOut(worldOf(worstCase('bully', 3)));
    const before = cloneWorld(world);
    applyFault(world, fault);
    expect(world.processes).toEqual(before.processes);
  });

  test('a link made fast again never lets a message overtake', () => {
    const slowLinks = [{ from: 1, to: 2, delay: 5 }];
    const world = worldOf({ ...three, events: starting(1, 1), slowLinks });
    answer(world, 'P1 start', to(2, 'ok'));
    applyFault(world, { slow: { from: 1, to: 2, delay: 0 } });
    const { envelopes } = answer(world, 'P1 start', [...to(2, 'election'), ...to(3, 'election')]);
    expect(envelopes.map(({ arrivesAt }) => arrivesAt)).toEqual([5, 0]);
  });

  test('nor does one made faster than the scenario’s own delay', () => {
    const world = worldOf({ ...three, events: starting(1, 1), delay: 4 });
    answer(world, 'P1 start', to(2, 'ok'));
    applyFault(world, { slow: { from: 1, to: 2, delay: 1 } });
    expect(answer(world, 'P1 start', to(2, 'election')).envelopes[0].arrivesAt).toBe(4);
  });
});

describe('a ring', () => {
  const ring = { algorithm: 'ring', processes: [7, 2, 9, 4], events: starting(7) };

  test.each([
    ['next', [], 2],
    ['next', [2, 9], 4],
    ['previous', [], 4],
    ['previous', [4], 9],
    ['next', [2, 9, 4], 7],
  ])('hands a message for %s, with %j down, to P%i', (side, down, receiver) => {
    const world = worldOf({ ...ring, down });
    answer(world, 'P7 start', [{ to: side, kind: 'election', id: 7 }]);
    expect(offered(world)).toEqual([`P${receiver} election from 7`]);
  });

  test('takes the link to whoever is up at sending, and loses the token if that one dies', () => {
    const events = [...starting(7), { at: 2, crash: 9 }];
    const slowLinks = [{ from: 7, to: 9, delay: 3 }];
    const result = resultOf(playOut(worldOf({ ...ring, down: [2], events, slowLinks })));
    expect(result).toMatchObject({ outcome: 'stalled', total: 1, moves: 1 });
  });
});

test.each([
  ['endless', null, { ...worstCase('bully', 3), budget: 4 }],
  ['elected', 2, { ...worstCase('bully', 3), budget: 5 }],
  ['elected', 3, three],
  ['wrong-leader', 3, { ...three, down: [3] }],
  ['stalled', null, { ...three, algorithm: 'ring' }],
  ['stalled', null, { ...three, down: [1, 2, 3] }],
  ['split', null, { ...three, algorithm: 'bully-coulouris', events: starting(2) }],
  ['elected', 10, { algorithm: 'ring', processes: [9, 10, 0], events: starting(0) }],
  ['elected', 0, { processes: [0], events: starting(0) }],
])('the outcome is %s, with leader %s, for %j', (outcome, leader, scenario) => {
  expect(resultOf(playOut(worldOf(scenario)))).toMatchObject({ outcome, leader });
});

test('a run is unfinished while inputs wait, and its budget is 1000 + 4N²', () => {
  const world = worldOf(worstCase('bully', 5));
  expect([outcomeOf(world), world.budget]).toEqual(['unfinished', 1100]);
});

test('a clone plays on like its original, and leaves it alone', () => {
  const property = fc.property(scenarios(), fc.nat(10), (scenario, moves) => {
    const world = worldOf(scenario);
    playOut(world, () => (world.moves < moves ? nextInput(world) : undefined));
    const clone = playOut(cloneWorld(world));
    expect(resultOf(playOut(world))).toEqual(resultOf(clone));
  });
  fc.assert(property, { seed: 2, numRuns: 100 });
});
