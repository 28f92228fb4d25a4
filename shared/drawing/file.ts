import type { Size } from './geometry';
import type { Markup } from './markup';
import { tag } from './markup';

/** The light theme's colours, for pictures that leave the page. */
export const COLOURS = {
  paper: '#fbfaf7',
  surface: '#ffffff',
  sunken: '#e9ebf0',
  ink: '#172033',
  muted: '#515b6e',
  line: '#d5d9e0',
  outline: '#7d8698',
  'on-solid': '#ffffff',
  ask: '#c2410c',
  reply: '#0f766e',
  announce: '#4338ca',
  upkeep: '#5b6475',
  wrong: '#b91c1c',
  right: '#0f766e',
  attention: '#fde68a',
  crown: '#fbbf24',
};

type Palette = Record<keyof typeof COLOURS, string>;

/** For a printer. The kinds of message still differ, by their symbols. */
export const BLACK_AND_WHITE: Palette = {
  paper: '#ffffff',
  surface: '#ffffff',
  sunken: '#eeeeee',
  ink: '#000000',
  muted: '#444444',
  line: '#cccccc',
  outline: '#777777',
  'on-solid': '#ffffff',
  ask: '#000000',
  reply: '#000000',
  announce: '#000000',
  upkeep: '#555555',
  wrong: '#000000',
  right: '#000000',
  attention: '#dddddd',
  crown: '#ffffff',
};

/** A whole `<svg>`, which needs no style sheet, script or font of ours. */
export function svgFile(drawing: Markup, size: Size, label: string, palette = COLOURS): string {
  const { width, height } = size;
  const root = {
    xmlns: 'http://www.w3.org/2000/svg',
    width,
    height,
    viewBox: `0 0 ${width} ${height}`,
    role: 'img',
    'aria-label': label,
    'font-family': 'Arial, sans-serif',
  };
  return tag('svg', root, tag('rect', { width, height, fill: 'var(--paper)' }), drawing).replace(
    /(fill|stroke)="var\(--([\w-]+)\)"/g,
    (_match, attribute: string, name: keyof Palette) => `${attribute}="${palette[name]}"`,
  );
}
