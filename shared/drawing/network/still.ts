import type { Algorithm } from '../../model/algorithm';
import type { Scene } from '../../sim/scene';
import type { Markup } from '../markup';
import { moveTo, tag } from '../markup';
import { drawBackdrop, pathBetween } from './backdrop';
import type { Layout } from './layout';
import { shapeOf } from './layout';
import type { Options } from './picture';
import { pictureOf } from './picture';
import { branchesOf, BRANCH_STYLE, timerRing } from './progress';
import { drawReaches } from './reaches';

/** A scene in one piece, for a file: what a screen animates, at rest. */
export function drawStill(
  algorithm: Algorithm,
  scene: Scene,
  layout: Layout,
  options: Options,
): Markup {
  const { processes, messages, captions } = pictureOf(algorithm, scene, layout, options);
  return [
    drawBackdrop(shapeOf(algorithm.topology, scene), layout),
    drawReaches(algorithm, scene, layout),
    ...branchesOf(scene).map((ends) =>
      tag('path', { d: pathBetween(layout, ends), ...BRANCH_STYLE }),
    ),
    ...messages.map(({ line }) => line),
    ...processes.map(({ node, place, body, crown }) => {
      const ring = timerRing(node, layout.radius);
      return tag('g', { transform: moveTo(place) }, body, ring ? tag('circle', ring) : '', crown);
    }),
    captions,
    ...messages.map(({ token }) =>
      token ? tag('g', { transform: moveTo(token.box) }, token.markup) : '',
    ),
  ].join('');
}
