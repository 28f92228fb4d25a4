import type { Algorithm } from '../model/algorithm';
import type { Localized } from '../model/language';
import type { Random } from '../model/random';
import type { Scenario } from '../model/scenario';
import type { Trace } from './trace';

export type Settings<Name extends string = string> = Readonly<Record<Name, number>>;

export interface Parameter {
  label: Localized;
  min: number;
  max: number;
  step: number;
  initial: number;
}

/** A measure of one run. Lower is always better. */
export interface Metric {
  name: string;
  label: Localized;
  of(trace: Trace): number;
}

/** A scenario that any algorithm may be given. */
export type Conditions = Omit<Scenario, 'algorithm'>;

/** One of the things compared. */
export interface Arm<Name extends string = string> {
  label: Localized;
  algorithm(settings: Settings<Name>): Algorithm;
  /** What this arm changes in the conditions. A control that changes them is no rival to beat. */
  adjust?(conditions: Conditions, settings: Settings<Name>): Conditions;
}

export type ArmName = 'off' | 'on' | 'control';

export type NamedArm = Arm & { name: ArmName };

export interface Experiment<Name extends string = string> {
  name: string;
  title: Localized;
  /** Two or three sentences on the set-up. They promise no result: findings are measured. */
  introduction: Localized;
  /** Why it costs or fails to help, where it does. */
  drawback: Localized;
  parameters: Readonly<Record<Name, Parameter>>;
  /** The parameter along the charts' horizontal axis, and the values measured. */
  sweep: { parameter: Name; values: readonly number[] };
  /** Seeded runs behind each figure. */
  runs: number;
  /** Every arm meets these, with the same seed for the network. */
  conditions(settings: Settings<Name>, random: Random): Conditions;
  arms: { off: Arm<Name>; on: Arm<Name>; control?: Arm<Name> };
  /** The first is what the refinement is for, and the others are what it may cost. */
  metrics: readonly [Metric, ...Metric[]];
  /** The id of a lesson in which a class plays the refinement by hand. */
  lesson?: string;
}

export function initialSettings({ parameters }: Experiment): Settings {
  const entries = Object.entries(parameters);
  return Object.fromEntries(entries.map(([name, { initial }]) => [name, initial]));
}

/** The refinement comes last, so that a chart draws it on top. */
export function armsOf({ arms: { off, on, control } }: Experiment): NamedArm[] {
  return [
    { ...off, name: 'off' },
    ...(control ? [{ ...control, name: 'control' as const }] : []),
    { ...on, name: 'on' },
  ];
}

export function sweptParameter({ parameters, sweep }: Experiment): Parameter {
  return parameters[sweep.parameter] as Parameter;
}
