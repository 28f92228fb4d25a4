import type { ProgramTask } from '../../shared/model/program-task';
import type { Failure } from '../../shared/programs/failure';
import { replayFailure } from '../../shared/programs/failure';
import type { LevelResult } from '../../shared/programs/judge';
import { levelsPassed } from '../../shared/programs/judge';
import { tellTimers, timerSpansOf } from '../../shared/programs/timers';
import { narrate } from '../../shared/referee/narration';
import { soleTimeline } from '../../shared/referee/timeline';
import { wrapped } from './print';

const STEPS_BEFORE = 15;
const STEPS_AFTER = 5;

export function jsonReport(task: ProgramTask, results: readonly LevelResult[]): object {
  const levels = results.map(({ name, failure }) => ({
    name,
    passed: !failure,
    processes: failure?.scenario.processes.length,
    why: failure?.why.en,
  }));
  return { task: task.name, passed: levelsPassed(results), levels };
}

export function levelLine({ name, failure }: LevelResult): string {
  return failure
    ? `  FAIL  ${name}, with ${failure.scenario.processes.length} processes`
    : `  pass  ${name}`;
}

function printedLines(printed: string): string[] {
  return printed
    ? printed
        .trimEnd()
        .split(/\r?\n/)
        .map((line) => `    | ${line}`)
    : [];
}

/** The steps around the one at which it shows, which has a "!". */
function stepLines(failure: Failure): string[] {
  const { steps, at } = failure;
  if (steps.length === 0) return printedLines(failure.printed);
  const { run } = replayFailure(failure);
  const [timeline, timers] = [soleTimeline(run), timerSpansOf(run)];
  const [first, last] = [Math.max(0, at - STEPS_BEFORE), Math.min(steps.length, at + STEPS_AFTER)];
  const lines: string[] = [];
  for (let position = first; position <= last; position += 1) {
    const { heading, text } = narrate(timeline, position, 'en');
    const told = [heading, text, ...tellTimers(run, timers, position, 'en')].join(' ');
    lines.push(...wrapped(position === at ? '! ' : '  ', told));
    lines.push(...printedLines(steps[position - 1]?.printed ?? failure.printed));
  }
  return [...(first > 0 ? ['  …'] : []), ...lines, ...(last < steps.length ? ['  …'] : [])];
}

export function failureLines(task: ProgramTask, failure: Failure): string[] {
  const level = task.levels.find(({ name }) => name === failure.level);
  const ids = failure.scenario.processes.join(', ');
  const steps = stepLines(failure);
  return [
    ...wrapped('', `${level?.about.en} The ids are ${ids}.`),
    ...(steps.length > 0 ? ['', ...steps] : []),
    '',
    failure.why.en,
  ];
}
