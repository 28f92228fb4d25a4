import type { Algorithm } from '../../model/algorithm';
import type { ProcessId } from '../../model/message';
import type { Point, Size } from '../geometry';
import type { Flight, SpaceTime } from './space-time';

const TOP = 22;
const BOTTOM = 34;
const NARROWEST_COLUMN = 11;
const NARROWEST_COLUMN_WITH_IDS = 20;
const WIDEST_COLUMN = 70;
const DIGIT = 9;

/** The room for a lane's name on the left, and for whom it names on the right. */
function marginsOf({ lanes }: SpaceTime): { left: number; right: number } {
  const digits = `${Math.max(...lanes)}`.length;
  return { left: 20 + digits * DIGIT, right: 22 + digits * DIGIT };
}

/** How many whole columns a frame of that width holds, if none is to be narrower. */
export function columnsIn(diagram: SpaceTime, width: number, narrowest: number): number {
  const { left, right } = marginsOf(diagram);
  return Math.floor((width - left - right) / narrowest - 0.5);
}

export function heightWithLanes({ lanes }: SpaceTime, lane: number): number {
  return TOP + BOTTOM + Math.max(1, lanes.length - 1) * lane;
}

/** The height at which a diagram has `lane` units between its lanes, if they are not too many. */
export function heightFor({ lanes }: SpaceTime, lane: number): number {
  const gaps = Math.max(1, lanes.length - 1);
  return TOP + BOTTOM + Math.min(gaps * lane, Math.max(lane * 6.5, Math.min(gaps * 13, 420)));
}

/**
 * Where everything goes. A run too long for the width shows the stretch around the position, or
 * without one is squeezed.
 */
export class Frame {
  readonly left: number;
  readonly right: number;
  readonly top = TOP;
  readonly bottom: number;
  readonly laneGap: number;
  readonly columnWidth: number;
  /** The columns at the left and right edges. */
  readonly first: number;
  readonly last: number;
  readonly showsEnd: boolean;
  private readonly places: Map<ProcessId, number>;

  constructor(
    { kinds }: Algorithm,
    diagram: SpaceTime,
    readonly size: Size,
    position?: number,
  ) {
    const { width, height } = size;
    const { lanes, columns } = diagram;
    const margins = marginsOf(diagram);
    this.left = margins.left;
    this.right = width - margins.right;
    this.bottom = height - BOTTOM;
    this.laneGap = (this.bottom - TOP) / Math.max(1, lanes.length - 1);
    this.places = new Map(lanes.map((id, place) => [id, place]));

    const room = this.right - this.left;
    const whole = columns + 0.5;
    const idsAreWritten = kinds.some(({ fields }) => fields.length > 0);
    const narrowest = idsAreWritten ? NARROWEST_COLUMN_WITH_IDS : NARROWEST_COLUMN;
    // Once it can't all be shown, there is nothing to gain by crowding.
    this.columnWidth =
      position !== undefined && room / whole < narrowest
        ? narrowest + 8
        : Math.min(columns > 0 ? WIDEST_COLUMN : room, room / whole);
    const shown = room / this.columnWidth;
    const skipped = Math.max(0, Math.min((position ?? 0) - shown / 2, whole - shown));
    this.first = 0.35 + skipped;
    this.last = this.first + shown;
    this.showsEnd = this.last > columns + 0.75;
  }

  /** Stops at the edges. */
  x(column: number): number {
    return this.left + (this.clamp(column) - this.first) * this.columnWidth;
  }

  y(process: ProcessId): number {
    return TOP + (this.places.get(process) ?? 0) * this.laneGap;
  }

  columnAt(x: number): number {
    return Math.round(this.first + (x - this.left) / this.columnWidth);
  }

  shows(column: number): boolean {
    return column >= this.first && column <= this.last;
  }

  /** The two ends of as much of a flight as is shown. */
  cut({ from, to }: Flight): [Point, Point] {
    const slope = (this.y(to.process) - this.y(from.process)) / (to.column - from.column);
    const at = (column: number): Point => ({
      x: this.x(column),
      y: this.y(from.process) + (this.clamp(column) - from.column) * slope,
    });
    return [at(from.column), at(to.column)];
  }

  private clamp(column: number): number {
    return Math.max(this.first, Math.min(this.last, column));
  }
}
