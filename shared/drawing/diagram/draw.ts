import type { Algorithm } from '../../model/algorithm';
import { kindNamed } from '../../model/kinds';
import { FreeSpace } from '../free-space';
import type { Point } from '../geometry';
import { clamp, ORIGIN } from '../geometry';
import { MARKS } from '../marks';
import type { Markup } from '../markup';
import { moveTo, SMALL_TEXT, tag, text, widthOf } from '../markup';
import type { Emphasis } from './flights';
import { drawFlight } from './flights';
import type { Frame } from './frame';
import type { LaneOptions } from './lanes';
import { drawLanes } from './lanes';
import type { Flight, Mark, SpaceTime, Spot } from './space-time';

export interface DiagramOptions extends Omit<LaneOptions, 'acting'> {
  /** The step on show, if any. */
  position?: number;
  /** Draws every message, however many there are. */
  exhaustive?: boolean;
  /** Draws each move as a circle with its number. */
  numbered?: boolean;
}

const MOST_STRONG = 40;
const MOST_FLIGHTS = 100;
const NEAR = 16;
const ROOM_FOR_WRITING = 18;
const TERM_HEIGHT = 16;
const NUMBER_RADIUS = 11;

/** A flood is drawn only near the step on show, whose own messages then stand out. They come first. */
function chooseFlights(
  { flights }: SpaceTime,
  frame: Frame,
  { position = 0, exhaustive }: DiagramOptions,
): [Flight, Emphasis][] {
  const remoteness = ({ from, to }: Flight): number =>
    Math.min(Math.abs(from.column - position), Math.abs(to.column - position));
  const isCurrent = ({ from, to, status }: Flight): boolean =>
    from.column === position || (status === 'answered' && to.column === position);

  const inFrame = flights.filter(
    ({ from, to }) => from.column < frame.last && to.column > frame.first,
  );
  const played = inFrame.filter((flight) => !flight.routine && !isCurrent(flight));
  const flooded = !exhaustive && played.length > Math.max(MOST_STRONG, frame.size.width / 12);
  const nearest = (all: Flight[]): Flight[] =>
    all
      .sort((a, b) => remoteness(a) - remoteness(b))
      .slice(0, exhaustive ? Infinity : MOST_FLIGHTS);
  const others = flooded ? nearest(played.filter((flight) => remoteness(flight) <= NEAR)) : played;
  const as =
    (emphasis: Emphasis) =>
    (flight: Flight): [Flight, Emphasis] => [flight, emphasis];
  return [
    ...inFrame.filter(isCurrent).map(as('current')),
    ...others.map(as(flooded ? 'faint' : 'plain')),
    ...nearest(inFrame.filter(({ routine }) => routine)).map(as('faint')),
  ];
}

function drawCursor(position: number, frame: Frame): Markup {
  const width = clamp(frame.columnWidth, 14, 30);
  const height = frame.bottom - frame.top + 29;
  const box = { x: frame.x(position) - width / 2, y: frame.top - 15, width, height };
  return tag('rect', { ...box, rx: 6, fill: 'var(--attention)', 'fill-opacity': 0.6 });
}

/** Around the origin. */
export function drawTerm(term: number): Markup {
  const width = widthOf(`${term}`, SMALL_TEXT) + 7;
  const box = { x: -width / 2, y: -TERM_HEIGHT / 2, width, height: TERM_HEIGHT, rx: 3 };
  return (
    tag('rect', { ...box, fill: 'var(--surface)', stroke: 'var(--ink)', 'stroke-width': 1.2 }) +
    text(`${term}`, ORIGIN, SMALL_TEXT, { fill: 'var(--ink)', 'font-weight': 700 })
  );
}

