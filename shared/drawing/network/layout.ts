import { allSides } from '../../model/fault';
import type { ProcessId } from '../../model/message';
import type { Edge, Topology } from '../../model/topology';
import { isRing } from '../../model/topology';
import type { Scene } from '../../sim/scene';
import type { Box, Point, Size } from '../geometry';
import { clamp, distance } from '../geometry';
import { SMALL_TEXT, widthOf } from '../markup';
import { Oval } from './oval';

/** All that decides where the processes stand. It seldom changes during a run. */
export interface Shape extends Pick<Scene, 'edges' | 'sides' | 'clusters'> {
  topology: Topology;
  ids: ProcessId[];
  /** Leaves room for words beside every process. */
  captioned: boolean;
}

/** Processes that are drawn together: all of them, a side of a partition, or a cluster. */
export interface Island {
  ids: ProcessId[];
  oval: Oval;
}

export interface Place extends Point {
  island: Island;
}

export interface Layout {
  /** Larger than was asked for if the processes would not fit: the picture then shrinks. */
  size: Size;
  radius: number;
  islands: Island[];
  places: Map<ProcessId, Place>;
  /** Where a partition's cuts run, as x. */
  cuts: number[];
}

export type GraphLayout = (ids: ProcessId[], edges: Edge[], box: Box) => Point[];

/** At a larger table, only the acting process has a caption. */
export const MOST_CAPTIONED = 8;

const LARGEST_RADIUS = 30;
const CAPTION_ROOM = 24;

export function shapeOf(topology: Topology, { nodes, edges, sides, clusters }: Scene): Shape {
  const ids = nodes.map(({ id }) => id);
  const captioned = ids.length <= MOST_CAPTIONED && nodes.some((node) => node.states ?? node.name);
  return { ids, topology, edges, sides, clusters, captioned };
}

/** Each in the order of the processes. Those whom no list names form one more. */
function groupsOf(ids: ProcessId[], lists: ProcessId[][] = []): ProcessId[][] {
  return allSides(
    lists.map((list) => ids.filter((id) => list.includes(id))),
    ids,
  );
}

/** Side by side, and wider for a larger group. */
function columnsFor(groups: ProcessId[][], { width, height }: Size): Box[] {
  const weights = groups.map(({ length }) => (length <= 2 ? 1.1 : Math.sqrt(length)));
  const unit = width / weights.reduce((sum, weight) => sum + weight);
  let right = 0;
  return weights.map((weight) => {
    right += weight * unit;
    return { x: right - (weight * unit) / 2, y: height / 2, width: weight * unit, height };
  });
}

/** The cells are as square as they can be, with a short last row centred. */
function cellsFor({ length }: ProcessId[][], size: Size): Box[] {
  const rows = clamp(Math.round(Math.sqrt((length * size.height) / size.width)), 1, length);
  const columns = Math.ceil(length / rows);
  const [width, height] = [size.width / columns, size.height / Math.ceil(length / columns)];
  return Array.from({ length }, (_cell, index) => {
    const row = Math.floor(index / columns);
    const indent = Math.max(0, (row + 1) * columns - length) / 2;
    return {
      x: ((index % columns) + indent + 0.5) * width,
      y: (row + 0.5) * height,
      width,
      height,
    };
  });
}

/** The part of a cell that the processes' centres may take. */
function innerBox(cell: Box, count: number, radius: number, shape: Shape): Box {
  const shore = shape.sides ? 10 : shape.clusters ? 19 : 0;
  const caption = shape.captioned ? CAPTION_ROOM : 4;
  const crown = Math.max(radius * 0.75, caption);
  const width = Math.max(1, cell.width - 2 * (radius * 1.35 + shore));
  const height = Math.max(1, cell.height - 2 * (radius * 1.1 + shore / 2) - crown - caption);
  const flattest = count === 1 ? 0 : count > MOST_CAPTIONED ? 2.4 : shore > 0 ? 1.3 : 1.7;
  return {
    x: cell.x,
    y: cell.y + (crown - caption) / 2,
    width: Math.min(width, height * flattest),
    height: count === 2 ? Math.min(height, 220) : Math.min(height, width * flattest),
  };
}

function arrange(shape: Shape, size: Size, radius: number, graph?: GraphLayout): Layout {
  const groups = groupsOf(shape.ids, shape.sides ?? shape.clusters);
  const cells = (shape.sides ? columnsFor : cellsFor)(groups, size);
  const places = new Map<ProcessId, Place>();
  const islands = groups.map((ids, index) => {
    const box = innerBox(cells[index] as Box, ids.length, radius, shape);
    const island = { ids, oval: new Oval(box, ids.length === 2 && box.width > box.height) };
    const points = shape.edges && ids.length > 2 ? graph?.(ids, shape.edges, box) : undefined;
    ids.forEach((id, at) =>
      places.set(id, { ...(points?.[at] ?? island.oval.at(at / ids.length)), island }),
    );
    return island;
  });
  const cuts = shape.sides ? cells.slice(1).map(({ x, width }) => x - width / 2) : [];
  return { size, radius, islands, places, cuts };
}

function leastSpacing({ places }: Layout): number {
  const points = [...places.values()];
  let least = Infinity;
  points.forEach((point, index) => {
    for (const other of points.slice(0, index)) least = Math.min(least, distance(point, other));
  });
  return least;
}

/** Fills the size with processes as large as their spacing allows. Only a graph needs `graph`. */
export function layOut(shape: Shape, size: Size, graph?: GraphLayout): Layout {
  const smallest = Math.max(12, widthOf(`${Math.max(...shape.ids)}`, SMALL_TEXT) / 2 + 4);
  const tight = arrange(shape, size, smallest, graph);
  const spacing = leastSpacing(tight);
  const lack = (2 * smallest + 2) / spacing;
  if (lack > 1) {
    const zoom = Math.min(lack, Math.max(2, shape.ids.length / 8));
    return arrange(
      shape,
      { width: size.width * zoom, height: size.height * zoom },
      smallest,
      graph,
    );
  }
  // Where messages pass only between neighbours, they need the room.
  const share = isRing(shape.topology) || shape.edges ? 0.24 : 0.27;
  const largest = Math.min(LARGEST_RADIUS, size.height / 10, size.width / 13);
  const radius = Math.min(spacing * share, largest);
  return radius > smallest ? arrange(shape, size, radius, graph) : tight;
}
