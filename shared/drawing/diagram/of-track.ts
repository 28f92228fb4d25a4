import type { ProcessId } from '../../model/message';
import { isRing } from '../../model/topology';
import { initialProcesses } from '../../sim/world';
import type { Track } from '../track';
import type { Flight, SpaceTime, Span } from './space-time';
import { Tracer } from './tracer';

function ticksOf({ records }: Track): SpaceTime['ticks'] {
  const ticks: SpaceTime['ticks'] = [];
  records.forEach((record, index) => {
    if (!record || record.tick === ticks.at(-1)?.tick) return;
    ticks.push({ column: index + 1, tick: record.tick });
  });
  return ticks.length > 1 ? ticks : [];
}

/** The moves at which a process entered another term. */
function termsOf({ run: { world }, records }: Track): SpaceTime['terms'] {
  const { algorithm, scenario } = world;
  const current = new Map(
    initialProcesses(algorithm, scenario).map(({ id, self, memory, leader }) => [
      id,
      algorithm.summarize(self, memory, leader).term,
    ]),
  );
  return records.flatMap((record, index) => {
    if (record?.type !== 'move' || record.term === undefined) return [];
    const {
      input: { process },
      term,
    } = record;
    if (current.get(process) === term) return [];
    current.set(process, term);
    return { process, column: index + 1, term };
  });
}

/** A ring keeps its order, so that a token steps from lane to lane. A cut keeps sides together. */
function lanesOf({ run: { world } }: Track, spans: Span[]): ProcessId[] {
  const { processes } = world.scenario;
  if (isRing(world.algorithm.topology)) return processes;
  const highestFirst = [...processes].sort((a, b) => b - a);
  const sides = spans.find(({ type }) => type === 'partition')?.sides ?? [];
  const rankOf = (id: ProcessId): number =>
    Math.max(0, ...(sides.find((side) => side.includes(id)) ?? []));
  return highestFirst.sort((a, b) => rankOf(b) - rankOf(a));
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

/** If `unmarked`, nothing in the diagram shows which moves were wrong. */
export function spaceTimeOf(track: Track, { unmarked = false } = {}): SpaceTime {
  const terms = termsOf(track);
  const { marks, flights, keeper } = new Tracer(track, unmarked);
  const spans = keeper.spans.filter(({ type }) => !unmarked || type !== 'rivalry');
  const lanes = lanesOf(track, spans);
  bowOverlapping(flights, lanes);
  const { standings } = keeper;
  const named = new Map([...standings.named].filter(([id]) => !standings.down.has(id)));
  const columns = track.records.length;
  return { lanes, columns, marks, flights, spans, terms, ticks: ticksOf(track), named };
}
