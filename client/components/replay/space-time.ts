import type { Payload, ProcessId } from '../../../shared/model/message';
import { Survey } from './survey';
import type { Track } from './track';

/** A step's column is its position. What the clock does between two steps falls between them. */
export interface Spot {
  column: number;
  process: ProcessId;
}

export type MarkType =
  | 'step'
  | 'timeout'
  | 'mistake'
  | 'refused'
  | 'knock-on'
  | 'knock-on-timeout'
  | 'crash'
  | 'recover'
  | 'fault';

export interface Mark extends Spot {
  type: MarkType;
}

export interface Flight {
  from: Spot;
  to: Spot;
  message: Payload;
  status: 'answered' | 'unanswered' | 'lost' | 'ghost';
  /** Drawn straight, it would lie on another flight of the same step. */
  bowed?: boolean;
}

/** A stretch in which a process was down or named itself, or in which several named themselves. */
export interface Span {
  type: 'down' | 'leads' | 'rivalry';
  process?: ProcessId;
  from: number;
  to: number;
}

/** A run as a space-time diagram, before it is given a size. */
export interface SpaceTime {
  /** From top to bottom. */
  lanes: ProcessId[];
  columns: number;
  marks: Mark[];
  flights: Flight[];
  spans: Span[];
  /** The first column of each tick. */
  ticks: { column: number; tick: number }[];
  /** Whom each live process names in the end. */
  named: Map<ProcessId, ProcessId | null>;
}

function ticksOf({ records }: Track): SpaceTime['ticks'] {
  const ticks: SpaceTime['ticks'] = [];
  records.forEach((record, index) => {
    if (!record || record.tick === ticks.at(-1)?.tick) return;
    ticks.push({ column: index + 1, tick: record.tick });
  });
  return ticks.length > 1 ? ticks : [];
}

function bowOverlapping(flights: Flight[], lanes: ProcessId[]): void {
  const places = new Map(lanes.map((id, place) => [id, place]));
  const taken = new Set<string>();
  for (const flight of flights) {
    const { from, to } = flight;
    const rise = (places.get(to.process) ?? 0) - (places.get(from.process) ?? 0);
    const line = `${from.column}/${rise / (to.column - from.column)}`;
    flight.bowed = taken.has(line);
    taken.add(line);
  }
}

export function spaceTimeOf(track: Track): SpaceTime {
  const { algorithm, scenario } = track.run.world;
  const { marks, flights, spans, standings } = new Survey(track);
  // A ring keeps its own order, so that a token steps from each lane to the next.
  const lanes =
    algorithm.topology === 'ring'
      ? scenario.processes
      : scenario.processes.toSorted((a, b) => b - a);
  bowOverlapping(flights, lanes);
  const named = new Map([...standings.named].filter(([id]) => !standings.down.has(id)));
  const columns = track.records.length;
  return { lanes, columns, marks, flights, spans, ticks: ticksOf(track), named };
}
