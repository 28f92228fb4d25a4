// Explains a run that costs too much, or never ends.
import type { Algorithm } from '../model/algorithm';
import { highest } from '../model/goal';
import { localize } from '../model/language';
import type { EndedRun, Flaw, ProgramStep, ProgramTask } from '../model/program-task';
import { kindLabelIn, messageIn } from '../referee/wording';
import { BUGS } from './bugs';
import type { FoundFlaw } from './found-flaw';

/** Enough of a flood to see how it grows. */
const STEPS_OF_A_FLOOD = 60;

interface Repeated {
  message: ProgramStep['sends'][number];
  /** Each step that sent it, once for each copy. */
  steps: ProgramStep[];
}

function mostRepeated(
  steps: readonly ProgramStep[],
  keyOf: (message: Repeated['message']) => string,
): Repeated {
  const groups = new Map<string, Repeated>();
  for (const step of steps) {
    for (const message of step.sends) {
      const key = `${step.process} ${keyOf(message)}`;
      if (!groups.has(key)) groups.set(key, { message, steps: [] });
      groups.get(key)?.steps.push(step);
    }
  }
  return [...groups.values()].reduce((most, one) =>
    one.steps.length > most.steps.length ? one : most,
  );
}

/** The message that one process sent most often to one other, at the step that first repeats it. */
function repetition(algorithm: Algorithm, steps: readonly ProgramStep[]): Omit<Flaw, 'bug'> {
  const { message, steps: sendings } = mostRepeated(steps, JSON.stringify);
  const said = localize((language) => messageIn(language, algorithm, message));
  return { step: sendings[1], values: { message: said, to: [message.to], count: sendings.length } };
}

export function tooManyMessages(
  algorithm: Algorithm,
  steps: readonly ProgramStep[],
  most: number,
): Flaw {
  const { step, values } = repetition(algorithm, steps);
  if (step) return { bug: BUGS.repeatsItself, step, values: { ...values, most } };
  const { message, steps: sendings } = mostRepeated(steps, ({ kind }) => kind);
  const kind = localize((language) => kindLabelIn(language, algorithm, message.kind));
  return {
    bug: BUGS.spendsTooMuch,
    step: sendings[0],
    values: { most, kind, count: sendings.length },
  };
}

function keyOf({ process, input, sends }: ProgramStep): string {
  return JSON.stringify([process, input, sends]);
}

/** Follows what caused what, back from a step, until a step comes up twice. Gives the lap between. */
function lapBefore(last: ProgramStep | undefined): ProgramStep[] {
  const chain: ProgramStep[] = [];
  const places = new Map<string, number>();
  for (let step = last; step; step = step.cause) {
    const place = places.get(keyOf(step));
    if (place !== undefined) return chain.slice(place);
    places.set(keyOf(step), chain.push(step) - 1);
  }
  return [];
}

/** The step of the first lap that says most, and the same step a lap later. */
function firstLap(steps: readonly ProgramStep[]): [ProgramStep, ProgramStep] | undefined {
  const lap = lapBefore(steps.at(-1));
  // A lap with a timer in it lives off that timer. Otherwise the highest is the one to end it.
  const top = highest(lap.map(({ process }) => process));
  const telling =
    lap.find(({ input }) => input.type === 'timeout') ?? lap.find(({ process }) => process === top);
  if (!telling) return undefined;
  const key = keyOf(telling);
  let earliest: [ProgramStep, ProgramStep] = [telling, telling];
  for (let step = steps.at(-1); step; step = step.cause) {
    if (keyOf(step) === key) earliest = [step, earliest[0]];
  }
  return earliest;
}

/** Finds the first ringing of the lap's timer at a process that knew the winner by then. */
function timerLeftRunning(again: ProgramStep, { steps, winner }: EndedRun): Flaw | undefined {
  if (again.input.type !== 'timeout' || again.process === winner) return undefined;
  const key = keyOf(again);
  const step = steps
    .slice(0, again.number)
    .find((one) => one.namedBefore === winner && keyOf(one) === key);
  return (
    step?.cause && { bug: BUGS.timerOutlivesElection, step, values: { set: step.cause.number } }
  );
}

export function neverQuiet(task: ProgramTask, run: EndedRun): FoundFlaw {
  const [first, again] = firstLap(run.steps) ?? [];
  if (!first || !again) {
    const { step = run.steps[0], values } = repetition(task.algorithm, run.steps);
    const shown = Math.max(STEPS_OF_A_FLOOD, step?.number ?? 0);
    return { bug: BUGS.multiplies, step, values, shown };
  }
  const flaw = task.flawBehindCircles(run) ??
    timerLeftRunning(again, run) ?? { bug: BUGS.circles, step: first };
  const shown = Math.max(again.number, flaw.step?.number ?? 0);
  return { ...flaw, lap: [first.number, again.number], shown };
}
