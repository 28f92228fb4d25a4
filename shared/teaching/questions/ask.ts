import { derivedSeed, seededRandom } from '../../model/random';
import type { Scenario } from '../../model/scenario';
import { askAboutSetUp } from './about-set-up';
import { askSomeMistake, askSomeNext } from './about-steps';
import type { Effort } from './effort';
import { USUAL_EFFORT } from './effort';
import type { LeftOut } from './left-out';
import type { KeyedQuestion, QuestionKind } from './question';
import { isAboutSteps } from './question';

export interface Asking {
  /** Picks the step that `next` and `mistake` are about. */
  seed?: number;
  effort?: Effort;
  /** How far into the run `next` and `mistake` may go. */
  mostSteps?: number;
}

/** A question that was wanted: with its key, or with the reason that it is not asked. */
export type Wanted = { kind: QuestionKind } & ({ keyed: KeyedQuestion } | { leftOut: LeftOut });

/** Tries to ask each kind. It searches the scenario once, and for `ticks` once more at delay 1. */
export function tryToAsk(
  scenario: Scenario,
  kinds: readonly QuestionKind[],
  { seed = 0, effort = USUAL_EFFORT, mostSteps }: Asking = {},
): Wanted[] {
  function ask(kind: QuestionKind, position: number): KeyedQuestion | LeftOut {
    if (!isAboutSteps(kind)) return askAboutSetUp(kind, scenario, effort);
    const askSome = kind === 'next' ? askSomeNext : askSomeMistake;
    return askSome(scenario, seededRandom(derivedSeed(seed, position)), mostSteps) ?? 'no-step';
  }

  return kinds.map((kind, position) => {
    const asked = ask(kind, position);
    return typeof asked === 'string' ? { kind, leftOut: asked } : { kind, keyed: asked };
  });
}

export function askedAmong(wanted: readonly Wanted[]): KeyedQuestion[] {
  return wanted.flatMap((one) => ('keyed' in one ? one.keyed : []));
}

/** In the order given, but without any whose answer is not proved for every legal order. */
export function askAbout(
  scenario: Scenario,
  kinds: readonly QuestionKind[],
  asking?: Asking,
): KeyedQuestion[] {
  return askedAmong(tryToAsk(scenario, kinds, asking));
}
