import type { Pulse } from '../model/goal';
import type { Scenario } from '../model/scenario';
import { answerRoutine } from './answers';
import { happen } from './events';
import { arrive, longestDelay } from './network';
import type { World } from './state';
import { ringDueTimers } from './timers';

/** A run in which someone still tries to be elected is cut off after this many spans. */
const SPANS_TO_CUT_OFF = 3;

/** A tick opens with the scenario's events, in the order written, and then its arrivals. */
export function openTick(world: World): void {
  for (;;) {
    const event = world.events[world.nextEvent];
    if (!event || event.at > world.now) break;
    happen(world, event, world.nextEvent++);
  }
  for (const envelope of world.inFlight.get(world.now) ?? []) arrive(world, envelope);
  world.inFlight.delete(world.now);
}

function nextTick(world: World): number {
  let tick = world.events[world.nextEvent]?.at ?? Infinity;
  for (const arrival of world.inFlight.keys()) tick = Math.min(tick, arrival);
  for (const timer of world.timers) tick = Math.min(tick, timer.dueAt);
  return tick;
}

/** Why the clock of an algorithm with a pulse does not go on to its next tick, if it doesn't. */
export function whyClockStays(world: World): 'quiet' | 'cut-off' | undefined {
  if (!world.pulse || world.nextEvent < world.events.length) return undefined;
  const tick = nextTick(world);
  const span = world.pulse.longestTimer + longestDelay(world);
  if (tick > Math.max(world.lastMoveAt, world.lastFaultAt) + span) return 'quiet';
  return tick > world.lastFaultAt + SPANS_TO_CUT_OFF * span ? 'cut-off' : undefined;
}

/**
 * Whether moves might come even after a table has gone quiet, since a span leaves something out: a
 * message from when a link was slower, a loss that is pending, or a clock that is off.
 */
export function mayOutlastQuiet({ pulse, events, scenario }: World): boolean {
  const unusual = events.some((event) => 'slow' in event || 'lose' in event);
  return Boolean(pulse && (unusual || scenario.clocks?.length));
}

/** For an algorithm with a pulse, a tick that no order of play gets past. */
export function tickLimit({ longestTimer }: Pulse, scenario: Scenario): number {
  const { delay = 0, slowLinks = [], events = [], horizon = Infinity } = scenario;
  const links = [...slowLinks, ...events.flatMap((event) => ('slow' in event ? event.slow : []))];
  const span = longestTimer + Math.max(delay, ...links.map((link) => link.delay));
  return Math.min(horizon, Math.max(0, ...events.map(({ at }) => at)) + SPANS_TO_CUT_OFF * span);
}

/** Runs the clock until an input waits or nothing is pending. */
export function runClock(world: World): void {
  for (;;) {
    if (world.hasRoutine) answerRoutine(world);
    if (world.waiting > 0) return;
    world.arrivals = [];
    world.oldest = 0;
    ringDueTimers(world);
    if (world.waiting > 0) continue;
    const tick = nextTick(world);
    if (tick === Infinity || tick > (world.scenario.horizon ?? Infinity)) return;
    if (whyClockStays(world)) return;
    world.now = tick;
    openTick(world);
  }
}
