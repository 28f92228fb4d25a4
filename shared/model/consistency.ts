import type { ProcessId } from './message';
import type { Path, Problem } from './problems';
import type { Scenario } from './scenario';
import { readEvent } from './scenario';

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

/** What is wrong between the fields of a scenario, each of which is fine by itself. */
export function inconsistencies(scenario: Scenario): Problem[] {
  const { processes, events = [], slowLinks = [], clocks = [], clusters } = scenario;
  const down = mentionsIn(scenario.down ?? [], 'down');
  const members = (clusters ?? []).flatMap((ids, index) => mentionsIn(ids, 'clusters', index));
  const clocked = clocks.map((clock, index) => ({
    id: clock.process,
    path: ['clocks', index, 'process'],
  }));
  const subjects = events
    .map(readEvent)
    .map((event, index) => ({ id: event.process, path: ['events', index, event.type] }));
  const linkEnds = slowLinks.flatMap((link, index) =>
    (['from', 'to'] as const).map((end) => ({ id: link[end], path: ['slowLinks', index, end] })),
  );

  const existing = new Set(processes);
  const clustered = new Set(clusters?.flat() ?? processes);
  return [
    ...[mentionsIn(processes, 'processes'), down, members, clocked].flatMap(duplicates),
    ...[...down, ...subjects, ...linkEnds, ...clocked, ...members]
      .filter(({ id }) => !existing.has(id))
      .map((mention): Problem => ({ type: 'unknown-id', ...mention })),
    ...processes
      .filter((id) => !clustered.has(id))
      .map((id): Problem => ({ type: 'in-no-cluster', path: ['clusters'], id })),
  ];
}
