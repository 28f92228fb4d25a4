import type { Algorithm, Input, MessageKind, Reaction, Rule, Self } from '../../model/algorithm';
import type { Localized } from '../../model/language';
import { localize } from '../../model/language';
import type { Message, Payload } from '../../model/message';
import { plainBounds } from './text/bounds';

/** The wrapped algorithm's memory, beside the wrapper's own. */
export interface Layered<Inner, Own> {
  inner: Inner;
  own: Own;
}

/** What a refinement adds to the words of the algorithm that it wraps. */
export interface RefinementText {
  label: Localized;
  summary: Localized;
  rules: Record<string, Rule>;
  kinds?: MessageKind[];
  phrases?: Record<string, Localized>;
}

export interface Refinement<Inner, Own> {
  name: string;
  text: RefinementText;
  init(self: Self): Own;
  react(self: Self, memory: Layered<Inner, Own>, input: Input): Reaction<Layered<Inner, Own>>;
  /** A key of `text.phrases`, while the refinement has something to show. */
  state?(own: Own): string | undefined;
}

export function refine<Inner, Own>(
  base: Algorithm<Inner>,
  { name, text, init, react, state }: Refinement<Inner, Own>,
): Algorithm<Layered<Inner, Own>> {
  return {
    ...base,
    name: `${base.name}+${name}`,
    label: localize((language) => `${base.label[language]} + ${text.label[language]}`),
    summary: text.summary,
    kinds: [...base.kinds, ...(text.kinds ?? [])],
    rules: { ...base.rules, ...text.rules },
    phrases: { ...base.phrases, ...text.phrases },
    bounds: plainBounds(base),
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
