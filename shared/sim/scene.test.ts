import { expect, test } from 'vitest';
import { sceneOf } from './scene';
import { nextInput, randomOrder } from './simulate';
import { answer, worldOf } from './testing/by-hand';
import { starting, upTo, worstCase } from './testing/scenarios';
import { applyMove, reactionTo } from './world';

const arrowsOf = (scene) => scene.arrows.map(({ to, status }) => `${to} ${status}`);

test('shows what waits, what is in flight and what was just lost', () => {
  const world = worldOf({ ...worstCase('bully', 4), slowLinks: [{ from: 1, to: 3, delay: 1 }] });
  const scene = sceneOf(world, answer(world, 'P1 start').envelopes, true);
  expect(arrowsOf(scene)).toEqual(['2 waiting', '3 in-flight', '4 lost']);
  expect(scene.nodes[0]).toMatchObject({ down: false, leader: 4, states: ['asking'] });
  expect(scene.nodes[3].down).toBe(true);
});

test('unrevealed, neither the nodes nor the arrows tell who is down', () => {
  const world = worldOf(worstCase('bully', 3));
  const scene = sceneOf(world, answer(world, 'P1 start').envelopes, false);
  expect(arrowsOf(scene)).toEqual(['2 waiting', '3 waiting']);
  expect(scene.nodes[2]).toEqual({ id: 3, thinking: false });

  const ring = worldOf({ algorithm: 'ring', processes: upTo(3), down: [2], events: starting(1) });
  expect(arrowsOf(sceneOf(ring, answer(ring, 'P1 start').envelopes, false))).toEqual(['2 waiting']);
});

function* flood(scenario) {
  const world = worldOf({ ...worstCase('bully-restart', 30), ...scenario });
  const order = randomOrder(1);
  for (let input = nextInput(world, order); input; input = nextInput(world, order)) {
    applyMove(world, input, reactionTo(world, input));
    yield world;
  }
}

const queuesOf = (world) => [
  ...world.inFlight.values(),
  ...world.processes.map(({ inbox }) => inbox),
];

test('of a flood it shows exactly the 60 messages sent last', () => {
  const slowLinks = upTo(29).map((to) => ({ from: 2, to: to + 1, delay: to % 4 }));
  for (const world of flood({ slowLinks, budget: 400 })) {
    if (world.moves % 10 > 0) continue;
    const serials = queuesOf(world).flatMap((queue) => queue.map(({ serial }) => serial));
    expect(sceneOf(world, [], true).arrows.map(({ serial }) => serial)).toEqual(
      serials.sort((a, b) => a - b).slice(-60),
    );
  }
});

test('and it looks at no more than the ends of the queues', () => {
  const world = [...flood({ delay: 1, budget: 4000 })].at(-1);
  const looked = new Set();
  const watch = { get: (envelope, key) => looked.add(envelope) && envelope[key] };
  let all = 0;
  for (const queue of queuesOf(world)) {
    all += queue.length;
    queue.forEach((envelope, index) => (queue[index] = new Proxy(envelope, watch)));
  }
  expect(sceneOf(world, [], true).arrows).toHaveLength(60);
  expect(all).toBeGreaterThan(20_000);
  expect(looked.size).toBeLessThan(2_000);
});
