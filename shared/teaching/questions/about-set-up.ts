import type { Scenario } from '../../model/scenario';
import { toRunFile, startRun } from '../../referee/run';
import { algorithmNamed } from '../../algorithms';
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
  return agreed(endings.map(({ total, ticks }) => (kind === 'messages' ? total : ticks)));
}

/** Undefined where the answer depends on the order of the moves, or might. */
export function askAboutSetUp(
  kind: SetUpQuestion['kind'],
  given: Scenario,
  effort: Effort,
): KeyedQuestion | undefined {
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
  return { question: { kind, scenario }, key: { right: [right], runs } };
}
