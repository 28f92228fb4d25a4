import type { Localized } from './language';
import type { ProcessId } from './message';
import type { Scenario } from './scenario';

/** A list of numbers for some of the processes, by id. */
export type ListsByProcess = Record<string, number[]>;

export type SettingValue = number | ListsByProcess | ProcessId[][];

/** A field of the scenario that belongs to one algorithm. Its validation and its editor follow. */
export interface Setting {
  name: string;
  /** Written inside the scenario's `timeouts`, and not at its top level. */
  inTimeouts?: true;
  /** `ticks`: one number. `lists`: a `ListsByProcess`. `groups`: each process in exactly one. */
  type: 'ticks' | 'lists' | 'groups';
  label: Localized;
  /** The value of `ticks` that the scenario leaves out. */
  usual?: number;
  /** The smallest number allowed, and for `lists` the shortest list too. */
  least?: number;
  /** Of `lists` of ticks: the endless list that a process draws where the scenario has none. */
  drawn?(seed: number, id: ProcessId, place: number): number;
  /** Other algorithms ignore it instead of refusing it, since released files have it so. */
  ignoredByOthers?: true;
}

export function pathOf({ name, inTimeouts }: Setting): string[] {
  return inTimeouts ? ['timeouts', name] : [name];
}

/** The setting's value as the scenario has it, without the default. */
export function writtenSetting(scenario: Scenario, setting: Setting): SettingValue | undefined {
  const holder: object = (setting.inTimeouts ? scenario.timeouts : scenario) ?? {};
  return (holder as Record<string, SettingValue | undefined>)[setting.name];
}

/** With `undefined`, the scenario leaves the setting out. */
export function withSetting<Given extends Scenario>(
  scenario: Given,
  { name, inTimeouts }: Setting,
  value: SettingValue | undefined,
): Given {
  if (!inTimeouts) return { ...scenario, [name]: value };
  return { ...scenario, timeouts: { ...scenario.timeouts, [name]: value } };
}

/** The settings' values by name, with the defaults filled in. */
export function settingsOf(declared: readonly Setting[], scenario: Scenario): object {
  return Object.fromEntries(
    declared.map((setting) => [setting.name, writtenSetting(scenario, setting) ?? setting.usual]),
  );
}
