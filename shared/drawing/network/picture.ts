import type { Algorithm } from '../../model/algorithm';
import { kindNamed } from '../../model/kinds';
import type { Language } from '../../model/language';
import type { ProcessId } from '../../model/message';
import { messageIn } from '../../referee/wording';
import type { Scene, SceneNode } from '../../sim/scene';
import { FreeSpace } from '../free-space';
import type { Box, Point } from '../geometry';
import type { Markup } from '../markup';
import { writingOn } from '../writing';
import { drawCaption } from './captions';
import type { Layout, Place } from './layout';
import { MOST_CAPTIONED } from './layout';
import type { Token } from './messages';
import { drawRoute, placeToken } from './messages';
import type { Look } from './processes';
import { crownFor, drawProcess, leads } from './processes';
import type { Route } from './routes';
import { routesOf } from './routes';

/** Something of the caller's own to show. The markup is drawn around the origin. */
export interface Note {
  box: Box;
  markup: Markup;
}

export interface Options {
  language: Language;
  captionOf(node: SceneNode): string[];
  /** The process that has just acted, and how it slipped. */
  highlight?: ProcessId;
  slip?: Look['slip'];
  /** By serial. In a crowd, these stand out. */
  justSent?: readonly number[];
  hiddenIds?: readonly ProcessId[];
  /** Gives every message a token, even without room: someone has to tap it. */
  everyToken?: boolean;
  /** Messages keep clear of them. */
  notes?: readonly Note[];
}

/** `body` and `crown` are drawn around the origin. */
export interface DrawnProcess {
  node: SceneNode;
  place: Point;
  body: Markup;
  crown: Markup;
}

export interface DrawnMessage extends Route {
  line: Markup;
  token?: Token;
}

/** What changes from step to step, in parts that a screen can animate. */
export interface Picture {
  processes: DrawnProcess[];
  messages: DrawnMessage[];
  captions: Markup;
}

/** Rival leaders get different colours, which those who name them share. */
const LEADER_COLOURS = ['var(--announce)', 'var(--wrong)', 'var(--reply)', 'var(--ask)'];
/** Among more messages than this, only the latest stand out. */
const MOST_STRONG = 14;
/** Among more messages than this, tokens have no room for the name of their kind. */
const MOST_NAMED = 6;

function coloursOfLeaders({ nodes }: Scene): Map<ProcessId | null | undefined, string | undefined> {
  const leaders = nodes.filter(leads).sort((a, b) => b.id - a.id);
  const current = leaders.filter(({ stale }) => !stale);
  return new Map(
    leaders.map((node) => [
      node.id,
      node.stale ? 'var(--muted)' : LEADER_COLOURS[current.indexOf(node) % LEADER_COLOURS.length],
    ]),
  );
}

export function pictureOf(
  algorithm: Algorithm,
  scene: Scene,
  layout: Layout,
  options: Options,
): Picture {
  const { radius, places } = layout;
  const { highlight, hiddenIds = [], everyToken = false } = options;
  const space = new FreeSpace(layout.size);
  const { height } = layout.size;
  for (const x of layout.cuts) space.take({ x, y: height / 2, width: 12, height });
  for (const { box } of options.notes ?? []) space.take(box);
  const colours = coloursOfLeaders(scene);
  const played = scene.arrows.filter(({ routine }) => !routine);
  const actor = highlight ?? played.at(-1)?.from;

  const processes = scene.nodes.map((node) => {
    const place = places.get(node.id) as Place;
    const acting = node.id === highlight;
    const crown = crownFor(node, radius);
    const top = crown ? radius * 0.75 : 0;
    const side = radius * 2.1;
    space.take({ x: place.x, y: place.y - top / 2, width: side, height: side + top });
    const body = drawProcess(node, {
      radius,
      acting,
      allegiance: colours.get(node.leader),
      hidden: hiddenIds.includes(node.id),
      slip: acting ? options.slip : undefined,
    });
    return { node, place, body, crown };
  });

  const captions = scene.nodes
    .filter(({ id }) => scene.nodes.length <= MOST_CAPTIONED || id === actor)
    .map((node) => {
      const edges = scene.edges?.filter((ends) => ends.includes(node.id)) ?? [];
      const neighbours = edges.map(([a, b]) => places.get(a === node.id ? b : a) as Place);
      const owner = { place: places.get(node.id) as Place, radius, neighbours };
      return drawCaption(options.captionOf(node), owner, space);
    });

  // Across a network in which all can send to all, arrows soon hide each other.
  const crowded = algorithm.topology === 'everyone' && played.length > MOST_STRONG && !everyToken;
  // The newest get first pick of the room.
  const messages = routesOf(scene, layout)
    .reverse()
    .map((route): DrawnMessage => {
      const { serial, message, from, routine, status } = route.arrow;
      const kind = kindNamed(algorithm, message.kind);
      const latest = status === 'ghost' || (options.justSent?.includes(serial) ?? from === actor);
      const faint = routine === true || (crowded && !latest);
      const line = drawRoute(route, kind, radius, faint);
      if (faint) return { ...route, line };
      const short = writingOn(kind, message);
      const long = messageIn(options.language, algorithm, message);
      const writings = played.length > MOST_NAMED ? [short] : [long, short];
      const token = placeToken(route, kind, writings, { layout, space, needed: everyToken });
      return { ...route, line, token };
    })
    .reverse();

  return { processes, messages, captions: captions.join('') };
}
