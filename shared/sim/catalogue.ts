import type { Reaction } from '../model/algorithm';
import type { Message, ProcessId } from '../model/message';
import { messageKey } from '../model/message';
import { isInstant, receiverOf } from './network';
import type { Envelope, PendingInput, World } from './state';
import { processOf } from './state';
import { cloneWorld, reactionTo } from './world';

/** A message on a link. One letter stands for every envelope that holds that message there. */
export interface Letter extends Envelope {
  /** It may reach a live process in the tick in which it is sent. */
  readonly instant: boolean;
}

/** One process with one memory, and the inputs that have been tried on it. */
export interface Mind {
  readonly process: ProcessId;
  readonly memory: unknown;
  /** By letter, or by the name of one of the process's own inputs. */
  readonly effects: Map<Letter | string, Effect>;
}

/** What the rule makes of an input. */
export interface Effect {
  readonly reaction: Reaction;
  readonly mind: Mind;
  readonly letters: readonly Letter[];
  readonly routine: boolean;
  /** What `commute` has found of this input and other letters. */
  readonly commutes: Map<Letter, boolean>;
}

/** Spelling out a new memory or message takes about as long as this many look-ups. */
const LOOK_UPS_TO_SPELL = 20;

function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

/**
 * The memories, messages and reactions that a search has met, each worked out once, so that equal
 * ones are the same object. It holds while no fault changes the network of the world given.
 */
export class Catalogue {
  /** What has been asked of it, in look-ups: a measure of time that is the same on any machine. */
  work = 0;

  readonly #world: World;
  readonly #minds = new Map<string, Mind>();
  readonly #letters = new Map<string, Letter>();
  // Spelling a value is slow, and the same objects come again and again.
  readonly #lastMindWith = new WeakMap<object, Mind>();
  readonly #lastLetterWith = new WeakMap<Message, Letter>();

  constructor(world: World) {
    this.#world = cloneWorld(world);
  }

  mindOf(process: ProcessId, memory: unknown): Mind {
    const last = isObject(memory) ? this.#lastMindWith.get(memory) : undefined;
    if (last?.process === process) return last;
    const key = `${process} ${JSON.stringify(memory)}`;
    const mind = this.#minds.get(key) ?? { process, memory, effects: new Map() };
    this.#minds.set(key, mind);
    if (isObject(memory)) this.#lastMindWith.set(memory, mind);
    return mind;
  }

  letterOf({ from, process, message }: Pick<Envelope, 'from' | 'process' | 'message'>): Letter {
    this.work += 1;
    const last = this.#lastLetterWith.get(message);
    if (last?.from === from && last.process === process) return last;
    const key = `${from} ${process} ${messageKey(message)}`;
    const letter = this.#letters.get(key) ?? {
      type: 'message',
      serial: this.#letters.size,
      process,
      from,
      message,
      sentAt: 0,
      arrivesAt: 0,
      instant: isInstant(this.#world, from, process) && processOf(this.#world, process).up,
    };
    this.#letters.set(key, letter);
    this.#lastLetterWith.set(message, letter);
    return letter;
  }

  effectOf(mind: Mind, letter: Letter): Effect {
    this.work += 1;
    return mind.effects.get(letter) ?? this.#workOut(mind, letter, letter);
  }

  /** The effect of an input that a process is offered in this world. */
  effectIn(world: World, input: PendingInput): Effect {
    const mind = this.mindOf(input.process, processOf(world, input.process).memory);
    if (input.type === 'message') return this.effectOf(mind, this.letterOf(input));
    const name = input.type === 'timeout' ? `!${input.timer}` : input.type;
    return mind.effects.get(name) ?? this.#workOut(mind, input, name);
  }

  #workOut(mind: Mind, input: PendingInput, key: Letter | string): Effect {
    const [world, from] = [this.#world, mind.process];
    const reaction = reactionTo(world, input, mind.memory);
    const effect = {
      reaction,
      mind: this.mindOf(from, reaction.memory),
      letters: reaction.sends.map((message) =>
        this.letterOf({ from, process: receiverOf(world, from, message.to), message }),
      ),
      routine: Boolean(world.algorithm.rules[reaction.rule]?.routine),
      commutes: new Map(),
    };
    mind.effects.set(key, effect);
    this.work += LOOK_UPS_TO_SPELL * (1 + effect.letters.length);
    return effect;
  }
}
