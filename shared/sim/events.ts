import type { ProcessEvent } from '../model/scenario';
import { readEvent } from '../model/scenario';
import type { Opening, ProcessState, World } from './state';
import { dequeue, enqueue, processOf } from './state';

/** Starts, crashes or recovers a process, and returns the input that this gives it, if any. */
export function happen(world: World, event: ProcessEvent, serial: number): Opening | undefined {
  const { type, process: id } = readEvent(event);
  const state = processOf(world, id);
  const applies = type === 'recover' ? !state.up : state.up;
  if (!applies) return undefined;
  if (type !== 'start') world.happenings?.push({ type, process: id, tick: world.now });

  if (type === 'crash') {
    crash(world, state);
    return undefined;
  }
  if (type === 'recover') {
    state.up = true;
    state.memory = world.algorithm.init(state.self).memory;
    state.leader = null;
  }
  const opening: Opening = { type, serial, process: id };
  enqueue(world, opening);
  return opening;
}

function crash(world: World, state: ProcessState): void {
  for (const { serial } of state.inbox) {
    world.happenings?.push({ type: 'lost', serial, tick: world.now });
  }
  for (const input of [...state.own, ...state.inbox]) dequeue(world, input);
  world.timers = world.timers.filter((timer) => timer.process !== state.id);
  state.up = false;
}
