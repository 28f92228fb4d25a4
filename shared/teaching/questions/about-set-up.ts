import { algorithmNamed } from '../../algorithms';
import type { Scenario } from '../../model/scenario';
import { startRun, toRunFile } from '../../referee/run';
import { isNoisy } from '../../sim/network';
import type { Effort, Ending } from './endings';
import { endingsOf } from './endings';
import type { KeyedQuestion, Reply, SetUpQuestion } from './question';

function agreed<Value>(values: readonly Value[]): Value | undefined {
  return new Set(values).size === 1 ? values[0] : undefined;
}

function rightReply(kind: SetUpQuestion['kind'], endings: readonly Ending[]): Reply | undefined {
  const outcomes = [...new Set(endings.map(({ outcome }) => outcome))].sort();
  if (kind === 'outcomes') return outcomes;
  if (kind === 'winner') return agreed(endings.map(({ leader }) => leader));
  if (outcomes.includes('endless')) return undefined;
  if (kind === 'ticks') return agreed(endings.map(({ ticks }) => ticks));
  const endsAlike = new Set(endings.map(({ lastTick }) => lastTick)).size === 1;
  return endsAlike ? agreed(endings.map(({ total }) => total)) : undefined;
}

/** Undefined where the answer depends on the order of the moves, or might. */
export function askAboutSetUp(
  kind: SetUpQuestion['kind'],
  given: Scenario,
  effort: Effort,
): KeyedQuestion | undefined {
  // No question could show which messages the noise will hit.
  if (isNoisy(given)) return undefined;
  const scenario = kind === 'ticks' ? { ...given, delay: 1 } : given;
  const endings = endingsOf(scenario, effort) ?? [];
  const right = endings.length > 0 ? rightReply(kind, endings) : undefined;
  if (right === undefined) return undefined;

  const unplayed = toRunFile(startRun(algorithmNamed(scenario.algorithm), scenario, 'guided'));
  const oneOfEach = endings.filter(
    (ending) => ending === endings.find(({ outcome }) => outcome === ending.outcome),
  );
  const shown = kind === 'outcomes' ? oneOfEach : oneOfEach.slice(0, 1);
  const runs = shown.map(({ moves }) => ({ ...unplayed, steps: moves() }));
  const lastTick = kind === 'messages' ? endings[0]?.lastTick : undefined;
  return { question: { kind, scenario, lastTick }, key: { right: [right], runs } };
}
