import { onTwoSides } from '../model/consistency';
import type { Fault } from '../model/fault';
import { idsInFault } from '../model/fault';
import type { Field } from '../model/kinds';
import { LIMITS } from '../model/limits';
import type { Message, ProcessId } from '../model/message';
import { fieldsOn } from '../model/message';
import { sketch } from '../model/problems';
import type { InputName, Move } from '../model/run-file';
import { isRing } from '../model/topology';
import { findOffered, isBudgetSpent } from '../sim/inputs';
import type { PendingInput, ProcessState, World } from '../sim/state';
import { processOf } from '../sim/state';
import { reactionTo } from '../sim/world';

export type ImpossibleCode = 'not-offered' | 'budget-spent' | 'impossible-answer' | 'unknown-id';

/** A step that cannot be made at all. It has no effect and draws no verdict. */
export class ImpossibleStep extends Error {
  constructor(
    readonly code: ImpossibleCode,
    message: string,
  ) {
    super(message);
  }
}

function requireProcess(world: World, id: ProcessId): void {
  if (!world.positions.has(id)) throw new ImpossibleStep('unknown-id', `there is no process ${id}`);
}

function impossibleAnswer(cause: string): ImpossibleStep {
  return new ImpossibleStep('impossible-answer', cause);
}

/** Large numbers are refused, but never those that the rule itself arrives at. */
function isInRange(world: World, input: PendingInput, field: Field, value: number): boolean {
  if (!Number.isInteger(value) || value < (field.least ?? 0)) return false;
  if (value <= LIMITS.number) return true;
  return reactionTo(world, input).sends.some((message) => message[field.name] === value);
}

function requireValue(world: World, input: PendingInput, field: Field, value: unknown): void {
  const { name, type, least = 0 } = field;
  if (type === 'ids') {
    if (!Array.isArray(value)) throw impossibleAnswer(`"${name}" must be a list of ids`);
    for (const id of value) requireProcess(world, id);
    if (value.length - new Set(value).size <= LIMITS.repeatsOnList) return;
    throw impossibleAnswer(`a list repeats at most ${LIMITS.repeatsOnList} ids`);
  }
  if (typeof value !== 'number') throw impossibleAnswer(`"${name}" must be a number`);
  if (type === 'id') return requireProcess(world, value);
  if (isInRange(world, input, field, value)) return;
  throw impossibleAnswer(`"${name}" must be a whole number from ${least} to ${LIMITS.number}`);
}

function requireFields(world: World, input: PendingInput, message: Message): void {
  const { name, kinds } = world.algorithm;
  const kind = kinds.find((candidate) => candidate.name === message.kind);
  if (!kind) {
    const known = kinds.map((candidate) => candidate.name).join(', ');
    throw impossibleAnswer(`${name} has no kind ${sketch(message.kind)} (known: ${known})`);
  }
  // Only a rule can write `meta`: no file or socket lets an object into a message.
  const written = fieldsOn(message).filter(
    (key) => key !== 'meta' || typeof message.meta !== 'object',
  );
  const surplus = written.find((key) => !kind.fields.some((field) => field.name === key));
  if (surplus !== undefined) {
    throw impossibleAnswer(`in ${name}, "${kind.name}" has no ${sketch(surplus)}`);
  }
  for (const field of kind.fields) {
    const value = message[field.name];
    if (value === undefined)
      throw impossibleAnswer(`in ${name}, "${kind.name}" needs "${field.name}"`);
    requireValue(world, input, field, value);
  }
}

function requireAddress(world: World, { id, self }: ProcessState, { to }: Message): void {
  const { name, topology } = world.algorithm;
  if (isRing(topology)) {
    if (typeof to !== 'number') return;
    throw impossibleAnswer('on a ring a message goes to "next" or "previous"');
  }
  if (typeof to !== 'number') throw impossibleAnswer(`in ${name} a message goes to a process id`);
  if (to === id) throw impossibleAnswer(`process ${id} cannot send to itself`);
  requireProcess(world, to);
  if (topology === 'graph' && !self.neighbours.includes(to)) {
    throw impossibleAnswer(`process ${to} is not a neighbour of process ${id}`);
  }
}

function requireLeader(world: World, leader: Move['leader']): void {
  const { name, mayNameNobody } = world.algorithm;
  if (typeof leader === 'number') requireProcess(world, leader);
  if (leader === null && !mayNameNobody) {
    throw impossibleAnswer(`in ${name} an answer cannot name nobody; leave "leader" out`);
  }
}

function notOffered({ id, up, own: [first] }: ProcessState, on: InputName): ImpossibleStep {
  const input = typeof on === 'string' ? `"${on}"` : `message from ${on.from}`;
  const blocked = first ? `: its "${first.type}" comes first` : '';
  const reason = up ? blocked : ': it is down';
  return new ImpossibleStep('not-offered', `process ${id} is offered no ${input}${reason}`);
}

/** Returns the input that the move answers, or throws `ImpossibleStep`. */
export function requirePossibleMove(world: World, move: Move): PendingInput {
  requireProcess(world, move.process);
  if (isBudgetSpent(world)) {
    throw new ImpossibleStep('budget-spent', `the budget of ${world.budget} moves is spent`);
  }
  const state = processOf(world, move.process);
  const input = findOffered(state, move.on);
  if (!input) throw notOffered(state, move.on);
  const most = 2 * world.processes.length;
  if (move.sends.length > most) throw impossibleAnswer(`a move sends at most ${most} messages`);
  for (const message of move.sends) {
    requireFields(world, input, message);
    requireAddress(world, state, message);
  }
  requireLeader(world, move.leader);
  return input;
}

export function requirePossibleFault(world: World, fault: Fault): void {
  for (const id of idsInFault(fault)) requireProcess(world, id);
  const twice = 'partition' in fault ? onTwoSides(fault.partition) : undefined;
  if (twice !== undefined)
    throw impossibleAnswer(`process ${twice} is on two sides of the partition`);
  // The run lasts longer by the delay, and routine goes on all that time.
  const routine = 'slow' in fault ? fault.slow.delay * (world.pulse?.routineStepsPerTick ?? 0) : 0;
  const limit = LIMITS.routineStepsOfSlowLink;
  if (routine > limit) {
    throw impossibleAnswer(`so slow a link would add more than ${limit} routine steps`);
  }
}
