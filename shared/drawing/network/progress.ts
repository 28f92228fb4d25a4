// What a screen animates by itself, and a file draws at rest: a tree's branches, a timer's ring.
import type { ProcessId } from '../../model/message';
import type { Scene, SceneNode } from '../../sim/scene';
import { leads } from './processes';

const NEARLY_OUT = 0.25;

export const BRANCH_STYLE = { stroke: 'var(--reply)', 'stroke-opacity': 0.55, 'stroke-width': 8 };

/** Each from a parent to its child. */
export function branchesOf({ nodes }: Scene): ProcessId[][] {
  return nodes.flatMap(({ id, parent }) => (parent === undefined ? [] : [[parent, id]]));
}

/** The attributes of a circle around the origin. */
export function timerRing(
  node: SceneNode,
  radius: number,
): Record<string, string | number> | undefined {
  if (node.timer === undefined || node.down || leads(node)) return undefined;
  return {
    r: radius * 1.19,
    fill: 'none',
    stroke: node.timer <= NEARLY_OUT ? 'var(--ask)' : 'var(--outline)',
    'stroke-width': radius * 0.16,
    'stroke-dasharray': `${Math.round(node.timer * 100)} 100`,
    pathLength: 100,
    transform: 'rotate(-90)',
  };
}
