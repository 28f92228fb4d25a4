import type { ExperimentPoint } from '../../../shared/protocol';

/** One or more runs with the same count, in one column of the chart. Lengths are in em. */
export interface Marker {
  points: [ExperimentPoint, ...ExperimentPoint[]];
  /** A table's number, or how many runs; empty for a bare dot. */
  text: string;
  /** From the middle of the column. */
  offset: number;
  y: number;
  width: number;
  height: number;
}

type Group = Marker['points'];

const DISC = 1.7;
const DOT = 0.7;
const GAP = 0.08;

function alike(points: readonly ExperimentPoint[]): Group[] {
  const groups = new Map<string, Group>();
  for (const point of points) {
    const key = `${point.total}/${point.odd}`;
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

/** Each keeps its true height, and steps aside as little as it must. */
function dodge(groups: Group[], yOf: (total: number) => number, bare: boolean): Marker[] {
  const placed: Marker[] = [];
  for (const points of groups) {
    const text = bare ? '' : points.length > 1 ? `×${points.length}` : `${points[0].table}`;
    const height = bare ? DOT : DISC;
    const width = Math.max(height, 0.6 * text.length + 0.5);
    const marker = { points, text, y: yOf(points[0].total), width, height, offset: 0 };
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

/** A disc for each run where they fit, else one for each count, else bare dots. */
export function swarmOf(
  points: readonly ExperimentPoint[],
  yOf: (total: number) => number,
  columnWidth: number,
): Marker[] {
  const fits = (markers: Marker[]): boolean => {
    const [left, right] = extentOf(markers);
    return right - left <= columnWidth - 0.4;
  };
  const groups = alike(points);
  const singles = (): Group[] => points.map((point) => [point]);
  const hasFewAlike = groups.every(({ length }) => length * DISC <= columnWidth);
  const layouts = [...(hasFewAlike ? [singles()] : []), groups].map((each) =>
    dodge(each, yOf, false),
  );
  const markers = layouts.find(fits) ?? dodge(groups, yOf, true);
  const [left, right] = extentOf(markers);
  return markers.map((marker) => ({ ...marker, offset: marker.offset - (left + right) / 2 }));
}
