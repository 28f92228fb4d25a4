import type { Random } from '../../shared/model/random';
import { randomBelow, seededRandom } from '../../shared/model/random';

export function freshSeed(): number {
  return randomBelow(Math.random, 2 ** 31);
}

export function freshRandom(): Random {
  return seededRandom(freshSeed());
}
