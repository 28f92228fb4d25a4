import type { ProcessId } from '../model/message';
import type { InputName } from '../model/run-file';
import type { PendingInput, ProcessState, World } from './state';
import { processOf } from './state';

/** What a process may answer now: its oldest own input, or else each sender's oldest message. */
export function offeredTo({ own, inbox }: ProcessState): PendingInput[] {
  if (own[0]) return [own[0]];
  const senders = new Set<ProcessId>();
  return inbox.filter(({ from }) => !senders.has(from) && senders.add(from));
}

export function allOffered(world: World): PendingInput[] {
  return world.processes.flatMap(offeredTo);
}

/** The next input in the default order: offered starts and recoveries, then the oldest. */
export function defaultInput(world: World): PendingInput | undefined {
  const start = world.starts.find((own) => processOf(world, own.process).own[0] === own);
  if (start) return start;
  for (; world.oldest < world.arrivals.length; world.oldest += 1) {
    const input = world.arrivals[world.oldest] as PendingInput;
    // The oldest input of all heads its own queue; one that doesn't has been answered or lost.
    const { own, inbox } = processOf(world, input.process);
    if (input === own[0] || input === inbox[0]) return input;
  }
  return undefined;
}

export function inputName(input: PendingInput): InputName {
  return input.type === 'message' ? { from: input.from } : input.type;
}

export function findOffered(state: ProcessState, on: InputName): PendingInput | undefined {
  const [own] = state.own;
  if (own) return own.type === on ? own : undefined;
  return typeof on === 'string' ? undefined : state.inbox.find(({ from }) => from === on.from);
}

export function isBudgetSpent(world: World): boolean {
  return world.moves >= world.budget;
}

/** No move can be made, until a teacher's step perhaps. */
export function isOver(world: World): boolean {
  return world.waiting === 0 || isBudgetSpent(world);
}
