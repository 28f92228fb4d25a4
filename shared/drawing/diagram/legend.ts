import type { Algorithm } from '../../model/algorithm';
import type { Language } from '../../model/language';
import type { Curve, Size } from '../geometry';
import { ORIGIN } from '../geometry';
import { MARKS } from '../marks';
import type { Markup } from '../markup';
import { moveTo, SMALL_TEXT, tag, text, widthOf } from '../markup';
import { CROSS, drawArrow, drawCut, SHAPES } from '../shapes';
import { colourOf } from '../writing';
import { drawTerm } from './draw';
import { FLIGHT_DASHES } from './flights';
import { SPAN_STYLES } from './lanes';
import { LEGEND_TEXT } from './legend-text';
import type { SpaceTime } from './space-time';

/** The sample is drawn around the origin, at most 28 wide and 22 high. */
export interface LegendEntry {
  sample: Markup;
  label: string;
}

const LINE = 'M-13 0H13';
const GREY = { stroke: 'var(--muted)', 'stroke-width': 1.8 };
const LEVEL: Curve = [{ x: -13, y: 0 }, ORIGIN, { x: 13, y: 0 }];

const SAMPLES: Record<keyof typeof LEGEND_TEXT.en, Markup> = {
  mistake: MARKS.mistake,
  refused: MARKS.refused,
  ghost: drawArrow(LEVEL, {
    colour: 'var(--muted)',
    width: 1.8,
    head: 9,
    hollow: true,
    dashes: FLIGHT_DASHES.ghost,
  }),
  'knock-on': MARKS['knock-on'],
  timer: tag('path', { d: 'M-10 0H10', ...SPAN_STYLES.timer }),
  timeout: MARKS.timeout,
  crash: MARKS.crash,
  recover: MARKS.recover,
  fault: MARKS.fault,
  down: tag('path', { d: LINE, ...SPAN_STYLES.down }),
  partition: drawCut(LEVEL[0], LEVEL[2], 2),
  lost:
    tag('path', { d: 'M-13 0H3', ...GREY }) +
    tag('path', { d: CROSS, transform: 'translate(8) scale(4)', ...GREY, 'stroke-width': 0.45 }),
  unanswered: tag('path', { d: LINE, ...GREY, 'stroke-dasharray': FLIGHT_DASHES.unanswered }),
  routine: tag('path', {
    d: 'M-8-9L-5 9M-1-9L2 9M6-9L9 9',
    stroke: 'var(--announce)',
    opacity: 0.4,
  }),
  term: drawTerm(2),
  leads: tag('path', { d: LINE, ...SPAN_STYLES.leads }),
  stale: tag('path', { d: LINE, ...SPAN_STYLES.stale }),
  rivalry: tag('path', { d: 'M-11 4v-7H11v7', ...SPAN_STYLES.rivalry }),
  named: tag(
    'g',
    { fill: 'var(--announce)', 'font-weight': 700 },
    tag('path', { d: SHAPES.announce, transform: 'translate(-5) scale(5)' }),
    text('n', { x: 6, y: -1 }, SMALL_TEXT),
  ),
};

/** The legend lists only what these diagrams have in them. */
export function legendOf(diagrams: readonly SpaceTime[], language: Language): LegendEntry[] {
  const used = new Set<string>();
  for (const { marks, spans, flights, terms, named } of diagrams) {
    for (const { type } of [...marks, ...spans]) used.add(type);
    for (const { status, routine } of flights) used.add(routine ? 'routine' : status);
    if (terms.length > 0) used.add('term');
    if ([...named.values()].some((leader) => leader !== null)) used.add('named');
  }
  if (used.has('knock-on-timeout')) used.add('knock-on').add('timeout');
  const names = Object.keys(SAMPLES) as (keyof typeof SAMPLES)[];
  return names
    .filter((name) => used.has(name))
    .map((name) => ({ sample: SAMPLES[name], label: LEGEND_TEXT[language][name] }));
}

export function legendOfKinds({ kinds }: Algorithm, language: Language): LegendEntry[] {
  return kinds.map((kind) => ({
    sample: tag('path', { d: SHAPES[kind.role], transform: 'scale(7)', fill: colourOf(kind) }),
    label: kind.label[language],
  }));
}

/** In as many lines as it takes, for a picture that stands by itself. */
export function drawLegend(entries: LegendEntry[], width: number): Size & { markup: Markup } {
  const [size, line] = [13, 24];
  const next = { x: 0, y: line / 2 };
  const drawn = entries.map(({ sample, label }) => {
    const length = 42 + widthOf(label, size);
    if (next.x + length > width) [next.x, next.y] = [0, next.y + line];
    const transform = moveTo({ x: next.x + 14, y: next.y });
    next.x += length;
    const words = text(label, { x: 18, y: 0 }, size, {
      'text-anchor': 'start',
      fill: 'var(--ink)',
    });
    return tag('g', { transform }, sample, words);
  });
  return { markup: drawn.join(''), width, height: next.y + line / 2 };
}
