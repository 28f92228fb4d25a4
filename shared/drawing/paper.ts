import type { Algorithm } from '../model/algorithm';
import type { Language } from '../model/language';
import type { Scenario } from '../model/scenario';
import type { Run } from '../referee/run';
import { sceneAtFirst } from '../sim/scene';
import { drawDiagram } from './diagram/draw';
import { Frame, heightFor } from './diagram/frame';
import { drawLegend, legendOf, legendOfKinds } from './diagram/legend';
import { spaceTimeOf } from './diagram/of-track';
import type { SpaceTime } from './diagram/space-time';
import { BLACK_AND_WHITE, svgFile } from './file';
import type { Size } from './geometry';
import { moveTo, tag } from './markup';
import { drawBackdrop } from './network/backdrop';
import { layOutGraph } from './network/graph-layout';
import { layOut, shapeOf } from './network/layout';
import { pictureOf } from './network/picture';
import { soleTrack } from './track';

interface Print {
  /** What the picture shows, for a screen reader. */
  label: string;
  language: Language;
}

const PAGE_WIDTH = 680;

/** A set-up before anything has happened, as a black-and-white `<svg>`. */
export function networkOnPaper(
  algorithm: Algorithm,
  scenario: Scenario,
  { label, language, size = { width: 300, height: 220 } }: Print & { size?: Size },
): string {
  const scene = sceneAtFirst(algorithm, scenario);
  const shape = shapeOf(algorithm.topology, scene);
  const layout = layOut(shape, size, layOutGraph);
  const { processes } = pictureOf(algorithm, scene, layout, { language, captionOf: () => [] });
  const drawn = processes.map(({ place, body }) => tag('g', { transform: moveTo(place) }, body));
  return svgFile(drawBackdrop(shape, layout) + drawn.join(''), layout.size, label, BLACK_AND_WHITE);
}

/** Nothing but the lanes, with no hint of how long the run is. */
function blankOf({ lanes }: SpaceTime, { down = [] }: Scenario): SpaceTime {
  const spans = down.map((process) => ({ type: 'down', process, from: 0, to: Infinity }) as const);
  return {
    lanes,
    spans,
    columns: 0,
    marks: [],
    flights: [],
    terms: [],
    ticks: [],
    named: new Map(),
  };
}

/** A whole run's space-time diagram, or its `blank` lanes to fill in, as a black-and-white `<svg>`. */
export function diagramOnPaper(
  run: Run,
  {
    label,
    language,
    blank = false,
    unmarked = false,
  }: Print & { blank?: boolean; unmarked?: boolean },
): string {
  const { algorithm, scenario } = run.world;
  const filled = spaceTimeOf(soleTrack(run), { unmarked });
  const diagram = blank ? blankOf(filled, scenario) : filled;
  // A pen needs more room than a printer, where the page has it.
  const laneHeight = blank && diagram.lanes.length <= 7 ? 58 : 40;
  const size = { width: PAGE_WIDTH, height: heightFor(diagram, laneHeight) };
  const frame = new Frame(algorithm, diagram, size);
  const entries = [...legendOfKinds(algorithm, language), ...legendOf([diagram], language)];
  const legend = drawLegend(entries, size.width);
  const drawing =
    drawDiagram(algorithm, diagram, frame, { exhaustive: true }) +
    tag('g', { transform: moveTo({ x: 0, y: size.height }) }, legend.markup);
  return svgFile(drawing, { ...size, height: size.height + legend.height }, label, BLACK_AND_WHITE);
}
