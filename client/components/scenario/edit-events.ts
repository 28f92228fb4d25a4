import { algorithmNamed } from '../../../shared/algorithms';
import type { Fault, FaultType, Link } from '../../../shared/model/fault';
import { idsInFault, readFault } from '../../../shared/model/fault';
import { highest } from '../../../shared/model/goal';
import { LIMITS } from '../../../shared/model/limits';
import type { ProcessId } from '../../../shared/model/message';
import type { Scenario, ScenarioEvent } from '../../../shared/model/scenario';
import { neighboursIn } from '../../../shared/model/topology';
import { COURSE_LIMITS } from '../../../shared/teaching/rounds/limits';
import { toggleSide } from './cut';

type OnProcess = 'start' | 'crash' | 'recover';

const SLOW_TICKS = 5;

function eventOf(type: OnProcess, id: ProcessId, at: number): ScenarioEvent {
  return { at, [type]: id } as ScenarioEvent;
}

function matching(type: OnProcess, id: ProcessId, at: number): (event: ScenarioEvent) => boolean {
  return (event) => event.at === at && type in event && idsInFault(event)[0] === id;
}

export function startsAt({ events = [] }: Scenario, id: ProcessId, at = 0): boolean {
  return events.some(matching('start', id, at));
}

export function isFull({ events = [] }: Scenario): boolean {
  return events.length >= COURSE_LIMITS.scenario.events;
}

function addEvent(scenario: Scenario, event: ScenarioEvent): Scenario {
  if (isFull(scenario)) return scenario;
  return { ...scenario, events: [...(scenario.events ?? []), event].sort((a, b) => a.at - b.at) };
}

function withoutEvent(scenario: Scenario, type: OnProcess, id: ProcessId, at: number): Scenario {
  const unwanted = matching(type, id, at);
  return { ...scenario, events: scenario.events?.filter((event) => !unwanted(event)) };
}

/** Once the events of that tick have happened. */
export function isDownAt({ events = [], down = [] }: Scenario, id: ProcessId, at = 0): boolean {
  const last = events
    .filter((event) => event.at <= at)
    .sort((a, b) => a.at - b.at)
    .map(readFault)
    .findLast((read) => (read.type === 'crash' || read.type === 'recover') && read.process === id);
  return last ? last.type === 'crash' : down.includes(id);
}

/** At tick 0 this edits who is down from the beginning; later, it schedules or undoes an event. */
export function toggleDown(scenario: Scenario, id: ProcessId, at = 0): Scenario {
  const wasDown = isDownAt(scenario, id, at);
  // A process that is down cannot start.
  const base = withoutEvent(scenario, 'start', id, at);
  const without = withoutEvent(base, wasDown ? 'crash' : 'recover', id, at);
  if (isDownAt(without, id, at) !== wasDown) return without;
  if (at > 0) return addEvent(without, eventOf(wasDown ? 'recover' : 'crash', id, at));
  const others = (scenario.down ?? []).filter((other) => other !== id);
  return { ...without, down: wasDown ? others : [...others, id] };
}

/** A process that is down comes up first, or its start would do nothing. */
export function toggleStarter(scenario: Scenario, id: ProcessId, at = 0): Scenario {
  if (startsAt(scenario, id, at)) return withoutEvent(scenario, 'start', id, at);
  const up = isDownAt(scenario, id, at) ? toggleDown(scenario, id, at) : scenario;
  return addEvent(up, eventOf('start', id, at));
}

/** A first guess for a new row: a little later, a cut heals, or the highest crashes or recovers. */
export function addLikelyEvent(scenario: Scenario): Scenario {
  const { events = [], processes } = scenario;
  const at = Math.min(LIMITS.ticks, Math.max(0, ...events.map((event) => event.at)) + 2);
  if ('partition' in (events.at(-1) ?? {})) return addEvent(scenario, { at, heal: true });
  const id = highest(processes);
  return addEvent(scenario, eventOf(isDownAt(scenario, id, at) ? 'recover' : 'crash', id, at));
}

/** The processes to which a link leads from `from`. A ring closes round whoever is down. */
export function receiversOf(scenario: Scenario, from: ProcessId): ProcessId[] {
  const onGraph = algorithmNamed(scenario.algorithm).topology === 'graph';
  const reached = onGraph ? neighboursIn(scenario).get(from) : undefined;
  return (reached ?? scenario.processes).filter((id) => id !== from);
}

/** Keeps `to` if a link leads there, and otherwise goes to the next process that one leads to. */
export function linkFrom(scenario: Scenario, from: ProcessId, to?: ProcessId): Link {
  const { processes } = scenario;
  const receivers = receiversOf(scenario, from);
  const wishes = [to, processes[processes.indexOf(from) + 1], ...receivers];
  return { from, to: wishes.find((id) => id !== undefined && receivers.includes(id)) ?? from };
}

/** A fault of another type, about the same processes where it can be. */
export function retyped(scenario: Scenario, fault: Fault, type: FaultType): Fault {
  const { processes } = scenario;
  const [id = highest(processes), other] = idsInFault(fault);
  switch (type) {
    case 'partition':
      return { partition: [processes.slice(0, Math.floor(processes.length / 2))] };
    case 'heal':
      return { heal: true };
    case 'lose':
      return { lose: linkFrom(scenario, id, other) };
    case 'slow':
      return { slow: { ...linkFrom(scenario, id, other), delay: SLOW_TICKS } };
    default:
      return { [type]: id } as Fault;
  }
}

/** Makes the first link slow that is not so yet. */
export function addSlowLink(scenario: Scenario): Scenario {
  const { processes, slowLinks = [] } = scenario;
  const free = processes
    .flatMap((from) => receiversOf(scenario, from).map((to) => ({ from, to, delay: SLOW_TICKS })))
    .find(({ from, to }) => !slowLinks.some((link) => link.from === from && link.to === to));
  return free ? { ...scenario, slowLinks: [...slowLinks, free] } : scenario;
}

function isCutOrHeal(event: ScenarioEvent): boolean {
  return 'partition' in event || 'heal' in event;
}

/** The sides that a partition lists, once the events of that tick have happened. */
export function sidesAt({ events = [] }: Scenario, at: number): ProcessId[][] {
  const last = events
    .filter((event) => event.at <= at && isCutOrHeal(event))
    .sort((a, b) => a.at - b.at)
    .at(-1);
  return last && 'partition' in last ? last.partition : [];
}

/** From that tick, the process is with the others that are cut off, or is back with the rest. */
export function toggleCutOff(scenario: Scenario, id: ProcessId, at: number): Scenario {
  const sides = sidesAt(scenario, at);
  const place = Math.max(
    0,
    sides.findIndex((side) => side.includes(id)),
  );
  const partition = toggleSide(sides, place, id);
  const events = scenario.events?.filter((event) => event.at !== at || !isCutOrHeal(event));
  const without = { ...scenario, events };
  if (JSON.stringify(sidesAt(without, at)) === JSON.stringify(partition)) return without;
  return addEvent(without, partition.length > 0 ? { at, partition } : { at, heal: true });
}
