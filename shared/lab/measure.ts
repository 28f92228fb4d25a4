import type { Algorithm } from '../model/algorithm';
import { hashToUnit, seededRandom } from '../model/random';
import type { Scenario } from '../model/scenario';
import type { Arm, ArmName, Experiment, Metric, Settings } from './experiment';
import { armsOf } from './experiment';
import { traceOf } from './trace';

export const DEFAULT_SEED = 1;

/** Far above any run of the lab, so that no figure is cut short by it. */
const BUDGET = 200_000;

export interface Measurement {
  settings: Settings;
  seed: number;
  /** Every run's value, by arm and then by metric. Run n of each arm met the same network. */
  values: Partial<Record<ArmName, Record<string, number[]>>>;
}

/** Run number `index`, from 0, of those that `seed` stands for. */
export function trialOf(
  experiment: Experiment,
  arm: Arm,
  { settings, seed }: Pick<Measurement, 'settings' | 'seed'>,
  index: number,
): { algorithm: Algorithm; scenario: Scenario } {
  const runSeed = Math.floor(hashToUnit(seed, index) * 2 ** 31);
  const shared = experiment.conditions(settings, seededRandom(runSeed));
  const conditions = arm.adjust?.(shared, settings) ?? shared;
  const algorithm = arm.algorithm(settings);
  const network = { ...conditions.network, seed: runSeed };
  return {
    algorithm,
    scenario: { ...conditions, algorithm: algorithm.name, network, budget: BUDGET },
  };
}

export function measure(experiment: Experiment, settings: Settings, seed: number): Measurement {
  const measurement: Measurement = { settings, seed, values: {} };
  for (const arm of armsOf(experiment)) {
    const values: Record<string, number[]> = {};
    for (let index = 0; index < experiment.runs; index += 1) {
      const { algorithm, scenario } = trialOf(experiment, arm, measurement, index);
      const trace = traceOf(algorithm, scenario);
      for (const metric of experiment.metrics) (values[metric.name] ??= []).push(metric.of(trace));
    }
    measurement.values[arm.name] = values;
  }
  return measurement;
}

/** Lazy, so that a caller can report progress. */
export function* sweep(
  experiment: Experiment,
  settings: Settings,
  seed: number,
): Generator<Measurement> {
  const { parameter, values } = experiment.sweep;
  for (const value of values) yield measure(experiment, { ...settings, [parameter]: value }, seed);
}

/** Where on the horizontal axis a measurement lies. */
export function sweptValue({ sweep }: Experiment, { settings }: Measurement): number {
  return settings[sweep.parameter] as number;
}

export function valuesOf(measurement: Measurement, arm: ArmName, metric: Metric): number[] {
  return measurement.values[arm]?.[metric.name] ?? [];
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

export function meanOf(measurement: Measurement, arm: ArmName, metric: Metric): number {
  return mean(valuesOf(measurement, arm, metric));
}
