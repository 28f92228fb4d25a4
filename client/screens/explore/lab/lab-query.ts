import type { Experiment, Parameter, Settings } from '../../../../shared/lab/experiment';
import { DEFAULT_SEED } from '../../../../shared/lab/measure';
import { LIMITS } from '../../../../shared/model/limits';
import type { Query } from '../query';

const SEED = { min: 0, max: LIMITS.seed, step: 1, initial: DEFAULT_SEED };

export function labQuery(settings: Settings, seed: number): string {
  return Object.entries({ ...settings, seed })
    .map(([name, value]) => `${name}=${value}`)
    .join('&');
}

/** `ignored` are the fields that hold what their sliders cannot take. */
export function readLabQuery(
  { parameters }: Experiment,
  query: Query,
): { settings: Settings; seed: number; ignored: string[] } {
  const ignored: string[] = [];

  function read(name: string, { min, max, step, initial }: Omit<Parameter, 'label'>): number {
    const value = Number(query(name) || initial);
    if (value >= min && value <= max && (value - min) % step === 0) return value;
    ignored.push(`${name}=${query(name)}`);
    return initial;
  }

  const settings = Object.entries(parameters).map(([name, slider]) => [name, read(name, slider)]);
  return { settings: Object.fromEntries(settings), seed: read('seed', SEED), ignored };
}
