import type { RunCount } from '../../../shared/protocol';

/** One or more runs with the same count, in one column of the chart. Lengths are in em. */
export interface Marker {
  points: [RunCount, ...RunCount[]];
  /** The tables' numbers, or how many runs; none for a bare dot. */
  labels: string[];
  /** From the middle of the column. */
  offset: number;
  y: number;
  width: number;
  height: number;
}

type Group = Marker['points'];

const DISC = 1.7;
const DOT = 0.7;
const ROW = 1.05;
const MOST_ROWS = 2;
const MOST_DISCS = 20;
const GAP = 0.08;

function alike(points: readonly RunCount[]): Group[] {
  const groups = new Map<string, Group>();
  for (const point of points) {
    const key = `${point.total}/${point.odd}/${point.outcome}`;
    const group = groups.get(key);
    if (group) group.push(point);
    else groups.set(key, [point]);
  }
  return [...groups.values()];
}

function overlap(a: Marker, b: Marker): boolean {
  const apart = Math.abs(a.offset - b.offset) + GAP / 2 >= (a.width + b.width) / 2 + GAP;
  return !apart && Math.abs(a.y - b.y) < (a.height + b.height) / 2;
}

type Shape = Pick<Marker, 'labels' | 'width' | 'height'>;

function pill(text: string): Shape {
  return { labels: [text], width: Math.max(DISC, 0.6 * text.length + 0.5), height: DISC };
}

const counted = (points: Group): Shape =>
  pill(points.length > 1 ? `×${points.length}` : `${points[0].table}`);

/** The tables' numbers in a row or two, if that many fit. */
function listed(points: Group, columnWidth: number): Shape {
  const cell = 0.6 * Math.max(2, ...points.map(({ table }) => `${table}`.length)) + 0.4;
  const rows = Math.ceil(points.length / Math.floor((columnWidth - 1.2) / cell));
  if (points.length === 1 || rows < 1 || rows > MOST_ROWS) return counted(points);
  return {
    labels: points.map(({ table }) => `${table}`),
    width: cell * Math.ceil(points.length / rows) + 0.7,
    height: DISC + (rows - 1) * ROW,
  };
}

/** Each keeps its true height, and steps aside as little as it must. */
function dodge(
  groups: Group[],
  yOf: (total: number) => number,
  shapeOf: (points: Group) => Shape,
): Marker[] {
  const placed: Marker[] = [];
  for (const points of groups) {
    const marker = { points, ...shapeOf(points), y: yOf(points[0].total), offset: 0 };
    const { width } = marker;
    const beside = placed.flatMap((other) =>
      [-1, 1].map((side) => other.offset + side * ((other.width + width) / 2 + GAP)),
    );
    const offset = [0, ...beside]
      .sort((a, b) => Math.abs(a) - Math.abs(b))
      .find((offset) => !placed.some((other) => overlap({ ...marker, offset }, other)));
    placed.push({ ...marker, offset: offset ?? 0 });
  }
  return placed;
}

function extentOf(markers: Marker[]): [left: number, right: number] {
  return [
    Math.min(0, ...markers.map(({ offset, width }) => offset - width / 2)),
    Math.max(0, ...markers.map(({ offset, width }) => offset + width / 2)),
  ];
}

/** A disc for each run where they fit, else one marker for each count, with ever less in it. */
export function swarmOf(
  points: readonly RunCount[],
  yOf: (total: number) => number,
  columnWidth: number,
): Marker[] {
  const fits = (markers: Marker[]): boolean => {
    const [left, right] = extentOf(markers);
    return right - left <= columnWidth - 0.4;
  };
  const groups = alike(points);
  const singles = points.map((point): Group => [point]);
  const layouts = [
    ...(singles.length <= MOST_DISCS ? [dodge(singles, yOf, counted)] : []),
    dodge(groups, yOf, (group) => listed(group, columnWidth)),
    dodge(groups, yOf, counted),
  ];
  const markers =
    layouts.find(fits) ?? dodge(groups, yOf, () => ({ labels: [], width: DOT, height: DOT }));
  const [left, right] = extentOf(markers);
  return markers.map((marker) => ({ ...marker, offset: marker.offset - (left + right) / 2 }));
}
