// A program's failing run: what the page shows, `ringleader test --out` saves, and /run opens.
import { z } from 'zod';
import { PROGRAM_TASKS, programTaskNamed } from '../algorithms/program-tasks';
import type { Localized } from '../model/language';
import { LIMITS } from '../model/limits';
import { InvalidFile, sketch } from '../model/problems';
import type { ProgramTask } from '../model/program-task';
import type { Scenario } from '../model/scenario';
import { scenarioSchema } from '../model/schema';
import { fields, isObject, list, nameAmong, parseWith, wholeNumber } from '../model/schema-parts';
import { finishWithBots } from '../referee/bots';
import type { Run } from '../referee/run';
import { startRun } from '../referee/run';
import { findOffered, inputName, offeredTo } from '../sim/inputs';
import { ACTION_WORDS, readActions } from './lines';
import { PROGRAM_LIMITS } from './program';
import { ProgramRun } from './program-run';
import type { WrittenStep } from './trial';

/** It holds its own explanation, so that no later release tells it differently. */
export interface Failure {
  format: 1;
  task: string;
  level: string;
  scenario: Scenario;
  /** What the processes printed while they were created. */
  printed: string;
  steps: WrittenStep[];
  /** The step at which it shows; 0 is before the first. */
  at: number;
  sourceLine?: number;
  /** The bug's title. */
  bug: Localized;
  why: Localized;
}

const SCENARIO_LIMITS = { processes: 20, events: 100, budget: PROGRAM_LIMITS.inputsInRun };

function failureSchema(): z.ZodType<Failure> {
  const id = wholeNumber(0, LIMITS.processId);
  const text = z.string().max(2 * PROGRAM_LIMITS.text);
  const localized = fields({ en: text, es: text, pt: text });
  const algorithms = PROGRAM_TASKS.map(({ algorithm }) => algorithm);
  const step = fields({
    process: id,
    on: z.union([z.enum(['start', 'recover', 'timeout']), fields({ from: id })]),
    lines: list(text, PROGRAM_LIMITS.linesForInput),
    printed: text,
    broken: z.literal(true).optional(),
  });
  return fields({
    format: z.literal(1),
    task: nameAmong(PROGRAM_TASKS.map(({ name }) => name)),
    level: text,
    scenario: scenarioSchema(algorithms, SCENARIO_LIMITS),
    printed: text,
    steps: list(step, PROGRAM_LIMITS.inputsInRun),
    at: wholeNumber(0, PROGRAM_LIMITS.inputsInRun),
    sourceLine: z.int().min(1).optional(),
    bug: localized,
    why: localized,
  });
}

export function taskOf({ task }: Failure): ProgramTask {
  return programTaskNamed(task) as ProgramTask;
}

/** Throws `InvalidFile` at a step that can't be played, as in a file that was changed. */
export function replayFailure(failure: Failure): ProgramRun {
  const played = new ProgramRun(taskOf(failure).algorithm, failure.scenario);
  const { world } = played.run;
  failure.steps.forEach(({ process, on, lines }, index) => {
    const refuse = (field: string, found: unknown, known: unknown[]): never => {
      const path = ['steps', index, field];
      throw new InvalidFile([
        { type: 'unknown-value', path, found: sketch(found), known: known.map(sketch) },
      ]);
    };
    const state =
      world.processes.find(({ id }) => id === process) ??
      refuse('process', process, failure.scenario.processes);
    const input = findOffered(state, on) ?? refuse('on', on, offeredTo(state).map(inputName));
    const actions = readActions(played.vocabulary, lines);
    played.play(
      input,
      'bug' in actions ? refuse('lines', lines[actions.index], ACTION_WORDS) : actions,
    );
  });
  return played;
}

/** The task's own algorithm in the same scenario. It is not compared step by step: forms differ. */
export function correctRunOf(failure: Failure): Run {
  return finishWithBots(startRun(taskOf(failure).algorithm, failure.scenario, 'guided'));
}

export function looksLikeFailure(value: unknown): boolean {
  return isObject(value) && 'task' in value;
}

/** Throws `InvalidFile`. */
export function parseFailure(value: unknown): Failure {
  const failure = parseWith(failureSchema(), value);
  replayFailure(failure);
  return failure;
}
