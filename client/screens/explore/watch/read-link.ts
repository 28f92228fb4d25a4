import { ALGORITHMS } from '../../../../shared/algorithms';
import type { Fault, SlowLink } from '../../../../shared/model/fault';
import type { Random } from '../../../../shared/model/random';
import type { Scenario, ScenarioEvent } from '../../../../shared/model/scenario';
import type { Setting, SettingValue } from '../../../../shared/model/settings';
import { withSetting } from '../../../../shared/model/settings';
import { parseForRoom, tidied } from '../../../components/scenario/draft';
import {
  itemsOf,
  readEdges,
  readGroups,
  readIds,
  readNumber,
  readNumbers,
  unreadable,
} from '../../../components/scenario/notation';
import { openingScenario } from '../../../components/scenario/samples';
import type { Query } from '../query';

/** What an address with no `algorithm` has always meant: the first that runs on a one-way ring. */
export const USUAL_ALGORITHM = ALGORITHMS.find(({ topology }) => topology === 'ring')?.name ?? '';

const SLOW_LINK = { pattern: /^(\d+)-(\d+):(\d+)$/, example: '2-3:5' };
const LIST = { pattern: /^(\d+):([\d.]*)$/, example: '1:7.12' };
const EVENT = { pattern: /^(start|crash|recover):(\d+)@(\d+)$/, example: 'crash:4@2' };
const NETWORK_EVENTS: Record<string, typeof EVENT> = {
  partition: { pattern: /^(partition):([\d./]*)@(\d+)$/, example: 'partition:1.2/3@2' },
  heal: { pattern: /^(heal)()@(\d+)$/, example: 'heal@9' },
  lose: { pattern: /^(lose):(\d+-\d+)@(\d+)$/, example: 'lose:2-3@0' },
  slow: { pattern: /^(slow):(\d+-\d+:\d+)@(\d+)$/, example: 'slow:2-3:5@0' },
};

function partsOf(field: string, item: string, { pattern, example }: typeof EVENT): string[] {
  const match = pattern.exec(item.replaceAll(/\s*([:@./-])\s*/g, '$1'));
  if (!match) throw unreadable([field], item, example);
  return match.slice(1);
}

function readSlowLink(item: string): SlowLink {
  const [from = 0, to = 0, delay = 0] = partsOf('slowLinks', item, SLOW_LINK).map(Number);
  return { from, to, delay };
}

function faultOf(type: string, subject: string): Fault {
  const [from = 0, to = 0] = subject.split('-').map(Number);
  if (type === 'partition') return { partition: readGroups(subject, ['events']) };
  if (type === 'heal') return { heal: true };
  if (type === 'lose') return { lose: { from, to } };
  return type === 'slow' ? { slow: readSlowLink(subject) } : ({ [type]: from } as Fault);
}

function readEvent(item: string): ScenarioEvent {
  const [, form = EVENT] =
    Object.entries(NETWORK_EVENTS).find(([tag]) => item.startsWith(tag)) ?? [];
  const [type = '', subject = '', at] = partsOf('events', item, form);
  return { at: Number(at), ...faultOf(type, subject) };
}

function readSetting({ name, type }: Setting, text: string): SettingValue {
  if (type === 'ticks') return readNumber(text, [name]);
  if (type === 'groups') return readGroups(text, [name]);
  const lists = itemsOf(text).map((item) => partsOf(name, item, LIST));
  return Object.fromEntries(
    lists.map(([id, list = '']) => [Number(id), readNumbers(list, [name])]),
  );
}

/**
 * Reads what `scenarioQuery` writes, and throws `InvalidFile`. Fields that the algorithm does not
 * know are ignored, since mail and chat programs add their own.
 */
export function readScenarioQuery(query: Query, random: Random): Scenario {
  const name = query('algorithm') || USUAL_ALGORITHM;
  const algorithm = ALGORITHMS.find((known) => known.name === name);
  if (!algorithm) return parseForRoom({ algorithm: name, processes: [1] });

  const number = (field: string): number | undefined =>
    query(field) ? readNumber(query(field), [field]) : undefined;
  const onGraph = algorithm.topology === 'graph';
  const namesProcesses = [
    'processes',
    'down',
    'events',
    'slowLinks',
    ...(onGraph ? ['edges'] : []),
  ];
  const network: Scenario = namesProcesses.some(query)
    ? {
        algorithm: name,
        processes: readIds(query('processes'), ['processes']),
        edges: onGraph ? readEdges(query('edges'), ['edges']) : undefined,
        down: readIds(query('down'), ['down']),
        events: itemsOf(query('events')).map(readEvent),
        slowLinks: itemsOf(query('slowLinks')).map(readSlowLink),
      }
    : openingScenario(algorithm, random);
  const scenario = algorithm.settings
    .filter((setting) => query(setting.name))
    .reduce<Scenario>(
      (result, setting) => withSetting(result, setting, readSetting(setting, query(setting.name))),
      {
        ...network,
        ...(algorithm.pulse && query('seed') && { network: { seed: number('seed') } }),
        delay: number('delay') ?? 1,
        budget: number('budget'),
      },
    );
  return parseForRoom(tidied(scenario));
}
