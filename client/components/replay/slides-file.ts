import { drawDiagram } from '../../../shared/drawing/diagram/draw';
import { Frame } from '../../../shared/drawing/diagram/frame';
import { drawLegend, legendOf, legendOfKinds } from '../../../shared/drawing/diagram/legend';
import { spaceTimeOf } from '../../../shared/drawing/diagram/of-track';
import { pastOf } from '../../../shared/drawing/diagram/space-time';
import type { Size } from '../../../shared/drawing/geometry';
import type { Markup } from '../../../shared/drawing/markup';
import { escape, moveTo, tag, text, widthOf } from '../../../shared/drawing/markup';
import { layOutGraph } from '../../../shared/drawing/network/graph-layout';
import type { Layout } from '../../../shared/drawing/network/layout';
import { layOut, shapeOf } from '../../../shared/drawing/network/layout';
import { drawStill } from '../../../shared/drawing/network/still';
import { emphasisAt, Scenes } from '../../../shared/drawing/scenes';
import { slidesPage } from '../../../shared/drawing/slides';
import type { Track } from '../../../shared/drawing/track';
import { tracksOf } from '../../../shared/drawing/track';
import { narrate } from '../../../shared/referee/narration';
import type { Timeline } from '../../../shared/referee/timeline';
import { download } from '../../lib/download';
import { language, locale, say } from '../../lib/language.svelte';
import { NETWORK_WORDS } from '../../locales/network';
import { REPLAY_WORDS } from '../../locales/replay';
import { TRANSPORT_WORDS } from '../../locales/transport';
import { captionOf as captionOfNode } from '../network/describe';
import { captionOf, captionSoFar } from './captions';
import type { View } from './views';

/** The pictures of one slide, with their captions. */
const STAGE = { width: 700, height: 350 };
const CAPTION = 26;
const GUTTER = 30;

/** Draws a track at any position. */
type Painter = (position: number) => Markup;

function diagramPainter(track: Track, size: Size): Painter {
  const { algorithm } = track.run.world;
  const diagram = spaceTimeOf(track);
  return (position) => {
    const frame = new Frame(algorithm, diagram, size, position);
    return drawDiagram(algorithm, pastOf(diagram, position), frame, { position });
  };
}

function networkPainter(track: Track, size: Size): Painter {
  const { algorithm } = track.run.world;
  const scenes = new Scenes(track);
  const layouts = new Map<string, Layout>();
  return (position) => {
    const scene = scenes.at(position);
    const shape = shapeOf(algorithm.topology, scene);
    const layout = layouts.get(JSON.stringify(shape)) ?? layOut(shape, size, layOutGraph);
    layouts.set(JSON.stringify(shape), layout);
    const emphasis = emphasisAt(track, position);
    const still = drawStill(algorithm, scene, layout, {
      ...emphasis,
      language: language(),
      captionOf: (node) => captionOfNode(algorithm, node, node.id === emphasis.highlight),
      flagLabel: say(NETWORK_WORDS).flag,
    });
    return tag('g', { transform: `scale(${size.width / layout.size.width})` }, still);
  };
}

function drawCaption(timeline: Timeline, track: Track, ended: boolean, width: number): Markup {
  const caption = ended ? captionOf(timeline, track, false) : captionSoFar(timeline, track);
  const words = Object.values(caption).join(' · ');
  const size = Math.min(15, (width * 0.9) / widthOf(words, 1));
  const style = { 'text-anchor': 'start', 'font-weight': 700, fill: 'var(--ink)' };
  return text(words, { x: 0, y: -CAPTION / 2 }, size, style);
}

/** Two diagrams go one above the other, where their steps line up, and two networks side by side. */
function slidesOf(timeline: Timeline, view: View, positions: number[]): Markup[] {
  const tracks = tracksOf(timeline);
  const [across, down] = view === 'network' ? [tracks.length, 1] : [1, tracks.length];
  const size = {
    width: (STAGE.width + GUTTER) / across - GUTTER,
    height: STAGE.height / down - CAPTION,
  };
  const panes = tracks.map((track, index) => {
    const paint = (view === 'network' ? networkPainter : diagramPainter)(track, size);
    const x = (index % across) * (size.width + GUTTER);
    const y = (index % down) * (size.height + CAPTION) + CAPTION;
    const divider =
      x > 0 &&
      tag('path', { d: `M${-GUTTER / 2} ${-CAPTION}V${size.height}`, stroke: 'var(--line)' });
    return (position: number) => {
      const caption = drawCaption(timeline, track, position === timeline.rows.length, size.width);
      return tag('g', { transform: moveTo({ x, y }) }, divider, caption, paint(position));
    };
  });

  const diagrams = view === 'diagram' ? tracks.map((track) => spaceTimeOf(track)) : [];
  const kinds = legendOfKinds(timeline.table.world.algorithm, language());
  const legend = drawLegend([...kinds, ...legendOf(diagrams, language())], STAGE.width);
  const key = tag('g', { transform: moveTo({ x: 0, y: STAGE.height }) }, legend.markup);
  const viewBox = `0 0 ${STAGE.width} ${STAGE.height + legend.height}`;

  return positions.map((position) => {
    const { heading, gist } = narrate(timeline, position, language());
    const sentence = tag('span', {}, tag('b', {}, escape(heading)), ` ${escape(gist)}`);
    const pictures = panes.map((pane) => pane(position));
    return (
      tag('svg', { viewBox, 'aria-hidden': 'true' }, ...pictures, key) + tag('p', {}, sentence)
    );
  });
}

/** Saves the positions `from` to `to` in both views, as a page that opens with no network. */
export function saveSlides(timeline: Timeline, firstView: View, from: number, to: number): void {
  const { label, name } = timeline.table.world.algorithm;
  const positions = Array.from({ length: to - from + 1 }, (_position, index) => from + index);
  const views = [firstView, firstView === 'network' ? 'diagram' : 'network'] as const;
  const page = slidesPage({
    title: `${say(label)} · Ringleader`,
    locale: locale(),
    words: say(TRANSPORT_WORDS),
    views: views.map((view) => ({
      name: say(REPLAY_WORDS).views[view],
      slides: slidesOf(timeline, view, positions),
    })),
  });
  download(`ringleader-${name}.html`, new Blob([page], { type: 'text/html' }));
}
