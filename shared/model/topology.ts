import type { Address, ProcessId } from './message';

/**
 * Who can send to whom. On a `ring` the rules only ever send clockwise; on a `graph` the
 * scenario's `edges` say who are neighbours.
 */
export type Topology = 'everyone' | 'ring' | 'two-way-ring' | 'graph';

export type Edge = [ProcessId, ProcessId];

interface Layout {
  processes: readonly ProcessId[];
  edges?: readonly Edge[];
}

/** There a message goes to a side, and nobody knows who sits on it. */
export function isRing(topology: Topology): boolean {
  return topology === 'ring' || topology === 'two-way-ring';
}

/** Each process's neighbours along the edges, in the order of `processes`. */
export function neighboursIn({ processes, edges = [] }: Layout): Map<ProcessId, ProcessId[]> {
  const adjacent = new Map(processes.map((id): [ProcessId, ProcessId[]] => [id, []]));
  for (const [a, b] of edges) {
    adjacent.get(a)?.push(b);
    adjacent.get(b)?.push(a);
  }
  const ordered = new Map(processes.map((id): [ProcessId, ProcessId[]] => [id, []]));
  for (const [id, others] of adjacent) for (const other of others) ordered.get(other)?.push(id);
  return ordered;
}

/** The processes to which no path of edges leads from the first. */
export function unreachableIn(layout: Layout): ProcessId[] {
  const neighbours = neighboursIn(layout);
  const reached = new Set(layout.processes.slice(0, 1));
  for (const id of reached) for (const next of neighbours.get(id) ?? []) reached.add(next);
  return layout.processes.filter((id) => !reached.has(id));
}

interface Place {
  id: ProcessId;
  processes: readonly ProcessId[];
  neighbours: readonly ProcessId[];
}

/** Where a process can send a message, rightly or wrongly. */
export function addressesOf(topology: Topology, { id, processes, neighbours }: Place): Address[] {
  if (isRing(topology)) return ['previous', 'next'];
  return topology === 'graph' ? [...neighbours] : processes.filter((other) => other !== id);
}

/** The ids that a process knows before it has read any message. */
export function idsKnownAtBirth(topology: Topology, place: Place): readonly ProcessId[] {
  return topology === 'everyone' ? place.processes : [place.id, ...place.neighbours];
}
