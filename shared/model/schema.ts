import { z } from 'zod';
import type { Algorithm } from './algorithm';
import { inconsistencies } from './consistency';
import type { Fault } from './fault';
import { LIMITS } from './limits';
import type { Answer } from './message';
import type { Problem } from './problems';
import type { RunFile } from './run-file';
import { MODES, RUN_FORMAT } from './run-file';
import type { Scenario, ScenarioEvent } from './scenario';
import type { Setting } from './settings';
import {
  either,
  fields,
  guarded,
  isObject,
  list,
  nameAmong,
  oneOf,
  parseWith,
  report,
  wholeNumber,
} from './schema-parts';

export { parseJson } from './json';
export type { Problem } from './problems';
export { InvalidFile } from './problems';

export type ScenarioLimits = Readonly<
  Record<'processes' | 'events' | 'budget', number> & { routineSteps?: number }
>;

const id = wholeNumber(0, LIMITS.processId);
const ticks = wholeNumber(0, LIMITS.ticks);
const chance = z.number().min(0).max(1);
const slowLink = fields({ from: id, to: id, delay: ticks });

const faultShapes = {
  start: { start: id },
  crash: { crash: id },
  recover: { recover: id },
  slow: { slow: slowLink },
  partition: { partition: list(list(id, LIMITS.processes), LIMITS.processes) },
  heal: { heal: z.literal(true) },
  lose: { lose: fields({ from: id, to: id }) },
};

const scenarioEvent = oneOf(
  Object.fromEntries(
    Object.entries(faultShapes).map(([tag, shape]) => [tag, { at: ticks, ...shape }]),
  ),
) as z.ZodType as z.ZodType<ScenarioEvent>;

/** Editors look a file's schema up by it. */
const $schema = z.string().optional();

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

/** Which fields a message needs is its algorithm's to say, so the referee checks that. */
const message = z
  .object({
    to: either('address', id, z.enum(['next', 'previous'])),
    kind: z.string().max(LIMITS.kindLength),
  })
  .catchall(
    either('field', wholeNumber(0, Number.MAX_SAFE_INTEGER), z.array(id).max(2 * LIMITS.processes)),
  );

const answerFields = {
  sends: list(message, 2 * LIMITS.processes),
  leader: id.nullable().optional(),
};
const inputName = either(
  'input-name',
  z.enum(['start', 'recover', 'timeout']),
  fields({ from: id }),
);
const step = oneOf({ process: { process: id, on: inputName, ...answerFields }, ...faultShapes });

export const answerSchema: z.ZodType<Answer> = fields(answerFields);

export const faultSchema: z.ZodType<Fault> = oneOf(faultShapes);

function withoutSchemaAddress<File extends object>(file: File): File {
  const copy: File & { $schema?: string } = { ...file };
  delete copy.$schema;
  return copy;
}

function settingSchema({ type, least = 0 }: Setting, processes: number): z.ZodType {
  const number = wholeNumber(least, LIMITS.ticks);
  switch (type) {
    case 'ticks':
      return number;
    case 'lists':
      return z.record(z.string(), list(number, LIMITS.listLength, least));
    case 'groups':
      return list(list(id, processes, 1), processes, 1);
  }
}

function settingFields(settings: Setting[], processes: number): Record<string, z.ZodType> {
  return Object.fromEntries(
    settings.map((setting) => {
      const usual = setting.usual === undefined ? '' : ` The default is ${setting.usual}.`;
      const schema = settingSchema(setting, processes).optional();
      return [setting.name, schema.describe(`${setting.label.en}.${usual}`)];
    }),
  );
}

export function scenarioSchema(
  algorithms: readonly Algorithm[],
  limits: ScenarioLimits = LIMITS,
): z.ZodType<Scenario> {
  const ids = (least = 0): z.ZodType<number[]> => list(id, limits.processes, least);
  const links = Math.min(LIMITS.slowLinks, limits.processes ** 2);
  const settings = algorithms.flatMap((algorithm) => algorithm.settings);
  const timeouts = settings.filter(({ inTimeouts }) => inTimeouts);
  const others = settings.filter(({ inTimeouts }) => !inTimeouts);
  const written = fields({
    $schema,
    algorithm: nameAmong(algorithms.map(({ name }) => name)),
    processes: ids(1).describe('Distinct ids. On a ring, in clockwise order.'),
    edges: list(list(id, 2, 2), LIMITS.edges)
      .optional()
      .describe('Of a connected graph.'),
    down: ids().optional().describe('Crashed from the beginning.'),
    events: list(scenarioEvent, limits.events).optional(),
    delay: ticks.optional().describe('The ticks that a message takes. The default is 0.'),
    slowLinks: list(slowLink, links).optional().describe('Each is one direction of one link.'),
    timeouts: fields(settingFields(timeouts, limits.processes)).optional().describe('In ticks.'),
    budget: wholeNumber(0, limits.budget)
      .optional()
      .describe('The most moves that a run may apply. The default is 1000 + 4N².'),
    network: noise.optional(),
    clocks: list(clock, limits.processes).optional().describe('Each reads offset + rate × tick.'),
    horizon: ticks.optional().describe('The last tick that the clock reaches.'),
    ...settingFields(others, limits.processes),
  }) as z.ZodType<Scenario>;
  const routineSteps = limits.routineSteps ?? LIMITS.routineSteps;
  const shape = written
    .superRefine(
      (scenario, context) => report(context, inconsistencies(scenario, algorithms, routineSteps)),
      { when: ({ issues }) => issues.length === 0 },
    )
    .overwrite(withoutSchemaAddress);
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

function unknownRules(
  { rules = 1, scenario }: RunFile,
  algorithms: readonly Algorithm[],
): Problem[] {
  const known = algorithms.some(
    ({ name, version }) => name === scenario.algorithm && version >= rules,
  );
  return known ? [] : [{ type: 'newer-rules', path: ['rules'], rules }];
}

/** Whether each step can be made is the referee's to say. */
export function runFileSchema(algorithms: readonly Algorithm[]): z.ZodType<RunFile> {
  const shape = fields({
    $schema,
    format: z.literal(RUN_FORMAT),
    rules: wholeNumber(1, LIMITS.number)
      .optional()
      .describe('The version of the rules that it was played by. The default is 1.'),
    scenario: scenarioSchema(algorithms),
    mode: nameAmong(MODES),
    steps: list(step, LIMITS.stepsInRunFile),
  })
    .superRefine((file, context) => report(context, unknownRules(file, algorithms)), {
      when: ({ issues }) => issues.length === 0,
    })
    .overwrite(withoutSchemaAddress);
  return guarded(shape, otherSortOfFile);
}

/** Throws `InvalidFile`. */
export function parseScenario(
  value: unknown,
  algorithms: readonly Algorithm[],
  limits?: ScenarioLimits,
): Scenario {
  return parseWith(scenarioSchema(algorithms, limits), value);
}

/** Throws `InvalidFile`. */
export function parseRunFile(value: unknown, algorithms: readonly Algorithm[]): RunFile {
  return parseWith(runFileSchema(algorithms), value);
}
