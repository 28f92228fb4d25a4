import type { Fault } from '../model/fault';
import { allSides, readFault } from '../model/fault';
import { linkKey, setLinkDelay } from './network';
import type { ProcessState, StartInput, World } from './state';
import { dequeue, enqueue, processOf, sidesOf } from './state';

function crash(world: World, state: ProcessState): void {
  for (const { serial } of state.inbox) {
    world.happenings?.push({ type: 'lost', serial, tick: world.now, cause: 'crash' });
  }
  for (const input of [...state.own, ...state.inbox]) dequeue(world, input);
  world.timers = world.timers.filter((timer) => timer.process !== state.id);
  state.up = false;
}

function recover({ algorithm }: World, state: ProcessState): void {
  state.up = true;
  state.memory = algorithm.afterCrash?.(state.memory) ?? algorithm.init(state.self).memory;
  state.leader = null;
}

/** False for a crash of a dead process, a delay that the link has already, and the like. */
export function changesWorld(world: World, written: Fault): boolean {
  const fault = readFault(written);
  if ('process' in fault) return processOf(world, fault.process).up !== (fault.type === 'recover');
  if (fault.type === 'lose') return true;
  if (fault.type === 'slow') {
    const link = world.links.get(linkKey(world, fault.from, fault.to));
    return fault.delay !== (link?.delay ?? world.scenario.delay ?? 0);
  }
  const wanted = allSides(fault.type === 'heal' ? [] : fault.sides, world.scenario.processes);
  const keyOf = (sides: number[][]): string =>
    sides
      .map((ids) => [...ids].sort().join())
      .sort()
      .join(' ');
  return keyOf(wanted) !== keyOf(sidesOf(world));
}

/** Lets a fault take effect, and returns the input that this gives a process, if any. */
export function happen(world: World, written: Fault, serial: number): StartInput | undefined {
  const fault = readFault(written);
  world.lastFaultAt = world.now;
  if ('process' in fault && processOf(world, fault.process).up === (fault.type === 'recover')) {
    return undefined;
  }
  if (fault.type !== 'start') world.happenings?.push({ ...fault, tick: world.now });

  switch (fault.type) {
    case 'slow':
      setLinkDelay(world, fault);
      return undefined;
    case 'lose':
      world.losses = [...world.losses, linkKey(world, fault.from, fault.to)];
      return undefined;
    case 'partition':
    case 'heal': {
      const sides = allSides(fault.type === 'heal' ? [] : fault.sides, world.scenario.processes);
      world.sides = new Map(
        sides.flatMap((ids, side) => (side > 0 ? ids.map((id) => [id, side]) : [])),
      );
      return undefined;
    }
    case 'crash':
      crash(world, processOf(world, fault.process));
      return undefined;
    case 'recover':
    case 'start': {
      if (fault.type === 'recover') recover(world, processOf(world, fault.process));
      const input: StartInput = { type: fault.type, serial, process: fault.process };
      enqueue(world, input);
      return input;
    }
  }
}
