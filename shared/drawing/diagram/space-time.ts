import type { Payload, ProcessId } from '../../model/message';
import type { MarkType } from '../marks';

/** A step's column is its position. What the clock does between two steps falls between them. */
export interface Spot {
  column: number;
  process: ProcessId;
}

export interface Mark extends Spot {
  type: MarkType;
  /** A move's index among the track's steps. */
  step?: number;
}

export interface Flight {
  /** A ghost has none. */
  serial?: number;
  from: Spot;
  to: Spot;
  message: Payload;
  /** `on-its-way` is for a diagram that hides how it ends. */
  status: 'answered' | 'unanswered' | 'lost' | 'ghost' | 'on-its-way';
  /** Sent by the game, and no move answered it. */
  routine?: boolean;
  /** Drawn straight, it would lie on another flight of the same step. */
  bowed?: boolean;
}

/** A stretch in which something held: of one process, or of the whole network. */
export interface Span {
  type: 'down' | 'leads' | 'stale' | 'rivalry' | 'partition' | 'timer';
  process?: ProcessId;
  sides?: ProcessId[][];
  from: number;
  to: number;
}

/** A run as a space-time diagram, before it is given a size. */
export interface SpaceTime {
  /** The lanes' processes, from top to bottom. */
  lanes: ProcessId[];
  columns: number;
  marks: Mark[];
  flights: Flight[];
  spans: Span[];
  /** Where a process enters a new term. */
  terms: (Spot & { term: number })[];
  /** The first column of each tick. */
  ticks: { column: number; tick: number }[];
  /** Whom each live process names in the end. */
  named: Map<ProcessId, ProcessId | null>;
  /** Where the lanes stop, while the future is hidden. */
  now?: number;
  /** The step that is to be guessed. */
  question?: Spot;
}

/** The columns that a message takes if nothing says where it ends. */
export const SHORT_FLIGHT = 0.65;

/** An input that a process is about to answer. */
export interface NextInput {
  process: ProcessId;
  serial: number;
}

/** What had happened by a position, with a question mark at the `next` input. */
export function pastOf(diagram: SpaceTime, position: number, next?: NextInput): SpaceTime {
  if (position >= diagram.columns && !next) return diagram;
  const now = position + 1;
  // Messages on their way all stop here, whenever they will be answered.
  const horizon = next ? now - 0.05 : now + 0.5;
  const isPast = ({ column }: { column: number }): boolean => column < now;
  const flights = diagram.flights
    .filter(({ from }) => isPast(from))
    .map((flight): Flight => {
      const { serial, from, to, status } = flight;
      if (next && serial === next.serial) {
        return { ...flight, status: 'answered', routine: false, to: { ...to, column: now - 0.3 } };
      }
      if (isPast(to)) return flight;
      const end = { ...to, column: Math.max(horizon, from.column + 0.05) };
      return { ...flight, to: end, status: status === 'ghost' ? status : 'on-its-way' };
    });
  return {
    ...diagram,
    columns: Math.max(diagram.columns, next ? now : 0),
    marks: diagram.marks.filter(isPast),
    flights,
    spans: diagram.spans
      .filter(({ from }) => from < now)
      .map((span) => ({ ...span, to: Math.min(span.to, now) })),
    terms: diagram.terms.filter(isPast),
    ticks: diagram.ticks.filter(isPast),
    named: new Map(),
    now,
    question: next && { column: now, process: next.process },
  };
}
