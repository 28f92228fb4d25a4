import type { Algorithm } from '../../model/algorithm';
import type { ReadFault } from '../../model/fault';
import { allSides, readFault } from '../../model/fault';
import type { Language } from '../../model/language';
import type { ProcessId } from '../../model/message';
import type { Scenario } from '../../model/scenario';
import type { ListsByProcess, Setting } from '../../model/settings';
import { writtenSetting } from '../../model/settings';
import { isRing } from '../../model/topology';
import { listIn } from '../../referee/wording';
import { isNoisy } from '../../sim/network';
import { playOut } from '../../sim/simulate';
import { createWorld } from '../../sim/world';
import { SET_UP_WORDS } from './set-up-words';

interface Telling {
  algorithm: Algorithm;
  scenario: Scenario;
  language: Language;
}

const name = (id: ProcessId): string => `P${id}`;
const group = (ids: readonly ProcessId[]): string => `{${ids.map(name).join(', ')}}`;

/** Never cut short, since an answer may depend on any of them. */
function allOf({ language }: Telling, ids: readonly ProcessId[]): string {
  return listIn(language, ids.map(name));
}

function tellFault(telling: Telling, fault: ReadFault, subjects: ProcessId[]): string {
  const words = SET_UP_WORDS[telling.language];
  switch (fault.type) {
    case 'slow':
      return words.slow(name(fault.from), name(fault.to), fault.delay);
    case 'lose':
      return words.lose(name(fault.from), name(fault.to));
    case 'heal':
      return words.heal;
    case 'partition': {
      const sides = allSides(fault.sides, telling.scenario.processes);
      return words.partition(listIn(telling.language, sides.map(group)));
    }
    default:
      return words[fault.type](allOf(telling, subjects), subjects.length > 1);
  }
}

/** In the order in which they happen. Like events that follow each other in a tick share a sentence. */
function tellEvents(telling: Telling): string[] {
  const told: { at: number; fault: ReadFault; subjects: ProcessId[] }[] = [];
  for (const event of [...(telling.scenario.events ?? [])].sort((a, b) => a.at - b.at)) {
    const fault = readFault(event);
    const last = told.at(-1);
    const subjects = 'process' in fault ? [fault.process] : [];
    const alike = subjects.length > 0 && last?.at === event.at && last.fault.type === fault.type;
    if (alike) last.subjects.push(...subjects);
    else told.push({ at: event.at, fault, subjects });
  }
  const { atTick } = SET_UP_WORDS[telling.language];
  return told.map(({ at, fault, subjects }) => atTick(at, tellFault(telling, fault, subjects)));
}

/** As many of the lengths that each process draws as the run has time for. */
function drawnLists(
  { algorithm, scenario }: Telling,
  drawn: Setting['drawn'],
): Map<ProcessId, string> {
  if (!drawn) return new Map();
  const { now } = playOut(createWorld(algorithm, scenario));
  const listOf = (id: ProcessId): string => {
    const lengths: number[] = [];
    for (let sum = 0; sum <= now; sum += lengths.at(-1) ?? 0) {
      lengths.push(drawn(scenario.network?.seed ?? 0, id, lengths.length));
    }
    return [...lengths, '…'].join(', ');
  };
  return new Map(scenario.processes.map((id) => [id, listOf(id)]));
}

function tellSetting({ scenario, language }: Telling, setting: Setting): string[] {
  const label = setting.label[language];
  const value = writtenSetting(scenario, setting) ?? setting.usual;
  if (typeof value === 'number') return [`${label}: ${SET_UP_WORDS[language].ticks(value)}.`];
  return Array.isArray(value) ? [`${label}: ${value.map(group).join(', ')}.`] : [];
}

/** A setting that gives processes a list each. An entry reads "P1 [7, 12]". */
interface Lists {
  label: string;
  entries: string[];
}

function tellLists(telling: Telling, setting: Setting): Lists[] {
  if (setting.type !== 'lists') return [];
  const { scenario, language } = telling;
  const written = writtenSetting(scenario, setting) as ListsByProcess | undefined;
  const drawn = drawnLists(telling, setting.drawn);
  const entries = scenario.processes.flatMap((id) => {
    const list = written?.[id]?.join(', ') ?? drawn.get(id);
    return list === undefined ? [] : `${name(id)} [${list}]`;
  });
  const inTurn = setting.drawn ? `, ${SET_UP_WORDS[language].inTurn}` : '';
  return entries.length > 0 ? [{ label: setting.label[language] + inTurn, entries }] : [];
}

export interface SetUpText {
  /** What the picture shows too. */
  layout: string;
  /** Who is down, and what happens. */
  story: string[];
  /** Delays, timers and limits. */
  timing: string[];
  lists: Lists[];
}

/** Sentences that hold all that a run by the rules depends on. */
export function describeSetUp(
  algorithm: Algorithm,
  scenario: Scenario,
  language: Language,
): SetUpText {
  const telling = { algorithm, scenario, language };
  const words = SET_UP_WORDS[language];
  const { processes, edges, down = [], slowLinks = [], clocks = [], horizon, budget } = scenario;
  const members = isRing(algorithm.topology)
    ? words.ring(processes.map(name).join(' → '))
    : words.processes(allOf(telling, processes));
  const links = edges?.map((ends) => ends.map(name).join('–')).join(', ');
  return {
    layout: links ? `${members} ${words.edges(links)}` : members,
    story: [
      ...(down.length > 0 ? [words.down(allOf(telling, down), down.length > 1)] : []),
      ...tellEvents(telling),
    ],
    lists: algorithm.settings.flatMap((setting) => tellLists(telling, setting)),
    timing: [
      words.delay(scenario.delay ?? 0),
      ...slowLinks.map(({ from, to, delay }) => words.slowLink(name(from), name(to), delay)),
      ...algorithm.settings.flatMap((setting) => tellSetting(telling, setting)),
      ...clocks.map(({ process, offset = 0, rate = 1 }) =>
        words.clock(name(process), offset, rate),
      ),
      ...(isNoisy(scenario) ? [words.noisy] : []),
      ...(horizon === undefined ? [] : [words.horizon(horizon)]),
      ...(budget === undefined ? [] : [words.budget(budget)]),
    ],
  };
}

/** The whole of it as running text. */
export function paragraphsOf({ layout, story, timing, lists }: SetUpText): string[] {
  const listed = lists.map(({ label, entries }) => `${label}: ${entries.join(', ')}.`);
  return [[layout, ...story].join(' '), timing.join(' '), ...listed];
}
