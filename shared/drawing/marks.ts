import type { Markup } from './markup';
import { tag } from './markup';
import { CROSS } from './shapes';

function glyph(d: string, stroke: string, width = 2.2): Markup {
  const ends = { 'stroke-linecap': 'round', 'stroke-linejoin': 'round' };
  return tag('path', { d, fill: 'none', stroke, 'stroke-width': width, ...ends });
}

function badge(fill: string, d: string, r = 9): Markup {
  return tag('circle', { r, fill }) + glyph(d, 'var(--on-solid)');
}

function ring(r: number, stroke: string): Markup {
  return tag('circle', { r, fill: 'var(--paper)', stroke, 'stroke-width': 1.8 });
}

function cross(size: number, stroke: string, width: number): Markup {
  return tag('g', { transform: `scale(${size})` }, glyph(CROSS, stroke, width / size));
}

const LETTER_T = 'M-3.6-3.8H3.6M0-3.8V4.6';

/** What happened at a process, each drawn around the origin with a radius of at most 10. */
export const MARKS = {
  step: tag('circle', { r: 3.8, fill: 'var(--ink)' }),
  timeout: badge('var(--ink)', LETTER_T),
  mistake: badge('var(--wrong)', 'M0-5V1M0 4.8V5', 10),
  refused: ring(8.5, 'var(--wrong)') + cross(3.2, 'var(--wrong)', 2),
  'knock-on': ring(4.4, 'var(--ink)'),
  'knock-on-timeout': ring(8.5, 'var(--ink)') + glyph(LETTER_T, 'var(--ink)', 1.8),
  crash: cross(6, 'var(--ink)', 3),
  recover: badge('var(--right)', 'M0 4.5V-4.5M-3.6-1L0-4.6L3.6-1'),
  fault: badge('var(--muted)', 'M1.5-5L-2.5 0H2.5L-1.5 5'),
};

export type MarkType = keyof typeof MARKS;
