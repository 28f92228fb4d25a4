import { algorithmNamed } from '../../../shared/algorithms';
import type { ProcessId } from '../../../shared/model/message';
import type { Path } from '../../../shared/model/problems';
import type { Scenario } from '../../../shared/model/scenario';
import type { ListsByProcess, Setting } from '../../../shared/model/settings';
import { pathOf, withSetting, writtenSetting } from '../../../shared/model/settings';
import { withProcesses } from './edit-processes';
import { readEdges, readGroups, readIds, readNumbers } from './notation';

/** A part of a scenario that is edited as text. */
export interface TypedField {
  name: string;
  path: Path;
  write(scenario: Scenario): string;
  /** Throws `InvalidFile`. */
  read(scenario: Scenario, text: string): Scenario;
}

function fieldAt(path: Path, field: Pick<TypedField, 'write' | 'read'>): TypedField {
  return { name: path.join('.'), path, ...field };
}

export const PROCESSES = fieldAt(['processes'], {
  write: ({ processes }) => processes.join(', '),
  read: (scenario, text) => withProcesses(scenario, readIds(text, ['processes'])),
});

export const EDGES = fieldAt(['edges'], {
  write: ({ edges = [] }) => edges.map((ends) => ends.join('-')).join(', '),
  read: (scenario, text) => ({ ...scenario, edges: readEdges(text, ['edges']) }),
});

export function groupsField(setting: Setting): TypedField {
  return fieldAt(pathOf(setting), {
    write(scenario) {
      const groups = (writtenSetting(scenario, setting) ?? []) as ProcessId[][];
      return groups.map((ids) => ids.join(', ')).join(' / ');
    },
    read(scenario, text) {
      const groups = readGroups(text, pathOf(setting));
      return withSetting(scenario, setting, groups.length > 0 ? groups : undefined);
    },
  });
}

/** One process's list, of a setting that gives each its own. */
export function listField(setting: Setting, id: ProcessId): TypedField {
  const path = [...pathOf(setting), `${id}`];
  const listsOf = (scenario: Scenario): ListsByProcess =>
    (writtenSetting(scenario, setting) ?? {}) as ListsByProcess;
  return fieldAt(path, {
    write: (scenario) => listsOf(scenario)[id]?.join(', ') ?? '',
    read(scenario, text) {
      const lists = Object.entries<number[]>({
        ...listsOf(scenario),
        [id]: readNumbers(text, path),
      });
      const given = lists.filter(([, list]) => list.length > 0);
      return withSetting(
        scenario,
        setting,
        given.length > 0 ? Object.fromEntries(given) : undefined,
      );
    },
  });
}

export function typedFieldsOf({ algorithm, processes }: Scenario): TypedField[] {
  const { topology, settings } = algorithmNamed(algorithm);
  const declared = settings.flatMap((setting) => {
    if (setting.type === 'lists') return processes.map((id) => listField(setting, id));
    return setting.type === 'groups' ? groupsField(setting) : [];
  });
  return [PROCESSES, ...(topology === 'graph' ? [EDGES] : []), ...declared];
}
