import type { ProcessId } from '../../model/message';
import { isRing } from '../../model/topology';
import { processOf } from '../../sim/state';
import { createWorld } from '../../sim/world';
import { playAgain } from '../scenes';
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

/** Terms are in memory, which no record holds, so a run that has them is played again. */
function termsOf({ run, records }: Track): SpaceTime['terms'] {
  const { algorithm, scenario } = run.world;
  const world = createWorld(algorithm, scenario);
  const termOf = (id: ProcessId): number | undefined => {
    const { self, memory, leader } = processOf(world, id);
    return algorithm.summarize(self, memory, leader).term;
  };
  if (termOf(scenario.processes[0] as ProcessId) === undefined) return [];
  return records.flatMap((record, index) => {
    const process = record?.type === 'move' ? record.input.process : undefined;
    const before = process === undefined ? undefined : termOf(process);
    playAgain(world, record);
    if (process === undefined || termOf(process) === before) return [];
    return { process, column: index + 1, term: termOf(process) ?? 0 };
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
  const { marks, flights, keeper } = new Tracer(track, terms, unmarked);
  const spans = keeper.spans.filter(({ type }) => !unmarked || type !== 'rivalry');
  const lanes = lanesOf(track, spans);
  bowOverlapping(flights, lanes);
  const { standings } = keeper;
  const named = new Map([...standings.named].filter(([id]) => !standings.down.has(id)));
  const columns = track.records.length;
  return { lanes, columns, marks, flights, spans, terms, ticks: ticksOf(track), named };
}
