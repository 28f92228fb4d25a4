import type { Input, Reaction } from '../model/algorithm';
import type { Answer } from '../model/message';
import { leaderAfter } from '../model/message';
import { hashToUnit } from '../model/random';
import { allOffered } from './inputs';
import { post, sideOfArrival } from './network';
import type { Envelope, PendingInput, Produced, World } from './state';
import { dequeue, processOf } from './state';
import { changeTimers, localTime } from './timers';

function inputOf(world: World, input: PendingInput): Input {
  const time = localTime(world, input.process);
  const draw = hashToUnit(world.scenario.network?.seed ?? 0, input.process, world.now);
  switch (input.type) {
    case 'message': {
      const { from, message } = input;
      return { type: 'message', from, side: sideOfArrival(input), message, localTime: time, draw };
    }
    case 'timeout':
      return { type: 'timeout', timer: input.timer, localTime: time, draw };
    default:
      return { type: input.type, localTime: time, draw };
  }
}

/** What the rule says to an offered input. Changes nothing. */
export function reactionTo(
  world: World,
  input: PendingInput,
  memory: unknown = processOf(world, input.process).memory,
): Reaction {
  const { self } = processOf(world, input.process);
  return world.algorithm.react(self, memory, inputOf(world, input));
}

/**
 * Memory and timers follow the reaction; the messages and the leader follow `answer`, which
 * differs from it only when a player's mistake is let through.
 */
export function applyAnswer(
  world: World,
  input: PendingInput,
  reaction: Reaction,
  answer: Answer,
): Produced {
  const state = processOf(world, input.process);
  dequeue(world, input);
  if (input.type === 'message') state.received += 1;
  state.memory = reaction.memory;
  state.leader = leaderAfter(answer, state.leader);
  state.sent += answer.sends.length;

  const envelopes: Envelope[] = [];
  const routine = world.algorithm.rules[reaction.rule]?.routine;
  for (const message of answer.sends) post(world, state.id, message, envelopes, routine);
  return { envelopes, timers: changeTimers(world, state.id, reaction.timers) };
}

function answerIfRoutine(world: World, input: PendingInput): boolean {
  const reaction = reactionTo(world, input);
  if (!world.algorithm.rules[reaction.rule]?.routine) return false;
  // Recorded first, so that it comes before the loss of what it sends.
  const produced: Produced = { envelopes: [], timers: [] };
  world.happenings?.push({ type: 'routine', input, tick: world.now, produced });
  Object.assign(produced, applyAnswer(world, input, reaction, reaction));
  return true;
}

/** Answers every routine input that is offered, and those that this brings on. */
export function answerRoutine(world: World): void {
  for (let answered = true; answered && world.waiting > 0;) {
    answered = false;
    const busy = new Set<number>();
    for (const input of allOffered(world)) {
      // An answer may change what else its process is offered, so that waits for the next pass.
      if (busy.has(input.process) || !answerIfRoutine(world, input)) continue;
      busy.add(input.process);
      answered = true;
    }
  }
}
