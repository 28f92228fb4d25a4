import { algorithmNamed } from '../../../../shared/algorithms';
import type { SlowLink } from '../../../../shared/model/fault';
import { readFault } from '../../../../shared/model/fault';
import type { Scenario, ScenarioEvent } from '../../../../shared/model/scenario';
import type { SettingValue } from '../../../../shared/model/settings';
import { writtenSetting } from '../../../../shared/model/settings';
import { linkTo } from '../../../lib/address';

function writeGroups(groups: number[][]): string {
  return groups.map((ids) => ids.join('.')).join('/');
}

function writeSlowLink({ from, to, delay }: SlowLink): string {
  return `${from}-${to}:${delay}`;
}

function writeEvent(event: ScenarioEvent): string {
  const read = readFault(event);
  switch (read.type) {
    case 'heal':
      return `heal@${event.at}`;
    case 'partition':
      return `partition:${writeGroups(read.sides)}@${event.at}`;
    case 'lose':
      return `lose:${read.from}-${read.to}@${event.at}`;
    case 'slow':
      return `slow:${writeSlowLink(read)}@${event.at}`;
    default:
      return `${read.type}:${read.process}@${event.at}`;
  }
}

function writeSetting(value?: SettingValue): unknown {
  if (typeof value !== 'object') return value;
  if (Array.isArray(value)) return writeGroups(value);
  return Object.entries(value).map(([id, list]) => `${id}:${list.join('.')}`);
}

/** Readable enough to write by hand: `processes=1,2,3&events=start:1@0,crash:3@2`. */
export function scenarioQuery(scenario: Scenario): string {
  const settings = algorithmNamed(scenario.algorithm).settings.map((setting) => [
    setting.name,
    writeSetting(writtenSetting(scenario, setting)),
  ]);
  const fields = {
    algorithm: scenario.algorithm,
    processes: scenario.processes,
    edges: scenario.edges?.map((ends) => ends.join('-')),
    down: scenario.down,
    events: scenario.events?.map(writeEvent),
    delay: scenario.delay ?? 0,
    slowLinks: scenario.slowLinks?.map(writeSlowLink),
    ...Object.fromEntries(settings),
    seed: scenario.network?.seed,
    budget: scenario.budget,
  };
  return Object.entries(fields)
    .filter(([, value]) => String(value ?? '') !== '')
    .map(([name, value]) => `${name}=${value}`)
    .join('&');
}

export function scenarioLink(scenario: Scenario): string {
  return linkTo(`explore?${scenarioQuery(scenario)}`);
}
