import type { Message, ProcessId } from '../model/message';
import { messageKey } from '../model/message';
import { linkKey, receiverOf } from './network';
import type { Envelope, ProcessState, World } from './state';
import { processOf } from './state';
import { reactionTo } from './world';

/** Past this many reactions, looking ahead costs more than it saves. */
const MOST_REACTIONS = 2_000;

export function isInstant(world: World, from: ProcessId, to: ProcessId): boolean {
  return (world.links.get(linkKey(world, from, to))?.delay ?? world.scenario.delay ?? 0) === 0;
}

/** All that one process might remember and receive, each under a key. */
interface Prospects {
  memories: Map<string, unknown>;
  messages: Map<string, Envelope>;
}

/**
 * Whether, while `still` makes no move, a sender with nothing in its inbox might write to it within
 * this tick. It errs towards yes: every message that a process might get is tried on every memory
 * that it might have, in any order and any number of times.
 */
export function mayHearFromNewSender(world: World, still: ProcessState): boolean {
  const prospects = new Map<ProcessId, Prospects>();
  const untried: [Envelope, unknown][] = [];

  function prospectsOf(id: ProcessId): Prospects {
    let known = prospects.get(id);
    if (!known) {
      const { memory } = processOf(world, id);
      known = { memories: new Map([[JSON.stringify(memory), memory]]), messages: new Map() };
      prospects.set(id, known);
    }
    return known;
  }

  function mayRemember(id: ProcessId, memory: unknown): void {
    const { memories, messages } = prospectsOf(id);
    const key = JSON.stringify(memory);
    if (memories.has(key)) return;
    memories.set(key, memory);
    for (const envelope of messages.values()) untried.push([envelope, memory]);
  }

  function mayReceive(envelope: Envelope): void {
    const { memories, messages } = prospectsOf(envelope.process);
    const key = `${envelope.from} ${messageKey(envelope.message)}`;
    if (messages.has(key)) return;
    messages.set(key, envelope);
    for (const memory of memories.values()) untried.push([envelope, memory]);
  }

  function addressed(cause: Envelope, message: Message): Envelope {
    const from = cause.process;
    return { ...cause, from, process: receiverOf(world, from, message.to), message };
  }

  for (const other of world.processes) {
    if (other === still) continue;
    if (other.own.length > 0) return true;
    other.inbox.forEach(mayReceive);
  }
  for (const [envelope, memory] of untried) {
    if (untried.length > MOST_REACTIONS) return true;
    const reaction = reactionTo(world, envelope, memory);
    if (reaction.memory !== memory) mayRemember(envelope.process, reaction.memory);
    for (const message of reaction.sends) {
      const sent = addressed(envelope, message);
      if (!isInstant(world, sent.from, sent.process) || !processOf(world, sent.process).up)
        continue;
      if (sent.process !== still.id) mayReceive(sent);
      else if (!still.inbox.some(({ from }) => from === sent.from)) return true;
    }
  }
  return false;
}
