import type { Algorithm, Input, Reaction } from '../model/algorithm';
import { payloadKey } from '../model/message';

export class ReadsTheClock extends Error {}

const TRAP = {
  enumerable: true,
  get(): never {
    throw new ReadsTheClock();
  },
};

function spell(input: Input): string {
  if (input.type === 'message')
    return `${input.from}${input.side ?? ''}:${payloadKey(input.message)}`;
  return input.type === 'timeout' ? `!${input.timer}` : input.type;
}

/**
 * The algorithm, for one scenario, but throwing `ReadsTheClock` as soon as it looks at something
 * that depends on the tick. Until then equal inputs get equal reactions, so each is made once.
 */
export function timeless(algorithm: Algorithm): Algorithm {
  const reactions = new Map<string, Reaction>();
  return {
    ...algorithm,
    react(self, memory, input) {
      const key = `${self.id} ${spell(input)} ${JSON.stringify(memory)}`;
      let reaction = reactions.get(key);
      if (!reaction) {
        const trapped = Object.defineProperties(input, { localTime: TRAP, draw: TRAP });
        reaction = algorithm.react(self, memory, trapped);
        reactions.set(key, reaction);
      }
      return reaction;
    },
  };
}
