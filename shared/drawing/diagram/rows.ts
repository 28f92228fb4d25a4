import type { ProcessId } from '../../model/message';
import type { SpaceTime } from './space-time';
import { SHORT_FLIGHT } from './space-time';

/** The least room before a step, in columns. On its own lane it needs a whole one. */
const AFTER = { itsMessage: 0.7, theClock: 1.1 };
/** The room between any two steps, in columns: the widest of these that costs no further row. */
const GAPS = [1, 0.8, 0.6, 0.45, 0.3];

/** The same diagram, with everything in the column that `move` gives for its own. */
function moved(diagram: SpaceTime, move: (column: number) => number): SpaceTime {
  const at = <Part extends { column: number }>(part: Part): Part => ({
    ...part,
    column: move(part.column),
  });
  return {
    ...diagram,
    marks: diagram.marks.map(at),
    terms: diagram.terms.map(at),
    ticks: diagram.ticks.map(at),
    spans: diagram.spans.map((span) => ({ ...span, from: move(span.from), to: move(span.to) })),
    flights: diagram.flights.map((flight) => {
      const [from, to] = [at(flight.from), at(flight.to)];
      // An arrow that ends at no step would otherwise stand upright.
      const slant = flight.status === 'answered' || flight.routine ? 0 : SHORT_FLIGHT / 2;
      return { ...flight, from, to: { ...to, column: Math.max(to.column, from.column + slant) } };
    }),
  };
}

/** The positions after which the clock did something that is drawn. */
function eventfulPositions({ marks, spans, flights }: SpaceTime): Set<number> {
  const columns = [
    ...marks.map(({ column }) => column),
    ...spans.flatMap(({ from, to }) => [from, to]),
    ...flights.map(({ from }) => from.column),
  ];
  return new Set(columns.filter((column) => !Number.isInteger(column)).map(Math.floor));
}

/** Moves steps close together, in their order, and leaves none where one row ends. */
function packed(diagram: SpaceTime, gap: number, rowLength: number): SpaceTime {
  const actors = new Map(diagram.marks.map(({ column, process }) => [column, process]));
  const causes = new Map(
    diagram.flights
      .filter(({ status }) => status === 'answered')
      .map(({ from, to }) => [to.column, Math.floor(from.column)]),
  );
  const eventful = eventfulPositions(diagram);
  const lastOnLane = new Map<ProcessId | undefined, number>();
  const columns = [0];
  const columnOf = (position = 0): number => columns[position] ?? 0;

  for (let position = 1; position <= diagram.columns; position += 1) {
    const actor = actors.get(position);
    const earliest = Math.max(
      columnOf(position - 1) + (eventful.has(position - 1) ? AFTER.theClock : gap),
      columnOf(causes.get(position)) + AFTER.itsMessage,
      (lastOnLane.get(actor) ?? 0) + 1,
    );
    const leftInRow = rowLength - ((earliest - 1) % rowLength);
    const column = leftInRow < 1 ? earliest + leftInRow : earliest;
    columns.push(column);
    lastOnLane.set(actor, column);
  }

  const last = columnOf(diagram.columns);
  function move(column: number): number {
    if (column <= 0) return column;
    if (column >= diagram.columns) return last + (column - diagram.columns);
    const [before, share] = [Math.floor(column), column % 1];
    return columnOf(before) + share * (columnOf(before + 1) - columnOf(before));
  }
  return { ...moved(diagram, move), columns: last };
}

/** Breaks a diagram into as few rows of `rowLength` columns as it can, like the lines of a text. */
export function rowsOf(whole: SpaceTime, rowLength: number): SpaceTime[] {
  const rowsIn = ({ columns }: SpaceTime): number => Math.ceil(columns / rowLength);
  const diagram = GAPS.map((gap) => packed(whole, gap, rowLength)).reduce((best, tighter) =>
    rowsIn(tighter) < rowsIn(best) ? tighter : best,
  );
  const count = rowsIn(diagram);
  if (count <= 1) return [diagram];
  return Array.from({ length: count }, (_row, row) => ({
    ...moved(diagram, (column) => column - row * rowLength),
    columns: rowLength,
    named: row === count - 1 ? diagram.named : new Map(),
  }));
}

/** Without its first columns. Messages that were on their way then come in from the left. */
export function laterPart(whole: SpaceTime, skipped: number): SpaceTime {
  if (skipped === 0) return whole;
  const diagram = moved(whole, (column) => column - skipped);
  return {
    ...diagram,
    columns: whole.columns - skipped,
    marks: diagram.marks.filter(({ column }) => column > 0),
    flights: diagram.flights.filter(({ to }) => to.column > 0),
  };
}
