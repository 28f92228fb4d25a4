import { forceCollide, forceLink, forceSimulation } from 'd3-force';
import type { ProcessId } from '../../model/message';
import type { Edge } from '../../model/topology';
import { neighboursIn } from '../../model/topology';
import type { Box, Point } from '../geometry';
import { clamp, distance } from '../geometry';
import type { GraphLayout } from './layout';

interface Spring {
  source: number;
  target: number;
  hops: number;
}

const HOP = 100;
/** The work to spend, in springs relaxed once. It buys several starts for a small graph. */
const EFFORT = 120_000;
const TICKS = 100;

function hopsFrom(
  start: ProcessId,
  neighbours: Map<ProcessId, ProcessId[]>,
): Map<ProcessId, number> {
  const hops = new Map([[start, 0]]);
  for (const [id, count] of hops) {
    for (const next of neighbours.get(id) ?? []) if (!hops.has(next)) hops.set(next, count + 1);
  }
  return hops;
}

/** A spring between every two processes, as long as the path between them, untangles a graph. */
function springsOf(ids: ProcessId[], edges: Edge[]): Spring[] {
  const neighbours = neighboursIn({ processes: [...new Set(edges.flat())], edges });
  return ids.flatMap((id, source) => {
    const hops = hopsFrom(id, neighbours);
    const unreachable = Math.max(...hops.values()) + 1;
    return ids
      .slice(0, source)
      .map((other, target) => ({ source, target, hops: hops.get(other) ?? unreachable }));
  });
}

/** Each `stride` starts the processes in another order round a circle. */
function relax(count: number, springs: Spring[], stride: number): Point[] {
  const points = Array.from({ length: count }, (_point, index) => {
    const angle = (2 * Math.PI * index * stride) / (count + 0.5);
    return { x: HOP * Math.sin(angle), y: -HOP * Math.cos(angle) };
  });
  const pull = forceLink<Point, Spring>(springs.map((spring) => ({ ...spring })))
    .distance(({ hops }) => hops * HOP)
    .strength(({ hops }) => 1 / hops ** 2);
  forceSimulation(points).stop().velocityDecay(0.8).force('pull', pull).tick(TICKS);
  return points;
}

function strainOf(points: Point[], springs: Spring[]): number {
  return springs.reduce((sum, { source, target, hops }) => {
    const length = distance(points[source] as Point, points[target] as Point);
    return sum + (length / (hops * HOP) - 1) ** 2;
  }, 0);
}

/** Turns the drawing so that its long way lies along the box's, and stretches it to fill that. */
function fitTo(box: Box, points: Point[]): Point[] {
  const turns = Array.from({ length: 24 }, (_turn, step) => {
    const [sin, cos] = [Math.sin((step * Math.PI) / 24), Math.cos((step * Math.PI) / 24)];
    const xs = points.map(({ x, y }) => x * cos - y * sin);
    const ys = points.map(({ x, y }) => x * sin + y * cos);
    const [width, height] = [xs, ys].map((all) => Math.max(...all) - Math.min(...all) + 1);
    return { xs, ys, across: box.width / (width as number), down: box.height / (height as number) };
  });
  const { xs, ys, across, down } = turns.reduce((best, turn) =>
    Math.min(turn.across, turn.down) > Math.min(best.across, best.down) ? turn : best,
  );
  const stretch = (all: number[], scale: number): number[] => {
    const middle = (Math.max(...all) + Math.min(...all)) / 2;
    return all.map((value) => (value - middle) * Math.min(scale, 2 * across, 2 * down));
  };
  const heights = stretch(ys, down);
  return stretch(xs, across).map((x, at) => ({ x: box.x + x, y: box.y + (heights[at] as number) }));
}

function spreadIn(box: Box, points: Point[]): Point[] {
  const room = 0.42 * Math.sqrt((box.width * box.height) / points.length);
  const keepInside = (): void => {
    for (const point of points) {
      point.x = clamp(point.x, box.x - box.width / 2, box.x + box.width / 2);
      point.y = clamp(point.y, box.y - box.height / 2, box.y + box.height / 2);
    }
  };
  forceSimulation(points)
    .stop()
    .force('apart', forceCollide(room))
    .force('in', keepInside)
    .tick(40);
  keepInside();
  return points.map(({ x, y }) => ({ x, y }));
}

/** The same graph always gets the same drawing. Load this lazily: it brings d3-force with it. */
export const layOutGraph: GraphLayout = (ids, edges, box) => {
  const springs = springsOf(ids, edges);
  const starts = clamp(Math.floor(EFFORT / (springs.length * TICKS)), 1, 6);
  const tries = Array.from({ length: starts }, (_try, at) => relax(ids.length, springs, at + 1));
  const best = tries.reduce((a, b) => (strainOf(b, springs) < strainOf(a, springs) - 0.01 ? b : a));
  return spreadIn(box, fitTo(box, best));
};
