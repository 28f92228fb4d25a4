import type { SceneNode } from '../../sim/scene';
import { clamp, ORIGIN } from '../geometry';
import { MARKS } from '../marks';
import type { Markup } from '../markup';
import { moveTo, SMALL_TEXT, tag, text, widthOf } from '../markup';
import { CROSS, drawCrown, FLAG, SHAPES } from '../shapes';

export interface Look {
  radius: number;
  /** The colour of the leader whom it names, if that one leads. */
  allegiance?: string;
  acting: boolean;
  /** The process's id is still a secret. */
  hidden: boolean;
  slip?: 'mistake' | 'refused';
}

/** A smaller process has no room to say whom it names. Its tint still does. */
const ROOM_FOR_TWO_LINES = 22;

export function leads({ id, down, leader }: SceneNode): boolean {
  return !down && leader === id;
}

/** The leader of all wears the crown instead. */
export function hasFlag(node: SceneNode): boolean {
  return node.leadsCluster === true && !node.down && !leads(node);
}

function drawBody(node: SceneNode, { radius: r, allegiance, acting }: Look): Markup {
  if (node.down) {
    const outline = { stroke: 'var(--outline)', 'stroke-width': 1.6, 'stroke-dasharray': '4 3' };
    const cross = { d: CROSS, transform: moveTo(ORIGIN, r * 0.68), 'stroke-width': 2 / r };
    return (
      tag('circle', { r, fill: 'var(--sunken)', ...outline }) +
      tag('path', { ...cross, stroke: 'var(--outline)', opacity: 0.5 })
    );
  }
  const solid = leads(node) ? allegiance : acting ? 'var(--ink)' : undefined;
  const stroke = acting ? 'var(--ink)' : (allegiance ?? 'var(--ink)');
  const width = clamp(r / 11, 1.5, 2.2) * (acting ? 1.6 : 1);
  const body = tag('circle', { r, fill: solid ?? 'var(--surface)', stroke, 'stroke-width': width });
  return solid || !allegiance ? body : body + tag('circle', { r, fill: allegiance, opacity: 0.16 });
}

function drawLabel(node: SceneNode, { radius, acting, hidden }: Look): Markup {
  const room = radius * 1.75;
  const full = `P${node.id}`;
  const label = hidden ? '?' : widthOf('P88', SMALL_TEXT) <= room ? full : `${node.id}`;
  const fitted = widthOf(label, SMALL_TEXT) <= room ? label : label.replace('P', '');
  const solid = !node.down && (acting || leads(node));
  const fill = solid ? 'var(--on-solid)' : node.down || hidden ? 'var(--muted)' : 'var(--ink)';
  const sized = (most: number): number => clamp((room - 4) / widthOf(fitted, 1), SMALL_TEXT, most);

  const named = node.down || hidden || leads(node) ? '' : `${node.leader ?? ''}`;
  const width = widthOf(named, SMALL_TEXT);
  if (!named || radius < ROOM_FOR_TWO_LINES || width > radius) {
    return text(fitted, ORIGIN, sized(radius * 0.75), { fill });
  }
  const star = { d: SHAPES.announce, transform: moveTo({ x: -width / 2 - 1, y: 11.5 }, 4) };
  return (
    text(fitted, { x: 0, y: -7 }, sized(15), { fill }) +
    tag(
      'g',
      { fill: solid ? fill : 'var(--announce)' },
      tag('path', star),
      text(named, { x: 4.5, y: 12 }, SMALL_TEXT),
    )
  );
}

/** Around the origin. */
export function drawProcess(node: SceneNode, look: Look): Markup {
  const { radius, slip } = look;
  const badge = moveTo({ x: radius * 0.85, y: -radius * 0.8 }, Math.min(1, radius / 18));
  return tag(
    'g',
    { 'font-weight': 700 },
    node.thinking === true && tag('circle', { r: radius * 1.24, fill: 'var(--attention)' }),
    hasFlag(node) && tag('g', { transform: moveTo({ x: 0, y: -radius }, radius * 0.55 + 8) }, FLAG),
    drawBody(node, look),
    drawLabel(node, look),
    slip !== undefined && tag('g', { transform: badge }, MARKS[slip]),
  );
}

/** The crown sits on the head of a process at the origin. */
export function crownFor(node: SceneNode, radius: number): Markup {
  if (!leads(node)) return '';
  const transform = moveTo({ x: 0, y: -radius * 1.26 }, radius * 0.6);
  return tag('g', { transform }, drawCrown(node.stale));
}
