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
