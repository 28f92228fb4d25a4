import { algorithmNamed } from '../../algorithms';
import type { RunFile } from '../../model/run-file';
import type { Scenario } from '../../model/scenario';
import { startRun, toRunFile } from '../../referee/run';
import { mayOutlastQuiet } from '../../sim/clock';
import { isNoisy } from '../../sim/network';
import { agreedLeader, isCutOff, outcomeOf } from '../../sim/result';
import type { PlayedRun, Search } from '../../sim/search';
import type { Effort } from './effort';
import type { LeftOut } from './left-out';
import { proofOf } from './proof';
import type { KeyedQuestion, Reply, SetUpQuestion } from './question';
import { OUTCOME_CHOICES } from './question';

type Kind = SetUpQuestion['kind'];

function oneOfEachOutcome({ runs }: Search): PlayedRun[] {
  const outcomes = runs.map(({ world }) => outcomeOf(world));
  return runs.filter(({ world }, index) => outcomes.indexOf(outcomeOf(world)) === index);
}

function rightReply(kind: Kind, proof: Search): Reply | undefined {
  switch (kind) {
    case 'messages':
      return proof.agreed.total;
    case 'ticks':
      return proof.agreed.ticks;
    case 'outcomes':
      return oneOfEachOutcome(proof)
        .map(({ world }) => outcomeOf(world))
        .sort();
    case 'winner': {
      const [leader, ...others] = new Set(proof.runs.map(({ world }) => agreedLeader(world)));
      return others.length === 0 ? leader : undefined;
    }
  }
}

/**
 * The game ends a run whose routine never stops. A question says at which tick, wherever its key
 * depends on that. Undefined if it must, and the tick differs from order to order.
 */
function questionWithItsEnd(
  kind: Kind,
  scenario: Scenario,
  { runs, agreed: { clock } }: Search,
): SetUpQuestion | undefined {
  const worlds = runs.map(({ world }) => world);
  const isStopped = worlds.some((world) => isCutOff(world) || mayOutlastQuiet(world));
  const countsRoutine = kind === 'messages' && worlds.some(({ pulse }) => pulse);
  if (!isStopped && !countsRoutine) return { kind, scenario };
  if (clock === undefined) return undefined;
  const question: SetUpQuestion = {
    kind,
    scenario: isStopped ? { ...scenario, horizon: clock } : scenario,
  };
  if (countsRoutine) question.lastTick = clock;
  // Left alone it might never stop, so a student who says so must not lose a mark.
  if (kind === 'outcomes') question.offered = OUTCOME_CHOICES.filter((one) => one !== 'endless');
  return question;
}

function feedbackFor({ kind, scenario }: SetUpQuestion, proof: Search): RunFile[] {
  const unplayed = toRunFile(startRun(algorithmNamed(scenario.algorithm), scenario, 'guided'));
  const shown = kind === 'outcomes' ? oneOfEachOutcome(proof) : proof.runs.slice(0, 1);
  return shown.map(({ moves }) => ({ ...unplayed, steps: moves() }));
}

/** Asked only if a search of every legal order proves its one answer. */
export function askAboutSetUp(
  kind: Kind,
  given: Scenario,
  effort: Effort,
): KeyedQuestion | LeftOut {
  // No question could show which messages the noise will hit.
  if (isNoisy(given)) return 'noisy';
  const scenario = kind === 'ticks' ? { ...given, delay: 1 } : given;
  const proof = proofOf(scenario, effort);
  if (!proof) return 'too-large';

  const worlds = proof.runs.map(({ world }) => world);
  const isCount = kind === 'messages' || kind === 'ticks';
  if (isCount && worlds.some((world) => outcomeOf(world) === 'endless')) return 'endless';
  if (kind === 'ticks' && worlds.some(isCutOff)) return 'endless';

  const right = rightReply(kind, proof);
  const question = questionWithItsEnd(kind, scenario, proof);
  if (right === undefined || !question) return 'order';
  return { question, key: { right: [right], runs: feedbackFor(question, proof) } };
}
