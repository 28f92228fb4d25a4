import type { ProcessId } from '../model/message';
import type { Clock } from '../model/scenario';
import { happen } from './events';
import { arrive } from './network';
import type { Timer, World } from './state';
import { dequeue, enqueue, processOf } from './state';

function clockOf(world: World, id: ProcessId): Clock | undefined {
  return world.scenario.clocks?.find((clock) => clock.process === id);
}

export function localTime(world: World, id: ProcessId): number {
  const clock = clockOf(world, id);
  return (clock?.offset ?? 0) + (clock?.rate ?? 1) * world.now;
}

/** Cancels the named timer, even one that rang behind the input being answered. */
export function cancelTimer(world: World, id: ProcessId, name: string): void {
  world.timers = world.timers.filter((timer) => timer.process !== id || timer.timer !== name);
  const rung = processOf(world, id).own.find((own) => own.type === 'timeout' && own.timer === name);
  if (rung) dequeue(world, rung);
}

export function setTimer(world: World, id: ProcessId, name: string, localTicks: number): Timer {
  const ticks = Math.max(1, Math.round(localTicks / (clockOf(world, id)?.rate ?? 1)));
  const timer: Timer = {
    type: 'timeout',
    serial: world.nextSerial++,
    process: id,
    timer: name,
    dueAt: world.now + ticks,
  };
  world.timers.push(timer);
  return timer;
}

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

function ringDueTimers(world: World): void {
  const position = (timer: Timer): number => world.positions.get(timer.process) ?? 0;
  const due = world.timers.filter((timer) => timer.dueAt <= world.now);
  if (due.length === 0) return;
  world.timers = world.timers.filter((timer) => timer.dueAt > world.now);
  for (const timer of due.sort((a, b) => position(a) - position(b))) enqueue(world, timer);
}

function nextTick(world: World): number {
  let tick = world.events[world.nextEvent]?.at ?? Infinity;
  for (const arrival of world.inFlight.keys()) tick = Math.min(tick, arrival);
  for (const timer of world.timers) tick = Math.min(tick, timer.dueAt);
  return tick;
}

/** Runs the clock until an input waits or nothing is pending. */
export function runClock(world: World): void {
  while (world.waiting === 0) {
    world.arrivals = [];
    world.oldest = 0;
    ringDueTimers(world);
    if (world.waiting > 0) return;
    const tick = nextTick(world);
    if (tick === Infinity || tick > (world.scenario.horizon ?? Infinity)) return;
    world.now = tick;
    openTick(world);
  }
}
