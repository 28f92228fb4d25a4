import { electing, highest } from '../../model/goal';
import { derivedSeed, pick, randomBelow, seededRandom } from '../../model/random';
import { addressesOf } from '../../model/topology';

const KINDS = ['a', 'b'];
const TIMERS = ['x', 'y'];

/**
 * Rules that make no sense: a seeded table of reactions. Most do little, so that many nearly
 * commute, and differ in just one thing: a leader, a timer, or the order of two messages.
 */
export function randomRules(seed) {
  const choose = seededRandom(seed);
  const topology = pick(choose, ['everyone', 'everyone', 'ring', 'two-way-ring']);
  const hasRoutine = choose() < 0.3;
  const [remembers, names, times] = [choose() * 0.6, choose() * 0.6, choose() * 0.5];

  function react(self, { mood }, input) {
    const what = [...KINDS, ...TIMERS].indexOf(input.message?.kind ?? input.timer);
    const random = seededRandom(derivedSeed(seed, self.id, mood, what, input.from ?? -1));
    const timer = () => ({ [pick(random, TIMERS)]: pick(random, [null, 1, 1, 2]) });
    const addresses = topology === 'ring' ? ['next'] : addressesOf(topology, self);
    const count = what < 0 ? 3 : pick(random, [0, 0, 0, 1, 1, 2]);
    const sends = Array.from({ length: count }, () => ({
      to: pick(random, addresses),
      kind: pick(random, KINDS),
    }));
    const isFollowed = input.type === 'message' && input.from === self.processes[mood];
    if (hasRoutine && isFollowed && random() < 0.7) {
      return { rule: 'routine', sends: [], memory: { mood }, timers: timer() };
    }
    if (hasRoutine && input.timer === 'y') return { rule: 'routine', sends, memory: { mood } };
    return {
      rule: 'move',
      sends,
      memory: { mood: random() < remembers ? randomBelow(random, 3) : mood },
      leader: random() < names ? pick(random, [...self.processes, null]) : undefined,
      timers: random() < times ? timer() : undefined,
    };
  }

  return {
    name: 'random',
    topology,
    kinds: KINDS.map((name) => ({ name })),
    settings: [],
    rules: { move: {}, ...(hasRoutine && { routine: { routine: true } }) },
    goal: electing(highest),
    init: ({ id }) => ({ memory: { mood: 0 }, leader: id }),
    react,
  };
}
