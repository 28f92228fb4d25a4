import type { MessageKind } from '../../model/kinds';
import type { FreeSpace } from '../free-space';
import type { Curve } from '../geometry';
import { clamp, curveBetween, distance, pointOn, towards } from '../geometry';
import type { Markup } from '../markup';
import { LINE_HEIGHT, moveTo, pathThrough, SMALL_TEXT, tag, text, widthOf } from '../markup';
import { CROSS, drawArrow, SHAPES } from '../shapes';
import { colourOf, writingOn } from '../writing';
import type { Frame } from './frame';
import type { Flight } from './space-time';

export type Emphasis = 'current' | 'plain' | 'faint';

interface Manner {
  frame: Frame;
  space: FreeSpace;
  emphasis: Emphasis;
  /** Shows what is written on it, if that is short. The current step's always shows. */
  written: boolean;
  /** How far short of a step its head stops, besides the usual gap. */
  clearance: number;
}

export const FLIGHT_DASHES = {
  answered: undefined,
  lost: undefined,
  'on-its-way': undefined,
  unanswered: '2 3',
  ghost: '5 4',
};

/** The writing goes on either side of the arrow, wherever there is room. */
function drawWriting(writing: string, curve: Curve, colour: string, space: FreeSpace): Markup {
  const size = { width: widthOf(writing, SMALL_TEXT) + 2, height: SMALL_TEXT * LINE_HEIGHT };
  const slope = curve[2].y > curve[0].y ? 1 : -1;
  const spots = [0.5, 0.3, 0.7].flatMap((share) => {
    const { x, y } = pointOn(curve, share);
    return [1, -1].map((side) => ({ x: x + side * (size.width / 2 + 5), y: y - side * slope * 6 }));
  });
  const box = space.find(size, spots);
  if (!box) return '';
  // A plate, and not a halo, because slide programs ignore `paint-order`.
  const plate = { x: box.x - size.width / 2, y: box.y - 6.5, width: size.width, height: 13, rx: 4 };
  return (
    tag('rect', { ...plate, fill: 'var(--paper)', 'fill-opacity': 0.85 }) +
    text(writing, box, SMALL_TEXT, { fill: colour, 'font-weight': 700 })
  );
}

/** The writing is apart from the arrow, so that no other arrow is drawn over it. */
export function drawFlight(
  flight: Flight,
  kind: MessageKind,
  { frame, space, emphasis, written, clearance }: Manner,
): { arrow: Markup; writing?: Markup } {
  const { status, bowed, routine } = flight;
  const [start, target] = frame.cut(flight);
  const end = status === 'on-its-way' ? towards(target, start, frame.laneGap * 0.2) : target;
  const length = distance(start, end);
  const colour = colourOf(kind);
  if (length <= 6) return { arrow: '' };
  if (emphasis === 'faint' || routine) {
    const dashes = routine && status === 'lost' ? '1 4' : FLIGHT_DASHES[status];
    const style = { stroke: colour, 'stroke-opacity': 0.25, 'stroke-dasharray': dashes };
    return { arrow: tag('path', { d: pathThrough([start, end]), ...style }) };
  }

  const scale = clamp(frame.laneGap / 24, 0.55, 1);
  const arrives = frame.shows(flight.to.column);
  const bend = bowed ? Math.min(length * 0.3, 10 + length * 0.12) : 0;
  const curve = curveBetween(start, end, end.y > start.y ? bend : -bend, 3 * scale);
  if (arrives && status === 'answered') curve[2] = towards(curve[2], curve[1], clearance * 0.75);
  // Halfway would often fall on a lane, among the marks.
  const lanes = Math.round(Math.abs(end.y - start.y) / frame.laneGap);
  const middle = pointOn(curve, lanes > 1 && lanes % 2 === 0 ? 0.5 + 0.5 / lanes : 0.48);
  const hollow = status === 'ghost';
  const width = (emphasis === 'current' && !hollow ? 3 : 1.6) * scale;
  const head = arrives ? 9 * scale : 0;
  const arrow = tag(
    'g',
    { stroke: colour, fill: hollow ? 'var(--paper)' : colour },
    drawArrow(curve, { colour, width, head, hollow, dashes: FLIGHT_DASHES[status] }),
    arrives &&
      status === 'lost' &&
      tag('path', { d: CROSS, transform: moveTo(end, 3.4 * scale), 'stroke-width': 0.55 }),
    length > 20 &&
      tag('path', {
        d: SHAPES[kind.role],
        transform: moveTo(middle, 4 * scale),
        'stroke-width': 0.25,
      }),
  );
  const writing = writingOn(kind, flight.message);
  const roomy = written && writing.length * 7 < Math.max(22, frame.columnWidth);
  const fits = emphasis === 'current' || roomy;
  return { arrow, writing: writing && fits ? drawWriting(writing, curve, colour, space) : '' };
}
