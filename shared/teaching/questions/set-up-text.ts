import type { Algorithm } from '../../model/algorithm';
import type { ReadFault } from '../../model/fault';
import { allSides, readFault } from '../../model/fault';
import type { Language } from '../../model/language';
import type { ProcessId } from '../../model/message';
import type { Scenario } from '../../model/scenario';
import { playableProcesses } from '../../model/scenario';
import type { ListsByProcess, Setting } from '../../model/settings';
import { settingsOf, writtenSetting } from '../../model/settings';
import { isRing } from '../../model/topology';
import { listIn } from '../../referee/wording';
import { tickLimit } from '../../sim/clock';
import { isNoisy } from '../../sim/network';
import { gameTicks } from '../../sim/timers';
import { initialProcesses } from '../../sim/world';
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
function tellEvents(telling: Telling): { at: number; what: string }[] {
  const told: { at: number; fault: ReadFault; subjects: ProcessId[] }[] = [];
  for (const event of [...(telling.scenario.events ?? [])].sort((a, b) => a.at - b.at)) {
    const fault = readFault(event);
    const last = told.at(-1);
    const subjects = 'process' in fault ? [fault.process] : [];
    const alike = subjects.length > 0 && last?.at === event.at && last.fault.type === fault.type;
    if (alike) last.subjects.push(...subjects);
    else told.push({ at: event.at, fault, subjects });
  }
  return told.map(({ at, fault, subjects }) => ({ at, what: tellFault(telling, fault, subjects) }));
}

/** As many of the lengths that each process draws as any order of play has time for. */
function drawnLists(
  { algorithm, scenario }: Telling,
  drawn: Setting['drawn'],
): Map<ProcessId, string> {
  const { processes, events = [], network } = scenario;
  const pulse = algorithm.pulse?.(processes, settingsOf(algorithm.settings, scenario));
  if (!drawn || !pulse) return new Map();
  const listOf = (id: ProcessId): string => {
    const ticksOf = (length = 0): number => gameTicks(scenario, id, length);
    // A start uses up a length, and takes no time to.
    const starts = events.filter((event) => 'start' in event && event.start === id).length;
    const needed = tickLimit(pulse, scenario) + starts * ticksOf(pulse.longestTimer);
    const lengths: number[] = [];
    for (let sum = 0; sum <= needed; sum += ticksOf(lengths.at(-1))) {
      lengths.push(drawn(network?.seed ?? 0, id, lengths.length));
    }
    return [...lengths, '…'].join(', ');
  };
  return new Map(processes.map((id) => [id, listOf(id)]));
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
  const entries = playableProcesses(scenario).flatMap((id) => {
    const list = written?.[id]?.join(', ') ?? drawn.get(id);
    return list === undefined ? [] : `${name(id)} [${list}]`;
  });
  const inTurn = setting.drawn ? `, ${SET_UP_WORDS[language].inTurn}` : '';
  return entries.length > 0 ? [{ label: setting.label[language] + inTurn, entries }] : [];
}

function tellFirstLeader({ algorithm, scenario, language }: Telling): string[] {
  const leader = initialProcesses(algorithm, scenario)[0]?.leader ?? null;
  return leader === null ? [] : [SET_UP_WORDS[language].atFirst(name(leader))];
}

/** What the game's network and clock do, as far as this scenario can show it. */
function tellConventions({ algorithm, scenario, language }: Telling): string[] {
  const words = SET_UP_WORDS[language];
  const { events = [], down = [] } = scenario;
  const changesReach = events.some((event) =>
    ['crash', 'recover', 'partition'].includes(readFault(event).type),
  );
  return [
    (events.length > 1 || events.some(({ at }) => at > 0)) && words.eventsFirst,
    Object.keys(algorithm.timers).length > 0 && words.timersLast,
    isRing(algorithm.topology) && (changesReach || down.length > 0) && words.skips,
    changesReach && words.lostOnArrival,
    words.inOrder,
  ].filter((sentence) => sentence !== false);
}

export interface SetUpText {
  /** What the picture shows too. */
  layout: string;
  /** Who leads at first, who is down, and what happens. */
  story: string[];
  /** Who is down and what happens, for a class that has not met ticks. No key may rest on it. */
  untimed: string[];
  /** The usual delay and the last tick, in which questions about one set-up may differ. */
  clock: string[];
  /** Other delays, timers and limits. */
  timing: string[];
  lists: Lists[];
  /** What textbooks leave open, and the game does not. */
  conventions: string[];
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
  const whoIsDown = down.length > 0 ? [words.down(allOf(telling, down), down.length > 1)] : [];
  const events = tellEvents(telling);
  return {
    layout: links ? `${members} ${words.edges(links)}` : members,
    story: [
      ...tellFirstLeader(telling),
      ...whoIsDown,
      ...events.map(({ at, what }) => words.atTick(at, what)),
    ],
    untimed: [
      ...whoIsDown,
      ...events.map(({ what }) => `${what.charAt(0).toUpperCase()}${what.slice(1)}.`),
    ],
    lists: algorithm.settings.flatMap((setting) => tellLists(telling, setting)),
    clock: [
      words.delay(scenario.delay ?? 0),
      ...(horizon === undefined ? [] : [words.horizon(horizon)]),
    ],
    conventions: tellConventions(telling),
    timing: [
      ...slowLinks.map(({ from, to, delay }) => words.slowLink(name(from), name(to), delay)),
      ...algorithm.settings.flatMap((setting) => tellSetting(telling, setting)),
      ...clocks.map(({ process, offset = 0, rate = 1 }) =>
        words.clock(name(process), offset, rate),
      ),
      ...(isNoisy(scenario) ? [words.noisy] : []),
      ...(budget === undefined ? [] : [words.budget(budget)]),
    ],
  };
}

/** All but the conventions, as running text. */
export function paragraphsOf({ layout, story, clock, timing, lists }: SetUpText): string[] {
  const listed = lists.map(({ label, entries }) => `${label}: ${entries.join(', ')}.`);
  return [[layout, ...story].join(' '), [...clock, ...timing].join(' '), ...listed];
}
