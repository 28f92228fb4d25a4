import { z } from 'zod';
import { inconsistencies } from './consistency';
import { LIMITS } from './limits';
import type { Answer } from './message';
import type { Problem } from './problems';
import type { Fault, RunFile } from './run-file';
import { MODES, RUN_FORMAT } from './run-file';
import type { Scenario } from './scenario';
import {
  either,
  fields,
  guarded,
  isObject,
  list,
  oneOf,
  parseWith,
  report,
  wholeNumber,
} from './schema-parts';

export { parseJson } from './json';
export type { Problem } from './problems';
export { InvalidFile } from './problems';

export type ScenarioLimits = Readonly<Record<'processes' | 'events' | 'budget', number>>;

const id = wholeNumber(0, LIMITS.processId);
const ticks = wholeNumber(0, LIMITS.ticks);
const timeout = wholeNumber(1, LIMITS.ticks);
const chance = z.number().min(0).max(1);
const slowLink = fields({ from: id, to: id, delay: ticks });

const scenarioEvent = oneOf({
  start: { at: ticks, start: id },
  crash: { at: ticks, crash: id },
  recover: { at: ticks, recover: id },
});

const noise = fields({
  seed: wholeNumber(0, LIMITS.seed).optional(),
  jitter: ticks.optional().describe('Each message takes from 0 to this many ticks longer.'),
  loss: chance.optional().describe('The chance that a message is lost.'),
  duplication: chance.optional().describe('The chance that a message arrives twice.'),
});

const clock = fields({
  process: id,
  rate: z.number().min(LIMITS.slowestClock).max(LIMITS.fastestClock).optional(),
  offset: z.number().min(-LIMITS.ticks).max(LIMITS.ticks).optional(),
});

const message = fields({
  to: either('address', id, z.enum(['next', 'previous'])),
  kind: z.string().max(LIMITS.kindLength),
  id: id.optional(),
  ids: list(id, 2 * LIMITS.processes).optional(),
  by: id.optional(),
});

const answerFields = { sends: list(message, 2 * LIMITS.processes), leader: id.optional() };
const inputName = either(
  'input-name',
  z.enum(['start', 'recover', 'timeout']),
  fields({ from: id }),
);
const faultShapes = {
  start: { start: id },
  crash: { crash: id },
  recover: { recover: id },
  slow: { slow: slowLink },
};
const step = oneOf({ process: { process: id, on: inputName, ...answerFields }, ...faultShapes });

export const answerSchema: z.ZodType<Answer> = fields(answerFields);

export const faultSchema: z.ZodType<Fault> = oneOf(faultShapes);

export function scenarioSchema(
  algorithmNames: readonly string[],
  limits: ScenarioLimits = LIMITS,
): z.ZodType<Scenario> {
  const ids = (least = 0): z.ZodType<number[]> => list(id, limits.processes, least);
  const links = Math.min(LIMITS.slowLinks, limits.processes ** 2);
  const shape = fields({
    algorithm: z.enum(algorithmNames),
    processes: ids(1).describe('Distinct ids. On a ring, in clockwise order.'),
    down: ids().optional().describe('Crashed from the beginning.'),
    events: list(scenarioEvent, limits.events).optional(),
    delay: ticks.optional().describe('The ticks that a message takes. The default is 0.'),
    slowLinks: list(slowLink, links).optional().describe('Each is one direction of one link.'),
    timeouts: fields({ answer: timeout.optional(), coordinator: timeout.optional() })
      .optional()
      .describe('In ticks. The defaults are 2 and 6.'),
    budget: wholeNumber(0, limits.budget)
      .optional()
      .describe('The most moves that a run may apply. The default is 1000 + 4N².'),
    network: noise.optional(),
    clocks: list(clock, limits.processes).optional().describe('Each reads offset + rate × tick.'),
    horizon: ticks.optional().describe('The last tick that the clock reaches.'),
    clusters: list(ids(1), limits.processes, 1)
      .optional()
      .describe('Every process is in exactly one.'),
  }).superRefine((scenario, context) => report(context, inconsistencies(scenario)), {
    when: ({ issues }) => issues.length === 0,
  });
  return guarded(shape, (value) =>
    isObject(value) && 'scenario' in value && 'steps' in value
      ? [{ type: 'not-a-scenario', path: [] }]
      : [],
  );
}

/** Checked before the fields, all of which would look unknown in another sort of file. */
function otherSortOfFile(value: unknown): Problem[] {
  if (!isObject(value)) return [];
  const { format } = value;
  if (typeof format === 'number' && format > RUN_FORMAT) {
    return [{ type: 'newer-format', path: ['format'], format }];
  }
  return 'processes' in value && !('steps' in value) ? [{ type: 'not-a-run-file', path: [] }] : [];
}

/** Whether each step can be made is the referee's to say. */
export function runFileSchema(algorithmNames: readonly string[]): z.ZodType<RunFile> {
  const shape = fields({
    format: z.literal(RUN_FORMAT),
    scenario: scenarioSchema(algorithmNames),
    mode: z.enum(MODES),
    steps: list(step, LIMITS.stepsInRunFile),
  });
  return guarded(shape, otherSortOfFile);
}

/** Throws `InvalidFile`. */
export function parseScenario(
  value: unknown,
  algorithmNames: readonly string[],
  limits?: ScenarioLimits,
): Scenario {
  return parseWith(scenarioSchema(algorithmNames, limits), value);
}

/** Throws `InvalidFile`. */
export function parseRunFile(value: unknown, algorithmNames: readonly string[]): RunFile {
  return parseWith(runFileSchema(algorithmNames), value);
}
