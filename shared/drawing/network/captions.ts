import type { Point, Size } from '../geometry';
import { distance, towards } from '../geometry';
import type { Markup } from '../markup';
import { LINE_HEIGHT, SMALL_TEXT, tag, text, widthOf } from '../markup';
import type { FreeSpace } from '../free-space';
import type { Place } from './layout';

const SIZE = SMALL_TEXT + 1;
const LINE = SIZE * LINE_HEIGHT;
const MOST_LINES = 3;

/** Beside the process, furthest from the middle first: the arrows are there. */
function spotsAround(place: Place, radius: number, { width, height }: Size): Point[] {
  const [across, down] = [radius * 1.25 + width / 2 + 1, radius * 1.25 + height / 2 + 1];
  const crown = radius * 0.6;
  const spots = [
    { x: place.x, y: place.y + down },
    { x: place.x + across, y: place.y },
    { x: place.x - across, y: place.y },
    { x: place.x, y: place.y - down },
    { x: place.x, y: place.y - down - crown },
  ];
  const middle = place.island.oval.box;
  const outwardness = (spot: Point): number => distance(middle, towards(place, spot, 10));
  spots.sort((a, b) => outwardness(b) - outwardness(a));
  const inside = [0, 20, 40].map((more) => towards(place, middle, Math.max(across, down) + more));
  return [...spots, ...inside];
}

/** Drops its last lines until it finds room. */
export function drawCaption(all: string[], place: Place, radius: number, space: FreeSpace): Markup {
  for (let count = Math.min(all.length, MOST_LINES); count > 0; count -= 1) {
    const lines = all.slice(0, count);
    const width = Math.max(...lines.map((line) => widthOf(line, SIZE)));
    const size = { width, height: count * LINE };
    const box = space.find(size, spotsAround(place, radius, size));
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
