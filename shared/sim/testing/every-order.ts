import { allOffered, isOver } from '../inputs';
import { isCutOff, resultOf } from '../result';
import { applyMove, cloneWorld, createWorld, reactionTo } from '../world';

const letters = (envelopes) =>
  envelopes
    .toSorted((a, b) => a.process - b.process || a.from - b.from)
    .map(({ from, process, message, noise }) => [from, process, message, noise]);

/** The whole of a world, counters included, but for serials and the order between links. */
function spell(world) {
  const { now, moves, total, lastMoveAt, nextEvent, losses } = world;
  return JSON.stringify([
    [now, moves, total, lastMoveAt, nextEvent, losses.toSorted()],
    [...world.links].sort(([a], [b]) => a - b),
    [...world.inFlight].sort(([a], [b]) => a - b).map(([tick, sent]) => [tick, letters(sent)]),
    world.processes.map(({ id, memory, leader, own, inbox }) => [
      [memory, leader, own.map(({ type, timer }) => [type, timer]), letters(inbox)],
      world.timers
        .filter(({ process }) => process === id)
        .map(({ timer, dueAt }) => [timer, dueAt]),
    ]),
  ]);
}

/**
 * What the search is held to, and shares no code with: the end of every run, found by making every
 * move from every world. Undefined if there are more worlds than `most`.
 */
export function walkEveryOrder(algorithm, scenario, { most = 1_000, choices = allOffered } = {}) {
  const worlds = new Map([['', createWorld(algorithm, scenario)]]);
  const ends = [];
  for (const [key, world] of worlds) {
    if (worlds.size > most) return undefined;
    if (isOver(world)) {
      const state = world.waiting > 0 ? 'endless' : spell(world);
      ends.push({ ...resultOf(world), clock: world.now, cutOff: isCutOff(world), state });
    }
    for (const input of isOver(world) ? [] : choices(world)) {
      const next = cloneWorld(world);
      applyMove(next, input, reactionTo(next, input));
      worlds.set(spell(next), next);
    }
    worlds.set(key, undefined);
  }
  return { ends, worlds: worlds.size };
}

export const distinct = (values) => [...new Set(values)].sort();

/** The value that all of them have, if they agree. */
export const theOne = (values) => (new Set(values).size === 1 ? values[0] : undefined);
