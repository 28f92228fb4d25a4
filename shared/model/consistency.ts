import type { Algorithm } from './algorithm';
import { idsInFault, readFault } from './fault';
import type { ProcessId } from './message';
import type { Path, Problem } from './problems';
import { sketch } from './problems';
import type { Scenario, ScenarioEvent } from './scenario';
import type { ListsByProcess, Setting } from './settings';
import { pathOf, settingsOf, writtenSetting } from './settings';
import { unreachableIn } from './topology';

interface Mention {
  id: ProcessId;
  path: Path;
}

function mentionsIn(ids: readonly ProcessId[], ...path: Path): Mention[] {
  return ids.map((id, index) => ({ id, path: [...path, index] }));
}

function duplicates(mentions: readonly Mention[]): Problem[] {
  const seen = new Set<ProcessId>();
  return mentions
    .filter(({ id }) => seen.has(id) || !seen.add(id))
    .map((mention) => ({ type: 'duplicate-id', ...mention }));
}

function unknownIds({ processes }: Scenario, mentions: readonly Mention[]): Problem[] {
  const existing = new Set(processes);
  return mentions
    .filter(({ id }) => !existing.has(id))
    .map((mention) => ({ type: 'unknown-id', ...mention }));
}

/** Ids that must exist, and be named once. */
function distinctIds(scenario: Scenario, mentions: readonly Mention[]): Problem[] {
  return [...duplicates(mentions), ...unknownIds(scenario, mentions)];
}

/** The first process that a partition puts on two sides. */
export function onTwoSides(sides: readonly ProcessId[][]): ProcessId | undefined {
  const seen = new Set<ProcessId>();
  return sides.flatMap((side) => [...new Set(side)]).find((id) => seen.has(id) || !seen.add(id));
}

function eventProblems(scenario: Scenario, event: ScenarioEvent, index: number): Problem[] {
  const path = ['events', index, readFault(event).type];
  const mentions = idsInFault(event).map((id) => ({ id, path }));
  const id = 'partition' in event ? onTwoSides(event.partition) : undefined;
  return id === undefined ? unknownIds(scenario, mentions) : [{ type: 'on-two-sides', path, id }];
}

function edgeProblems(scenario: Scenario, { name, topology }: Algorithm): Problem[] {
  const { edges } = scenario;
  const path = ['edges'];
  if (topology !== 'graph')
    return edges ? [{ type: 'not-for-algorithm', path, algorithm: name }] : [];
  if (!edges) return [{ type: 'missing', path }];

  const seen = new Set<string>();
  const problems = edges.flatMap(([a, b], index): Problem[] => {
    const key = `${Math.min(a, b)}-${Math.max(a, b)}`;
    if (a === b) return [{ type: 'loop', path: ['edges', index], id: a }];
    if (seen.has(key) || !seen.add(key)) return [{ type: 'repeated-edge', path: ['edges', index] }];
    return unknownIds(scenario, mentionsIn([a, b], 'edges', index));
  });
  const [id] = problems.length > 0 ? [] : unreachableIn(scenario);
  return id === undefined ? problems : [{ type: 'disconnected', path, id }];
}

function groupProblems(scenario: Scenario, groups: ProcessId[][], path: Path): Problem[] {
  const members = groups.flatMap((ids, index) => mentionsIn(ids, ...path, index));
  const grouped = new Set(groups.flat());
  return [
    ...distinctIds(scenario, members),
    ...scenario.processes
      .filter((id) => !grouped.has(id))
      .map((id): Problem => ({ type: 'in-no-cluster', path, id })),
  ];
}

function listProblems(scenario: Scenario, lists: ListsByProcess, path: Path): Problem[] {
  return Object.keys(lists).flatMap((key): Problem[] =>
    /^(0|[1-9]\d*)$/.test(key)
      ? unknownIds(scenario, [{ id: Number(key), path: [...path, key] }])
      : [
          {
            type: 'wrong-type',
            path: [...path, key],
            expected: 'whole-number',
            found: sketch(key),
          },
        ],
  );
}

function settingProblems(scenario: Scenario, algorithm: Algorithm, setting: Setting): Problem[] {
  const value = writtenSetting(scenario, setting);
  const path = pathOf(setting);
  if (value === undefined) return [];
  const isOwn = algorithm.settings.some((own) => pathOf(own).join() === path.join());
  if (!isOwn && !setting.ignoredByOthers) {
    return [{ type: 'not-for-algorithm', path, algorithm: algorithm.name }];
  }
  if (typeof value === 'number') return [];
  return Array.isArray(value)
    ? groupProblems(scenario, value, path)
    : listProblems(scenario, value, path);
}

/** Routine goes on until the last event, and for up to three spans after it. */
function routineProblems(scenario: Scenario, algorithm: Algorithm, limit: number): Problem[] {
  const { processes, events = [], slowLinks = [], delay = 0 } = scenario;
  const pulse = algorithm.pulse?.(processes, settingsOf(algorithm.settings, scenario));
  if (!pulse) return [];
  const links = [...slowLinks, ...events.flatMap((event) => ('slow' in event ? event.slow : []))];
  const span = pulse.longestTimer + Math.max(delay, ...links.map((link) => link.delay));
  const ticks = Math.max(0, ...events.map(({ at }) => at)) + 3 * span;
  return ticks * pulse.routineStepsPerTick > limit
    ? [{ type: 'too-much-routine', path: [], limit }]
    : [];
}

/** What is wrong between the fields of a scenario, each of which is fine by itself. */
export function inconsistencies(
  scenario: Scenario,
  algorithms: readonly Algorithm[],
  mostRoutineSteps: number,
): Problem[] {
  const { processes, down = [], events = [], slowLinks = [], clocks = [] } = scenario;
  const algorithm = algorithms.find(({ name }) => name === scenario.algorithm) as Algorithm;
  const { fewestProcesses: limit = 1 } = algorithm;
  if (processes.length < limit) return [{ type: 'too-few', path: ['processes'], limit }];

  const clocked = clocks.map((clock, index) => ({
    id: clock.process,
    path: ['clocks', index, 'process'],
  }));
  const linkEnds = slowLinks.flatMap((link, index) =>
    (['from', 'to'] as const).map((end) => ({ id: link[end], path: ['slowLinks', index, end] })),
  );
  const everySetting = new Set(algorithms.flatMap(({ settings }) => settings));
  return [
    ...duplicates(mentionsIn(processes, 'processes')),
    ...distinctIds(scenario, mentionsIn(down, 'down')),
    ...events.flatMap((event, index) => eventProblems(scenario, event, index)),
    ...unknownIds(scenario, linkEnds),
    ...distinctIds(scenario, clocked),
    ...edgeProblems(scenario, algorithm),
    ...[...everySetting].flatMap((setting) => settingProblems(scenario, algorithm, setting)),
    ...(algorithm.settingProblems?.(processes, settingsOf(algorithm.settings, scenario)) ?? []),
    ...routineProblems(scenario, algorithm, mostRoutineSteps),
  ];
}
