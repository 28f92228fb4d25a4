import { drawDiagram } from '../../../shared/drawing/diagram/draw';
import { Frame, heightFor } from '../../../shared/drawing/diagram/frame';
import { drawLegend, legendOf, legendOfKinds } from '../../../shared/drawing/diagram/legend';
import { spaceTimeOf } from '../../../shared/drawing/diagram/of-track';
import { svgFile } from '../../../shared/drawing/file';
import { clamp } from '../../../shared/drawing/geometry';
import { moveTo, tag, text } from '../../../shared/drawing/markup';
import { tracksOf } from '../../../shared/drawing/track';
import type { Timeline } from '../../../shared/referee/timeline';
import { download } from '../../lib/download';
import { language, say } from '../../lib/language.svelte';
import { captionOf } from './captions';

const MARGIN = 24;
const CAPTION = 30;

/** The diagrams with their captions and legend, as one picture that stands by itself. */
function diagramFile(timeline: Timeline, position: number): string {
  const { algorithm } = timeline.table.world;
  const width = clamp(timeline.rows.length * 24, 960, 2400);
  let top = MARGIN;
  const parts: string[] = [];
  function append(markup: string, height: number): void {
    parts.push(tag('g', { transform: moveTo({ x: MARGIN, y: top }) }, markup));
    top += height;
  }

  const diagrams = tracksOf(timeline).map((track) => {
    const diagram = spaceTimeOf(track);
    const { title, result } = captionOf(timeline, track, false);
    const style = { 'text-anchor': 'start', fill: 'var(--ink)' };
    append(text(`${title} · ${result}`, { x: 0, y: 10 }, 20, style), CAPTION);
    const height = heightFor(diagram, 44);
    const frame = new Frame(algorithm, diagram, { width, height }, position);
    append(drawDiagram(algorithm, diagram, frame, { position, exhaustive: true }), height + 12);
    return diagram;
  });
  const entries = [...legendOfKinds(algorithm, language()), ...legendOf(diagrams, language())];
  const legend = drawLegend(entries, width);
  append(legend.markup, legend.height + MARGIN);
  return svgFile(parts.join(''), { width: width + 2 * MARGIN, height: top }, say(algorithm.label));
}

export function saveDiagram(timeline: Timeline, position: number): void {
  const file = new Blob([diagramFile(timeline, position)], { type: 'image/svg+xml' });
  download(`ringleader-${timeline.table.world.algorithm.name}.svg`, file);
}
