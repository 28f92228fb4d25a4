import type { Fault, FaultType, Link } from '../../model/fault';
import { readFault } from '../../model/fault';
import type { ProcessId } from '../../model/message';
import { allOffered, inputName, isBudgetSpent } from '../../sim/inputs';
import { receiverOf } from '../../sim/network';
import type { PendingInput, World } from '../../sim/state';
import { liveIds } from '../../sim/state';
import { reactionTo } from '../../sim/world';
import type { Delivery, FaultLimits } from './puzzle';

/** The delay of a link on which a message is held. */
export const HOLD_TICKS = 5;

export function deliveryOf(input: PendingInput): Delivery {
  return { process: input.process, on: inputName(input) };
}

export function faultsLeft(
  allowed: FaultLimits,
  caused: readonly Fault[],
  type: FaultType,
): number {
  return (allowed[type] ?? 0) - caused.filter((fault) => readFault(fault).type === type).length;
}

export function linkFault(type: 'slow' | 'lose', { from, to }: Link): Fault {
  return type === 'slow' ? { slow: { from, to, delay: HOLD_TICKS } } : { lose: { from, to } };
}

/** Each cut has one spelling: the side that the first process is not on. */
export function cutAround(processes: readonly ProcessId[], side: readonly ProcessId[]): Fault {
  const withFirst = side.includes(processes[0] as ProcessId);
  return { partition: [processes.filter((id) => side.includes(id) !== withFirst)] };
}

function everyCut(processes: readonly ProcessId[]): Fault[] {
  return processes
    .slice(1)
    .reduce<ProcessId[][]>((sides, id) => sides.flatMap((side) => [side, [...side, id]]), [[]])
    .filter((side) => side.length > 0)
    .map((side) => cutAround(processes, side));
}

/** The links on which the answer to an offered input would send. */
function linksAboutToBeUsed(world: World): Link[] {
  const links = allOffered(world).flatMap((input) =>
    reactionTo(world, input).sends.map(({ to }) => {
      return { from: input.process, to: receiverOf(world, input.process, to) };
    }),
  );
  return [...new Map(links.map((link) => [`${link.from}>${link.to}`, link])).values()];
}

function faultsOfType(world: World, type: FaultType): Fault[] {
  switch (type) {
    case 'start':
      return liveIds(world).map((start) => ({ start }));
    case 'crash':
      return liveIds(world).map((crash) => ({ crash }));
    case 'recover':
      return world.processes.filter(({ up }) => !up).map(({ id }) => ({ recover: id }));
    case 'partition':
      return everyCut(world.scenario.processes);
    case 'heal':
      return world.sides.size > 0 ? [{ heal: true }] : [];
    default:
      return linksAboutToBeUsed(world).map((link) => linkFault(type, link));
  }
}

/** Every fault that may be caused now. The screen, the server and the search all go by this. */
export function openFaults(world: World, allowed: FaultLimits, caused: readonly Fault[]): Fault[] {
  if (isBudgetSpent(world)) return [];
  return (Object.keys(allowed) as FaultType[])
    .filter((type) => faultsLeft(allowed, caused, type) > 0)
    .flatMap((type) => faultsOfType(world, type));
}
