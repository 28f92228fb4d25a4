import type { MessageKind } from '../../model/kinds';
import type { SceneArrow } from '../../sim/scene';
import type { Box, Point } from '../geometry';
import { clamp, pointOn, towards } from '../geometry';
import type { Markup } from '../markup';
import { moveTo, SMALL_TEXT, tag, text, widthOf } from '../markup';
import { CROSS, drawArrow, SHAPES } from '../shapes';
import { colourOf } from '../writing';
import type { FreeSpace } from '../free-space';
import type { Layout, Place } from './layout';
import type { Route } from './routes';

/** A message on its arrow. The markup is drawn around the origin, so that it can travel. */
export interface Token {
  box: Box;
  markup: Markup;
}

const HEIGHT = 20;
const DASHES = { waiting: undefined, 'in-flight': '9 4', lost: '2 4', ghost: '4 4' };
/** How far along its arrow a message rests: the first of these that is free. */
const SHARES = {
  sent: [0.4, 0.3, 0.5, 0.2, 0.6, 0.7, 0.8],
  arrived: [0.55, 0.65, 0.45, 0.75, 0.35, 0.25, 0.85],
};

export function drawRoute(route: Route, kind: MessageKind, radius: number, faint: boolean): Markup {
  const { status } = route.arrow;
  const head = clamp(radius * 0.5, 8, 11) * (faint ? 0.7 : 1);
  const style = { colour: colourOf(kind), width: head / 4.4, head, dashes: DASHES[status] };
  const opacity = faint ? 0.28 : status === 'lost' ? 0.6 : undefined;
  return tag('g', { opacity }, drawArrow(route.curve, { ...style, hollow: status === 'ghost' }));
}

function widthFor(writing: string): number {
  return HEIGHT + (writing ? widthOf(writing, SMALL_TEXT) + 5 : 0);
}

function drawToken({ status }: SceneArrow, kind: MessageKind, writing: string): Markup {
  const width = widthFor(writing);
  const hollow = status === 'ghost' || status === 'lost';
  const ink = hollow ? colourOf(kind) : 'var(--on-solid)';
  const symbol = { x: (HEIGHT - width) / 2, y: 0 };
  const body = tag('rect', {
    x: -width / 2,
    y: -HEIGHT / 2,
    width,
    height: HEIGHT,
    rx: writing ? 7 : HEIGHT / 2,
    fill: hollow ? 'var(--surface)' : colourOf(kind),
    stroke: hollow ? colourOf(kind) : 'var(--paper)',
    'stroke-width': 1.5,
    'stroke-dasharray': status === 'ghost' ? '3 2' : undefined,
  });
  const sign =
    status === 'lost'
      ? tag('path', { d: CROSS, transform: moveTo(symbol, 4), stroke: ink, 'stroke-width': 0.55 })
      : tag('path', { d: SHAPES[kind.role], transform: moveTo(symbol, 5), fill: ink });
  const words = writing && text(writing, { x: 7, y: 0 }, SMALL_TEXT, { fill: ink });
  return tag('g', { 'font-weight': 700 }, body, sign, words);
}

function spotsAlong({ arrow, curve }: Route): Point[] {
  return SHARES[arrow.status === 'in-flight' ? 'sent' : 'arrived'].map((at) => pointOn(curve, at));
}

/** Places beside an arrow that is too short to carry its message. */
function spotsBeside({ arrow, curve }: Route, { places }: Layout): Point[] {
  const middle = (places.get(arrow.from) as Place).island.oval.box;
  return [12, 24, 36, -18, 50, -32, 64].map((off) => towards(pointOn(curve, 0.5), middle, off));
}

/** Tries each of the writings, longest first. Without room there is no token, unless `needed`. */
export function placeToken(
  route: Route,
  kind: MessageKind,
  writings: string[],
  { layout, space, needed }: { layout: Layout; space: FreeSpace; needed: boolean },
): Token | undefined {
  const along = spotsAlong(route);
  const shortest = writings.at(-1) ?? '';
  const tries = writings.map((writing) => ({ writing, spots: along }));
  if (shortest || needed) tries.push({ writing: shortest, spots: spotsBeside(route, layout) });
  for (const { writing, spots } of tries) {
    const box = space.find({ width: widthFor(writing) + 2, height: HEIGHT + 2 }, spots);
    if (box) return { box, markup: drawToken(route.arrow, kind, writing) };
  }
  if (!needed) return undefined;
  const box = { ...(along[0] as Point), width: widthFor(shortest), height: HEIGHT };
  return { box, markup: drawToken(route.arrow, kind, shortest) };
}
