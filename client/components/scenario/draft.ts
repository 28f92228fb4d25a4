import { algorithmNamed, ALGORITHMS } from '../../../shared/algorithms';
import type { Problem } from '../../../shared/model/problems';
import { InvalidFile } from '../../../shared/model/problems';
import type { Scenario } from '../../../shared/model/scenario';
import { parseScenario } from '../../../shared/model/schema';
import { COURSE_LIMITS } from '../../../shared/teaching/rounds/limits';
import { whyUnplayable } from '../../../shared/sim/playable';
import type { TypedField } from './typed-fields';
import { typedFieldsOf } from './typed-fields';

/** A scenario being edited, as plain data. Nothing that was typed or clicked is lost from it. */
export interface ScenarioDraft {
  /** It may be inconsistent for a while, as a graph is while its edges are redrawn. */
  scenario: Scenario;
  /** Text that could not be put into the scenario, by the name of its field. */
  unread: Record<string, { text: string; problems: readonly Problem[] }>;
}

export function draftOf(scenario: Scenario): ScenarioDraft {
  return { scenario, unread: {} };
}

export function textOf({ scenario, unread }: ScenarioDraft, field: TypedField): string {
  return unread[field.name]?.text ?? field.write(scenario);
}

export function withText(draft: ScenarioDraft, field: TypedField, text: string): ScenarioDraft {
  const unread = { ...draft.unread };
  delete unread[field.name];
  try {
    return { scenario: field.read(draft.scenario, text), unread };
  } catch (error) {
    if (!(error instanceof InvalidFile)) throw error;
    return { ...draft, unread: { ...unread, [field.name]: { text, problems: error.problems } } };
  }
}

/** A click replaces what was typed for the fields that it changes or takes away. */
export function withScenario(draft: ScenarioDraft, scenario: Scenario): ScenarioDraft {
  const untouched = typedFieldsOf(scenario).filter(
    (field) => field.write(scenario) === field.write(draft.scenario),
  );
  const unread = Object.entries(draft.unread).filter(([name]) =>
    untouched.some((field) => field.name === name),
  );
  return { scenario, unread: Object.fromEntries(unread) };
}

/** Throws `InvalidFile`, also for a scenario that is too large for a room. */
export function parseForRoom(value: unknown): Scenario {
  return parseScenario(value, ALGORITHMS, COURSE_LIMITS.scenario);
}

/** As a file would hold it, with no field for what was left blank. */
export function tidied(scenario: Scenario): Scenario {
  const isBlank = (value: unknown): boolean => ['[]', '{}'].includes(JSON.stringify(value));
  const filled = Object.entries(scenario).filter(
    ([name, value]) => !isBlank(value) || name === 'processes' || name === 'edges',
  );
  return JSON.parse(JSON.stringify(Object.fromEntries(filled)));
}

/** With none, the draft's scenario is valid. */
export function problemsOf({ scenario, unread }: ScenarioDraft): readonly Problem[] {
  const typed = Object.values(unread).flatMap(({ problems }) => problems);
  try {
    parseForRoom(scenario);
    return typed;
  } catch (error) {
    if (!(error instanceof InvalidFile)) throw error;
    return [...typed, ...error.problems];
  }
}

/** With none, a class can play it too. */
export function problemsInClass(draft: ScenarioDraft): readonly Problem[] {
  const { scenario } = draft;
  const problems = problemsOf(draft);
  if (problems.length > 0) return problems;
  return whyUnplayable(algorithmNamed(scenario.algorithm), scenario);
}
