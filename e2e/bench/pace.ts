import { randomBelow, seededRandom } from '../../shared/model/random';

/** Decides when a client that has a move ready may send it. */
export interface Pace {
  /** Undefined at saturation, where nobody waits. */
  wait?: () => Promise<void>;
  /** Lets everyone who still waits go. */
  stop(): void;
}

export const FLAT_OUT: Pace = { stop() {} };

/**
 * Poisson arrivals, each given to a random one of the waiting clients. The schedule does not wait
 * for acknowledgements, so a server that stalls is sent the moves that fall due meanwhile.
 */
export function steadyPace(movesPerSecond: number): Pace {
  const random = seededRandom(movesPerSecond);
  const waiting: (() => void)[] = [];
  let dueAt = performance.now();

  const timer = setInterval(() => {
    for (const now = performance.now(); dueAt <= now;) {
      dueAt -= (Math.log(1 - random()) * 1000) / movesPerSecond;
      waiting.splice(randomBelow(random, waiting.length), 1)[0]?.();
    }
  }, 1);

  return {
    wait: () => new Promise((go) => waiting.push(go)),
    stop() {
      clearInterval(timer);
      for (const go of waiting.splice(0)) go();
    },
  };
}
