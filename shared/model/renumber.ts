import type { Algorithm } from './algorithm';
import type { Fault, Link } from './fault';
import { readFault } from './fault';
import type { ProcessId } from './message';
import type { Scenario } from './scenario';
import type { SettingValue } from './settings';
import { withSetting, writtenSetting } from './settings';
import type { Edge } from './topology';

/** A process's new id, or undefined to drop it. */
type IdFor = (id: ProcessId) => ProcessId | undefined;

function inList(ids: readonly ProcessId[], idFor: IdFor): ProcessId[] {
  return ids.flatMap((id) => idFor(id) ?? []);
}

function inGroups(groups: readonly ProcessId[][], idFor: IdFor): ProcessId[][] {
  return groups.map((ids) => inList(ids, idFor)).filter((ids) => ids.length > 0);
}

function inLink<Given extends Link>(link: Given, idFor: IdFor): Given[] {
  const [from, to] = [idFor(link.from), idFor(link.to)];
  return from === undefined || to === undefined ? [] : [{ ...link, from, to }];
}

/** Empty if it is about a dropped process. */
export function renumberFault(fault: Fault, idFor: IdFor): Fault[] {
  if ('slow' in fault) return inLink(fault.slow, idFor).map((slow) => ({ slow }));
  if ('lose' in fault) return inLink(fault.lose, idFor).map((lose) => ({ lose }));
  const read = readFault(fault);
  if ('process' in read) {
    return inList([read.process], idFor).map((id) => ({ [read.type]: id }) as Fault);
  }
  if (read.type !== 'partition') return [fault];
  const partition = inGroups(read.sides, idFor);
  return partition.length > 0 ? [{ partition }] : [];
}

function inSetting(value: SettingValue, idFor: IdFor): SettingValue {
  if (typeof value === 'number') return value;
  if (Array.isArray(value)) return inGroups(value, idFor);
  return Object.fromEntries(
    Object.entries(value).flatMap(([old, list]) =>
      inList([Number(old)], idFor).map((id) => [id, list]),
    ),
  );
}

/** The scenario with other ids. Whatever is about a dropped process goes with it. */
export function renumber(
  { settings }: Pick<Algorithm, 'settings'>,
  scenario: Scenario,
  idFor: IdFor,
): Scenario {
  const { processes, edges, down, events, slowLinks, clocks } = scenario;
  let renumbered: Scenario = {
    ...scenario,
    processes: inList(processes, idFor),
    ...(edges && {
      edges: inGroups(edges, idFor).filter((ends): ends is Edge => ends.length === 2),
    }),
    ...(down && { down: inList(down, idFor) }),
    ...(events && {
      events: events.flatMap((event) =>
        renumberFault(event, idFor).map((fault) => ({ at: event.at, ...fault })),
      ),
    }),
    ...(slowLinks && { slowLinks: slowLinks.flatMap((link) => inLink(link, idFor)) }),
    ...(clocks && {
      clocks: clocks.flatMap((clock) =>
        inList([clock.process], idFor).map((id) => ({ ...clock, process: id })),
      ),
    }),
  };
  // Any algorithm accepts clusters, whether or not it declares them.
  if (scenario.clusters) renumbered.clusters = inGroups(scenario.clusters, idFor);
  for (const setting of settings) {
    const value = writtenSetting(scenario, setting);
    if (value !== undefined) renumbered = withSetting(renumbered, setting, inSetting(value, idFor));
  }
  return renumbered;
}
