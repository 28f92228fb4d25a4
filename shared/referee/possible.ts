import { LIMITS } from '../model/limits';
import type { Message, ProcessId } from '../model/message';
import { idsWrittenOn, MESSAGE_FIELDS } from '../model/message';
import { sketch } from '../model/problems';
import type { Fault, InputName, Move } from '../model/run-file';
import { readEvent } from '../model/scenario';
import { findOffered, isBudgetSpent } from '../sim/inputs';
import type { PendingInput, ProcessState, World } from '../sim/state';
import { processOf } from '../sim/state';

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

function requirePossibleMessage(world: World, sender: ProcessId, message: Message): void {
  const { name, kinds, topology } = world.algorithm;
  const kind = kinds.find((candidate) => candidate.name === message.kind);
  if (!kind) {
    const known = kinds.map((candidate) => candidate.name).join(', ');
    throw impossibleAnswer(`${name} has no kind ${sketch(message.kind)} (known: ${known})`);
  }

  for (const field of MESSAGE_FIELDS) {
    const needed = kind.fields.includes(field);
    if (needed !== (message[field] !== undefined)) {
      throw impossibleAnswer(
        `in ${name}, "${kind.name}" ${needed ? 'needs' : 'has no'} "${field}"`,
      );
    }
  }
  for (const id of idsWrittenOn(message)) requireProcess(world, id);

  const { to, ids } = message;
  if (ids && ids.length - new Set(ids).size > LIMITS.repeatsOnList) {
    throw impossibleAnswer(`a list repeats at most ${LIMITS.repeatsOnList} ids`);
  }
  if (topology === 'ring') {
    if (typeof to !== 'number') return;
    throw impossibleAnswer('on a ring a message goes to "next" or "previous"');
  }
  if (typeof to !== 'number') throw impossibleAnswer(`in ${name} a message goes to a process id`);
  if (to === sender) throw impossibleAnswer(`process ${sender} cannot send to itself`);
  requireProcess(world, to);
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
  for (const message of move.sends) requirePossibleMessage(world, move.process, message);
  if (move.leader !== undefined) requireProcess(world, move.leader);
  return input;
}

export function requirePossibleFault(world: World, fault: Fault): void {
  const ids = 'slow' in fault ? [fault.slow.from, fault.slow.to] : [readEvent(fault).process];
  for (const id of ids) requireProcess(world, id);
}