function placeTerm(term: number, { x, y }: Point, space: FreeSpace): Markup {
  const size = { width: widthOf(`${term}`, SMALL_TEXT) + 8, height: TERM_HEIGHT + 1 };
  const aside = size.width / 2 + 10;
  const box = space.find(size, [
    { x: x + aside, y },
    { x, y: y - 19 },
    { x, y: y + 19 },
    { x: x - aside, y },
  ]);
  return box ? tag('g', { transform: moveTo(box) }, drawTerm(term)) : '';
}

/** Around the origin. A timeout keeps its sign, on the circle's shoulder. */
function drawNumbered({ type }: Mark, number: number): Markup {
  const outline = { stroke: 'var(--ink)', 'stroke-width': 1.6 };
  return (
    tag('circle', { r: NUMBER_RADIUS, fill: 'var(--surface)', ...outline }) +
    text(`${number}`, ORIGIN, SMALL_TEXT, { fill: 'var(--ink)', 'font-weight': 700 }) +
    (type === 'timeout'
      ? tag('g', { transform: moveTo({ x: -9, y: -13 }, 0.75) }, MARKS[type])
      : '')
  );
}

function drawQuestion(at: Point): Markup {
  return tag(
    'g',
    { transform: moveTo(at) },
    tag('circle', { r: 13, fill: 'var(--attention)', stroke: 'var(--ink)', 'stroke-width': 2 }),
    text('?', ORIGIN, 17, { fill: 'var(--ink)', 'font-weight': 800 }),
  );
}

/** Styled by attributes alone, so that it can be saved as it stands. */
export function drawDiagram(
  algorithm: Algorithm,
  diagram: SpaceTime,
  frame: Frame,
  options: DiagramOptions = {},
): Markup {
  const { position = 0, numbered = false } = options;
  const { width, height } = frame.size;
  const pointOf = ({ column, process }: Spot): Point => ({
    x: frame.x(column),
    y: frame.y(process),
  });
  const isShown = ({ column }: Spot): boolean => frame.shows(column);
  const scale = clamp(Math.min(frame.laneGap / 22, frame.columnWidth / 10), 0.5, 1);

  const space = new FreeSpace({ width: frame.right + 4, height: frame.bottom + 17 });
  space.take({ x: 0, y: height / 2, width: 2 * Math.min(frame.left, width), height });
  const question = diagram.question && pointOf(diagram.question);
  if (question) space.take({ ...question, width: 28, height: 28 });
  const shownMarks = diagram.marks.filter(isShown);
  const marks = shownMarks.map((mark) => {
    if (numbered && mark.step !== undefined) {
      const side = 2 * NUMBER_RADIUS - 2;
      const at = space.take({ ...pointOf(mark), width: side, height: side });
      return tag('g', { transform: moveTo(at) }, drawNumbered(mark, mark.step + 1));
    }
    const side = (mark.type === 'step' ? 8 : 19) * scale;
    const at = space.take({ ...pointOf(mark), width: side, height: side });
    return tag('g', { transform: moveTo(at, scale) }, MARKS[mark.type]);
  });
  const terms = diagram.terms
    .filter(isShown)
    .map((spot) => placeTerm(spot.term, pointOf(spot), space));
  // Where terms stand on the lanes, they need not be on every arrow too.
  const written = diagram.terms.length === 0 && frame.laneGap > ROOM_FOR_WRITING;
  const flights = chooseFlights(diagram, frame, options)
    .map(([flight, emphasis]) =>
      drawFlight(flight, kindNamed(algorithm, flight.message.kind), {
        frame,
        space,
        emphasis,
        written,
        clearance: numbered ? NUMBER_RADIUS : 0,
      }),
    )
    .reverse();

  const acting = (diagram.question ?? shownMarks.find(({ column }) => column === position))
    ?.process;
  return [
    position > 0 && !question && !numbered ? drawCursor(position, frame) : '',
    drawLanes(diagram, frame, { ...options, acting }),
    ...flights.map(({ arrow }) => arrow),
    ...flights.map(({ writing }) => writing ?? ''),
    ...marks,
    ...terms,
    question ? drawQuestion(question) : '',
  ].join('');
}
