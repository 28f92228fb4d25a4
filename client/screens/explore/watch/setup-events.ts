import { highest } from '../../../../shared/model/goal';
import { LIMITS } from '../../../../shared/model/limits';
import type { ProcessId } from '../../../../shared/model/message';
import type { ScenarioEvent } from '../../../../shared/model/scenario';
import { readEvent } from '../../../components/scenario/process-events';
import { ROOM_LIMITS } from '../../../../shared/protocol/limits';
import type { EventType, Setup } from './setup';
import { eventOf } from './setup';

/** As many as a room takes, so that any set-up can be hosted. */
export const MOST_EVENTS = ROOM_LIMITS.events;

function matching(type: EventType, id: ProcessId, at: number): (event: ScenarioEvent) => boolean {
  return (event) => {
    const read = readEvent(event);
    return event.at === at && read.type === type && read.process === id;
  };
}

export function hasEvent(setup: Setup, type: EventType, id: ProcessId, at: number): boolean {
  return setup.events.some(matching(type, id, at));
}

export function addEvent(setup: Setup, event: ScenarioEvent): Setup {
  if (setup.events.length >= MOST_EVENTS) return setup;
  return { ...setup, events: [...setup.events, event].sort((a, b) => a.at - b.at) };
}

function withoutEvent(setup: Setup, type: EventType, id: ProcessId, at: number): Setup {
  const unwanted = matching(type, id, at);
  return { ...setup, events: setup.events.filter((event) => !unwanted(event)) };
}

export function startersOf(setup: Setup, at = 0): ProcessId[] {
  return setup.processes.filter((id) => hasEvent(setup, 'start', id, at));
}

/** Once the events of that tick have happened. */
export function isDownAt(setup: Setup, id: ProcessId, at: number): boolean {
  const last = setup.events
    .filter((event) => event.at <= at)
    .sort((a, b) => a.at - b.at)
    .map(readEvent)
    .findLast(({ type, process }) => process === id && type !== 'start');
  return last ? last.type === 'crash' : setup.down.includes(id);
}

/** At tick 0 this edits who is down from the beginning; later, it schedules or undoes an event. */
export function toggleDown(setup: Setup, id: ProcessId, at = 0): Setup {
  const wasDown = isDownAt(setup, id, at);
  // A process that is down cannot start.
  const base = withoutEvent(setup, 'start', id, at);
  const [undone, scheduled] = wasDown
    ? (['crash', 'recover'] as const)
    : (['recover', 'crash'] as const);
  const without = withoutEvent(base, undone, id, at);
  if (isDownAt(without, id, at) !== wasDown) return without;
  if (at > 0) return addEvent(without, eventOf(scheduled, id, at));
  const others = setup.down.filter((other) => other !== id);
  return { ...without, down: wasDown ? others : [...others, id] };
}

/** A process that is down comes up first, or its start would do nothing. */
export function toggleStarter(setup: Setup, id: ProcessId, at = 0): Setup {
  if (hasEvent(setup, 'start', id, at)) return withoutEvent(setup, 'start', id, at);
  const up = isDownAt(setup, id, at) ? toggleDown(setup, id, at) : setup;
  return addEvent(up, eventOf('start', id, at));
}

/** A first guess for a new row of the editor: a little later, the highest crashes or recovers. */
export function addLikelyEvent(setup: Setup): Setup {
  const at = Math.min(LIMITS.ticks, Math.max(0, ...setup.events.map((event) => event.at)) + 2);
  const id = highest(setup.processes);
  return addEvent(setup, eventOf(isDownAt(setup, id, at) ? 'recover' : 'crash', id, at));
}
