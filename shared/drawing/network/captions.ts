import type { Point, Size } from '../geometry';
import { distance, overlap, towards } from '../geometry';
import type { Markup } from '../markup';
import { LINE_HEIGHT, SMALL_TEXT, tag, text, widthOf } from '../markup';
import type { FreeSpace } from '../free-space';
import type { Place } from './layout';

/** The process that a caption is for. */
interface Owner {
  place: Place;
  radius: number;
  /** Where its edges lead, in a graph. */
  neighbours: Point[];
}

const SIZE = SMALL_TEXT + 1;
const LINE = SIZE * LINE_HEIGHT;
const MOST_LINES = 3;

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
  spots.sort((a, b) => meritOf(b) - meritOf(a));
  const inside = [0, 20, 40].map((more) => towards(place, middle, Math.max(across, down) + more));
  return [...spots, ...inside];
}

/** Drops its last lines until it finds room. */
export function drawCaption(all: string[], owner: Owner, space: FreeSpace): Markup {
  for (let count = Math.min(all.length, MOST_LINES); count > 0; count -= 1) {
    const lines = all.slice(0, count);
    const width = Math.max(...lines.map((line) => widthOf(line, SIZE)));
    const size = { width, height: count * LINE };
    const box = space.find(size, spotsAround(owner, size));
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
