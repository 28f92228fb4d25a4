import type { Point, Size } from '../geometry';
import { distance, overlap, towards } from '../geometry';
import type { Markup } from '../markup';
import { LINE_HEIGHT, moveTo, SMALL_TEXT, tag, text, widthOf } from '../markup';
import type { FreeSpace } from '../free-space';
import { FLAG } from '../shapes';
import type { Place } from './layout';

/** The process that a caption is for. */
interface Owner {
  place: Place;
  radius: number;
  /** Where its edges lead, in a graph. */
  neighbours: Point[];
  /** Points along every arrow of the picture. */
  arrows: Point[];
}

const SIZE = SMALL_TEXT + 1;
const LINE = SIZE * LINE_HEIGHT;
const MOST_LINES = 3;
/** The first line is bold, and so much wider. */
const BOLD = 1.08;

/** Beside the process, clear of its edges, and furthest from the middle first: the arrows are there. */
function spotsAround({ place, radius, neighbours }: Owner, { width, height }: Size): Point[] {
  const [across, down] = [radius * 1.28 + width / 2 + 4, radius * 1.25 + height / 2 + 1];
  const crown = radius * 0.6;
  const spots = [
    { x: place.x, y: place.y + down },
    { x: place.x + across, y: place.y },
    { x: place.x - across, y: place.y },
    { x: place.x, y: place.y - down },
    { x: place.x, y: place.y - down - crown },
    ...[1, -1].flatMap((right) =>
      [1, -1].map((below) => ({
        x: place.x + right * (width / 2 + 10),
        y: place.y + below * down,
      })),
    ),
  ];
  const middle = place.island.oval.box;
  const outwardness = (spot: Point): number => distance(middle, towards(place, spot, 10));
  const isOnEdge = (spot: Point): boolean =>
    neighbours.some((other) => {
      const { x, y } = towards(place, other, distance(place, spot));
      return overlap({ x, y, width: 8, height: 8 }, { ...spot, width, height });
    });
  const meritOf = (spot: Point): number =>
    outwardness(spot) -
    (spot.x !== place.x && spot.y !== place.y ? 4 : 0) -
    (isOnEdge(spot) ? 100 : 0);
  return spots.sort((a, b) => meritOf(b) - meritOf(a));
}

function spotsOffArrows(owner: Owner, size: Size): Point[] {
  return spotsAround(owner, size).filter((spot) =>
    owner.arrows.every(
      (point) => !overlap({ ...point, width: 0, height: 0 }, { ...spot, ...size }),
    ),
  );
}

function spotsInside({ place, radius }: Owner, { width, height }: Size): Point[] {
  const clear = radius * 1.28 + Math.max(width, height) / 2 + 4;
  return [0, 20, 40].map((more) => towards(place, place.island.oval.box, clear + more));
}

/** Drops its last lines until it finds room, and only then goes in among the arrows. */
export function drawCaption(all: string[], owner: Owner, space: FreeSpace): Markup {
  const most = Math.min(all.length, MOST_LINES);
  const counts = Array.from({ length: most }, (_count, dropped) => most - dropped);
  const tries = [spotsOffArrows, spotsAround, spotsInside].flatMap((spots) =>
    counts.map((count) => ({ count, spots })),
  );
  for (const { count, spots } of tries) {
    const lines = all.slice(0, count);
    const widths = lines.map((line, index) => widthOf(line, index === 0 ? SIZE * BOLD : SIZE));
    const size = { width: Math.max(...widths), height: count * LINE };
    const box = space.find(size, spots(owner, size));
    if (!box) continue;
    const top = box.y - size.height / 2;
    const written = lines.map((line, index) =>
      text(line, { x: box.x, y: top + (index + 0.5) * LINE }, SIZE, {
        fill: index === 0 ? 'var(--ink)' : 'var(--muted)',
        'font-weight': index === 0 ? 600 : undefined,
      }),
    );
    const halo = { stroke: 'var(--paper)', 'stroke-width': 3, 'stroke-linejoin': 'round' };
    return tag('g', { ...halo, 'paint-order': 'stroke' }, ...written);
  }
  return '';
}

/** The key goes in a free corner, or is left out. */
export function drawFlagKey(label: string, { width, height }: Size, space: FreeSpace): Markup {
  const size = { width: LINE + widthOf(label, SMALL_TEXT), height: LINE };
  const corners = [height, 0].flatMap((y) => [0, width].map((x) => ({ x, y })));
  const box = space.find(size, corners);
  if (!box) return '';
  const left = box.x - size.width / 2;
  const style = { fill: 'var(--muted)', 'text-anchor': 'start' };
  return (
    tag('g', { transform: moveTo({ x: left + 2, y: box.y + 7 }, 14) }, FLAG) +
    text(label, { x: left + LINE, y: box.y }, SMALL_TEXT, style)
  );
}
