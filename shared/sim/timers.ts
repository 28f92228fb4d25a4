import type { TimerChanges } from '../model/algorithm';
import type { ProcessId } from '../model/message';
import type { Clock, Scenario } from '../model/scenario';
import type { Timer, World } from './state';
import { dequeue, enqueue, processOf } from './state';

function clockOf({ clocks }: Scenario, id: ProcessId): Clock | undefined {
  return clocks?.find((clock) => clock.process === id);
}

/** How long a timer runs that a process sets by its own clock. */
export function gameTicks(scenario: Scenario, id: ProcessId, localTicks: number): number {
  return Math.max(1, Math.round(localTicks / (clockOf(scenario, id)?.rate ?? 1)));
}

export function localTime(world: World, id: ProcessId): number {
  const clock = clockOf(world.scenario, id);
  return (clock?.offset ?? 0) + (clock?.rate ?? 1) * world.now;
}

/** Cancels the named timer, even one that rang behind the input being answered. */
function cancelTimer(world: World, id: ProcessId, name: string): void {
  world.timers = world.timers.filter((timer) => timer.process !== id || timer.timer !== name);
  const rung = processOf(world, id).own.find((own) => own.type === 'timeout' && own.timer === name);
  if (rung) dequeue(world, rung);
}

function setTimer(world: World, id: ProcessId, name: string, localTicks: number): Timer {
  const timer: Timer = {
    type: 'timeout',
    serial: world.nextSerial++,
    process: id,
    timer: name,
    setAt: world.now,
    dueAt: world.now + gameTicks(world.scenario, id, localTicks),
  };
  world.timers.push(timer);
  return timer;
}

/** Returns the timers that were set. */
export function changeTimers(world: World, id: ProcessId, changes: TimerChanges = {}): Timer[] {
  return Object.entries(changes).flatMap(([name, ticks]) => {
    cancelTimer(world, id, name);
    return ticks === null ? [] : setTimer(world, id, name, ticks);
  });
}

export function ringDueTimers(world: World): void {
  const position = (timer: Timer): number => world.positions.get(timer.process) ?? 0;
  const due = world.timers.filter((timer) => timer.dueAt <= world.now);
  if (due.length === 0) return;
  world.timers = world.timers.filter((timer) => timer.dueAt > world.now);
  for (const timer of due.sort((a, b) => position(a) - position(b))) enqueue(world, timer);
}
