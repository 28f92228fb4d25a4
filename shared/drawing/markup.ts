import type { Point } from './geometry';

/** A piece of SVG in which all text has been escaped. Colours are `var(--name)`, as in the theme. */
export type Markup = string;

type Attributes = Record<string, string | number | undefined>;

/** Lengths are in sixteenths of the surrounding text's size. Nothing is written smaller than this. */
export const SMALL_TEXT = 12;

/** The height of a line of text, to its size. */
export const LINE_HEIGHT = 1.38;

export function escape(plain: string): string {
  return plain.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function round(value: number): number {
  return Math.round(value * 100) / 100;
}

export function tag(name: string, attributes: Attributes, ...children: (Markup | false)[]): Markup {
  let opening = name;
  for (const [key, value] of Object.entries(attributes)) {
    if (value === undefined) continue;
    opening += ` ${key}="${typeof value === 'number' ? round(value) : escape(value)}"`;
  }
  return `<${opening}>${children.filter(Boolean).join('')}</${name}>`;
}

/** Centred on the point, unless the attributes give another anchor. */
export function text(plain: string, { x, y }: Point, size: number, more: Attributes = {}): Markup {
  const placed = { x, y: y + size * 0.36, 'font-size': size, 'text-anchor': 'middle' };
  return tag('text', { ...placed, ...more }, escape(plain));
}

/** A generous guess, since there may be no browser to measure with. */
export function widthOf(plain: string, size: number): number {
  const narrow = plain.match(/[ ,.·il]/g)?.length ?? 0;
  const wide = plain.match(/[mwMW]|[^ -ɏ]/gu)?.length ?? 0;
  return size * ([...plain].length * 0.61 - narrow * 0.28 + wide * 0.35);
}

export function moveTo({ x, y }: Point, scale = 1, degrees = 0): string {
  return `translate(${round(x)} ${round(y)}) rotate(${round(degrees)}) scale(${round(scale)})`;
}

export function pathThrough(points: readonly Point[]): string {
  return `M${points.map(({ x, y }) => `${round(x)} ${round(y)}`).join('L')}`;
}
