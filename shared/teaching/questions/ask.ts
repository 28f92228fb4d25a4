import { derivedSeed, seededRandom } from '../../model/random';
import type { Scenario } from '../../model/scenario';
import { askAboutSetUp } from './about-set-up';
import { askSomeMistake, askSomeNext } from './about-steps';
import type { Effort } from './endings';
import { QUICK } from './endings';
import type { KeyedQuestion, QuestionKind } from './question';

export interface Asking {
  /** Picks the step that `next` and `mistake` are about. */
  seed?: number;
  effort?: Effort;
}

/** In the order given, but without any that has no one answer in every legal order. */
export function askAbout(
  scenario: Scenario,
  kinds: readonly QuestionKind[],
  { seed = 0, effort = QUICK }: Asking = {},
): KeyedQuestion[] {
  return kinds.flatMap((kind, position) => {
    const random = seededRandom(derivedSeed(seed, position));
    if (kind === 'next') return askSomeNext(scenario, random) ?? [];
    if (kind === 'mistake') return askSomeMistake(scenario, random) ?? [];
    return askAboutSetUp(kind, scenario, effort) ?? [];
  });
}
