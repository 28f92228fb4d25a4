import type { Algorithm, Input, Reaction, Self } from '../../../model/algorithm';
import { electing, highest } from '../../../model/goal';
import { localize } from '../../../model/language';
import type { Message, Payload } from '../../../model/message';
import { plainBounds } from '../bounds';
import type { BullySettings } from '../rules';
import type { RefinementText } from './text/refinement-text';

/** Bully, with any refinements that it has already. */
export type Refinable<Memory> = Algorithm<Memory, Payload, string, BullySettings>;

export type BullySelf = Self<BullySettings>;

/** The wrapped algorithm's memory, beside the wrapper's own. */
export interface Layered<Inner, Own> {
  inner: Inner;
  own: Own;
}

export interface Refinement<Inner, Own> {
  name: string;
  text: RefinementText;
  init(self: BullySelf): Own;
  react(self: BullySelf, memory: Layered<Inner, Own>, input: Input): Reaction<Layered<Inner, Own>>;
  /** A key of `text.phrases`, while the refinement has something to show. */
  state?(own: Own): string | undefined;
}

export function refine<Inner, Own>(
  base: Refinable<Inner>,
  { name, text, init, react, state }: Refinement<Inner, Own>,
): Refinable<Layered<Inner, Own>> {
  return {
    ...base,
    name: `${base.name}+${name}`,
    label: localize((language) => `${base.label[language]} + ${text.label[language]}`),
    summary: text.summary,
    kinds: [...base.kinds, ...(text.kinds ?? [])],
    rules: { ...base.rules, ...text.rules },
    phrases: { ...base.phrases, ...text.phrases },
    goal: electing(highest),
    bounds: plainBounds(base),
    afterCrash: undefined,
    stillRead: undefined,
    init(self) {
      const { memory, leader } = base.init(self);
      return { memory: { inner: memory, own: init(self) }, leader };
    },
    react,
    summarize(self, { inner, own }, leader) {
      const summary = base.summarize(self, inner, leader);
      const shown = state?.(own);
      return shown ? { ...summary, states: [shown, ...summary.states] } : summary;
    },
  };
}

/** The wrapped algorithm's reaction, with the wrapper's memory and timers added. */
export function around<Inner, Own>(
  reaction: Reaction<Inner>,
  own: Own,
  timers?: Reaction['timers'],
): Reaction<Layered<Inner, Own>> {
  return {
    ...reaction,
    memory: { inner: reaction.memory, own },
    timers: { ...reaction.timers, ...timers },
  };
}

export function stamped(message: Message, meta: Payload['meta']): Message {
  return { ...message, meta: { ...message.meta, ...meta } };
}

export function isTimer(input: Input, name: string): boolean {
  return input.type === 'timeout' && input.timer === name;
}
