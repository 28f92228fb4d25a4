import type { Scenario } from '../../model/scenario';
import { isNoisy } from '../../sim/network';
import type { QuestionKind } from './question';
import { endingsOf, QUICK } from './endings';

export type LeftOut = 'no-step' | 'noisy' | 'too-large' | 'endless' | 'order';

/** Why `askAbout`, with its usual effort, gave no question of this kind. */
export function whyLeftOut(kind: QuestionKind, scenario: Scenario): LeftOut {
  if (kind === 'next' || kind === 'mistake') return 'no-step';
  if (isNoisy(scenario)) return 'noisy';
  const endings = endingsOf(kind === 'ticks' ? { ...scenario, delay: 1 } : scenario, QUICK);
  if (!endings) return 'too-large';
  const endless = endings.some(({ outcome }) => outcome === 'endless');
  return endless && kind !== 'winner' ? 'endless' : 'order';
}
