import type { Algorithm } from '../model/algorithm';

export class ReadsTheClock extends Error {}

const TRAP = {
  enumerable: true,
  get(): never {
    throw new ReadsTheClock();
  },
};

/** The algorithm, but throwing `ReadsTheClock` if it looks at something that depends on the tick. */
export function timeless(algorithm: Algorithm): Algorithm {
  return {
    ...algorithm,
    react: (self, memory, input) =>
      algorithm.react(
        self,
        memory,
        Object.defineProperties(input, { localTime: TRAP, draw: TRAP }),
      ),
  };
}
