import { algorithmNamed } from '../../algorithms';
import type { Random } from '../../model/random';
import type { Scenario } from '../../model/scenario';
import { simulate } from '../../sim/simulate';
import type { ElectionRound } from '../rounds/election/round';
import { detailsOf, lessonIn } from '../rounds/election/details';
import type { Axis } from '../lessons/axes';
import { axisAround, drawAround, withOtherIds } from './around';

const TRIES = 6;

/** What set-ups are drawn from: a lesson at one size, or a teacher's scenario. */
export interface Source {
  axis?: Axis;
  /** The axis's values, if there is one. */
  values: number[];
  /** The set-up when nothing is varied. */
  usual(random: Random): Scenario;
  /** Undefined if no set-up at `x` was found that ends as the usual one does. */
  draw(random: Random, x?: number): Scenario | undefined;
}

function sourceAround(original: Scenario, seats: number): Source {
  const algorithm = algorithmNamed(original.algorithm);
  const axis = axisAround(algorithm, original);
  const { outcome } = simulate(algorithm, original);
  return {
    axis,
    values: axis?.values(algorithm.name, seats) ?? [],
    usual: () => original,
    draw(random, x) {
      for (let tries = 0; tries < TRIES; tries += 1) {
        const scenario = withOtherIds(
          algorithm,
          drawAround(algorithm, original, random, x),
          random,
        );
        if (simulate(algorithm, scenario).outcome === outcome) return scenario;
      }
      return undefined;
    },
  };
}

export function sourceOf(round: ElectionRound, seats: number): Source {
  if (round.scenario) return sourceAround(round.scenario, seats);
  const { algorithm } = detailsOf(round);
  const lesson = lessonIn(round);
  const draw = (random: Random, x?: number): Scenario =>
    lesson.scenario(algorithm, seats, random, x);
  const { axis } = lesson;
  return { axis, values: axis?.values(algorithm, seats) ?? [], usual: draw, draw };
}
