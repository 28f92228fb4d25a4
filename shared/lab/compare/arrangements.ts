import { randomGraph, shapedGraph } from '../../model/graph-shapes';
import type { ProcessId } from '../../model/message';
import type { Random } from '../../model/random';
import { randomBelow, shuffled } from '../../model/random';
import type { Scenario } from '../../model/scenario';
import { idsUpTo } from '../../model/scenario';
import type { Edge } from '../../model/topology';

export interface Arrangement extends Omit<Scenario, 'algorithm' | 'events'> {
  starters: ProcessId[];
}

export interface Arrangements {
  best(size: number): Arrangement;
  worst(size: number): Arrangement;
  random(size: number, random: Random): Arrangement;
}

function noticedBy(size: number, starter: ProcessId): Arrangement {
  return { processes: idsUpTo(size), starters: [starter], down: [size] };
}

function startedByFirst(processes: ProcessId[]): Arrangement {
  return { processes, starters: processes.slice(0, 1) };
}

function startedByAll(processes: ProcessId[]): Arrangement {
  return { processes, starters: processes };
}

export const highestDown: Arrangements = {
  best: (size) => noticedBy(size, size - 1),
  worst: (size) => noticedBy(size, 1),
  random: (size, random) => noticedBy(size, 1 + randomBelow(random, size - 1)),
};

export const oneStarter: Arrangements = {
  best: (size) => startedByFirst(idsUpTo(size).reverse()),
  worst: (size) => startedByFirst(idsUpTo(size)),
  random: (size, random) => startedByFirst(shuffled(random, idsUpTo(size))),
};

export const everyoneStarts: Arrangements = {
  best: (size) => startedByAll(idsUpTo(size)),
  worst: (size) => startedByAll(idsUpTo(size).reverse()),
  random: (size, random) => startedByAll(shuffled(random, idsUpTo(size))),
};

/** The highest id first, the next opposite it, the next two halfway between those, and so on. */
function evenlySpread(size: number): ProcessId[] {
  const mirrored = (place: number): number =>
    [...place.toString(2)].reverse().reduce((sum, bit, index) => sum + Number(bit) / 2 ** index, 0);
  const places = idsUpTo(size).map((id) => id - 1);
  const strongestFirst = [...places].sort((a, b) => mirrored(a) - mirrored(b));
  return places.map((place) => size - strongestFirst.indexOf(place));
}

export const everyoneProbes: Arrangements = {
  ...everyoneStarts,
  worst: (size) => startedByAll(evenlySpread(size)),
};

function onGraph(size: number, edgesOf: (ids: ProcessId[]) => Edge[]): Arrangement {
  return { ...startedByFirst(idsUpTo(size)), edges: edgesOf(idsUpTo(size)) };
}

export const oneWave: Arrangements = {
  best: (size) => onGraph(size, (ids) => shapedGraph('star', ids)),
  worst: (size) => onGraph(size, (ids) => shapedGraph('complete', ids)),
  random: (size, random) => onGraph(size, (ids) => randomGraph(random, ids)),
};

/** The first process has timeouts of its own, and the others share theirs. */
function timedOut(size: number, first: number[], others: number[]): Arrangement {
  const processes = idsUpTo(size);
  const election = Object.fromEntries(processes.map((id) => [id, id === 1 ? first : others]));
  return { processes, starters: [], timeouts: { election } };
}

export const timersStart: Arrangements = {
  best: (size) => timedOut(size, [7], [14]),
  worst: (size) => timedOut(size, [7], [7, 14, 14]),
  random: (size, random) => ({
    processes: idsUpTo(size),
    starters: [],
    network: { seed: randomBelow(random, 2 ** 31) },
  }),
};
