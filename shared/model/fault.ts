import type { ProcessId } from './message';

/** One direction of one link. */
export interface Link {
  from: ProcessId;
  to: ProcessId;
}

export interface SlowLink extends Link {
  delay: number;
}

/**
 * What is done to a run from outside: by a scenario's event, a teacher or a puzzle's player.
 * Its one key is its tag, as files write it.
 */
export type Fault =
  | { start: ProcessId }
  | { crash: ProcessId }
  | { recover: ProcessId }
  | { slow: SlowLink }
  /** Each list is a side, and the processes that are not listed form one more. */
  | { partition: ProcessId[][] }
  | { heal: true }
  /** Loses the next message sent on the link. */
  | { lose: Link };

/** A fault with its tag in `type`, to switch on. */
export type ReadFault =
  | { type: 'start'; process: ProcessId }
  | { type: 'crash'; process: ProcessId }
  | { type: 'recover'; process: ProcessId }
  | ({ type: 'slow' } & SlowLink)
  | { type: 'partition'; sides: ProcessId[][] }
  | { type: 'heal' }
  | ({ type: 'lose' } & Link);

export type FaultType = ReadFault['type'];

export function readFault(fault: Fault): ReadFault {
  if ('start' in fault) return { type: 'start', process: fault.start };
  if ('crash' in fault) return { type: 'crash', process: fault.crash };
  if ('recover' in fault) return { type: 'recover', process: fault.recover };
  if ('slow' in fault) return { type: 'slow', ...fault.slow };
  if ('partition' in fault) return { type: 'partition', sides: fault.partition };
  return 'lose' in fault ? { type: 'lose', ...fault.lose } : { type: 'heal' };
}

/** The processes that a fault names. */
export function idsInFault(fault: Fault): ProcessId[] {
  const read = readFault(fault);
  if ('process' in read) return [read.process];
  if ('from' in read) return [read.from, read.to];
  return 'sides' in read ? read.sides.flat() : [];
}

/** Every side of a partition, that of the unlisted processes too. */
export function allSides(listed: ProcessId[][], processes: readonly ProcessId[]): ProcessId[][] {
  const placed = new Set(listed.flat());
  const rest = processes.filter((id) => !placed.has(id));
  return [...listed, rest].filter((side) => side.length > 0);
}
