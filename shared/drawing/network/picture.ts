import type { Algorithm } from '../../model/algorithm';
import { kindNamed } from '../../model/kinds';
import type { Language } from '../../model/language';
import type { ProcessId } from '../../model/message';
import { payloadKey } from '../../model/message';
import { messageIn, writtenOnIn } from '../../referee/wording';
import type { Scene, SceneNode } from '../../sim/scene';
import { FreeSpace } from '../free-space';
import type { Box, Point } from '../geometry';
import { distance, pointOn } from '../geometry';
import type { Markup } from '../markup';
import { writingOn } from '../writing';
import { drawCaption, drawFlagKey } from './captions';
import type { Layout, Place } from './layout';
import { MOST_CAPTIONED } from './layout';
import type { Token } from './messages';
import { drawRoute, placeToken } from './messages';
import type { Look } from './processes';
import { crownFor, drawProcess, hasFlag, leads } from './processes';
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
  /** What a flag means, for the key in a corner. */
  flagLabel?: string;
  /** The process that has just acted, and how it slipped. */
  highlight?: ProcessId;
  slip?: Look['slip'];
  /** The serials of the newest messages, which stand out in a crowd. */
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
/** Captions stand near the processes, so an arrow's ends matter most. */
const ALONG_AN_ARROW = [0, 0.05, 0.1, 0.2, 0.35, 0.5, 0.65, 0.8, 0.9, 0.95, 1];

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

/**
 * The messages whose tokens spell out their kind. With writing on it such a token is wide, and a
 * fan of them would cover each other, so of equal messages only that with the longest arrow does.
 */
function routesToName(algorithm: Algorithm, routes: readonly Route[]): Set<Route> {
  const lengthOf = ({ curve }: Route): number => distance(curve[0], curve[2]);
  const keyed = routes
    .filter(({ arrow }) => !arrow.routine)
    .sort((a, b) => lengthOf(a) - lengthOf(b))
    .map((route): [string | Route, Route] => {
      const { message } = route.arrow;
      const hasWriting = kindNamed(algorithm, message.kind).fields.length > 0;
      return [hasWriting ? payloadKey(message) : route, route];
    });
  return new Set(new Map(keyed).values());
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
    const top = crown || hasFlag(node) ? radius * 0.75 : 0;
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

  const routes = routesOf(scene, layout);
  const arrows = routes.flatMap(({ arrow, curve }) =>
    arrow.routine ? [] : ALONG_AN_ARROW.map((share) => pointOn(curve, share)),
  );
  const captions = scene.nodes
    .filter(({ id }) => scene.nodes.length <= MOST_CAPTIONED || id === actor)
    // The actor has the most to say, so it gets first pick of the room.
    .sort((a, b) => Number(b.id === actor) - Number(a.id === actor))
    .map((node) => {
      const edges = scene.edges?.filter((ends) => ends.includes(node.id)) ?? [];
      const neighbours = edges.map(([a, b]) => places.get(a === node.id ? b : a) as Place);
      const owner = { place: places.get(node.id) as Place, radius, neighbours, arrows };
      return drawCaption(options.captionOf(node), owner, space);
    });

  if (options.flagLabel && scene.nodes.some(hasFlag)) {
    captions.push(drawFlagKey(options.flagLabel, layout.size, space));
  }

  // Across a network in which all can send to all, arrows soon hide each other.
  const crowded = algorithm.topology === 'everyone' && played.length > MOST_STRONG && !everyToken;
  const named = played.length > MOST_NAMED ? new Set() : routesToName(algorithm, routes);
  // The newest get first pick of the room.
  const messages = routes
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
      // A bare term would read as an id: "★1" also says that P1 leads.
      const isWorded = kind.fields.length === 1 && kind.fields[0]?.written && named.size > 0;
      const worded = isWorded ? [writtenOnIn(options.language, algorithm, message)] : [];
      const writings = [...(named.has(route) ? [long] : []), ...worded, short];
      const token = placeToken(route, kind, writings, { layout, space, needed: everyToken });
      return { ...route, line, token };
    })
    .reverse();

  return { processes, messages, captions: captions.join('') };
}
