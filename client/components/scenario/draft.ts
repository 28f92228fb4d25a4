import { ALGORITHMS } from '../../../shared/algorithms';
import type { Scenario } from '../../../shared/model/scenario';
import { readEvent } from './process-events';
import { parseScenario } from '../../../shared/model/schema';
import { ROOM_LIMITS } from '../../../shared/protocol';

/** A scenario as typed. It is text throughout, so that a half-made or mistaken value is kept. */
export interface Draft {
  algorithm: string;
  processes: string;
  down: string;
  events: { at: string; process: string; type: 'start' | 'crash' | 'recover' }[];
  delay: string;
  answer: string;
  coordinator: string;
  budget: string;
  slowLinks: { from: string; to: string; delay: string }[];
  /** The fields that the form doesn't show. */
  kept: Partial<Scenario>;
}

export function draftOf(scenario: Scenario): Draft {
  const { algorithm, processes, down, events, delay, timeouts, budget, slowLinks, ...kept } =
    scenario;
  return {
    algorithm,
    processes: processes.join(', '),
    down: down?.join(', ') ?? '',
    events: (events ?? []).map((event) => {
      const { type, process } = readEvent(event);
      return { at: `${event.at}`, process: `${process}`, type };
    }),
    delay: `${delay ?? ''}`,
    answer: `${timeouts?.answer ?? ''}`,
    coordinator: `${timeouts?.coordinator ?? ''}`,
    budget: `${budget ?? ''}`,
    slowLinks: (slowLinks ?? []).map((link) => ({
      from: `${link.from}`,
      to: `${link.to}`,
      delay: `${link.delay}`,
    })),
    kept,
  };
}

/** What is no number stays text, for the schema to quote in its complaint. */
function readNumber(typed: string): number | string | undefined {
  const text = typed.normalize('NFKC').trim();
  return /^-?\d+$/.test(text) ? Number(text) : text || undefined;
}

/** The screens write "P3", so people do too. */
function readId(typed: string): number | string {
  return readNumber(typed.replace(/^\s*p(?=\d)/i, '')) ?? '';
}

function readIds(typed: string): (number | string)[] {
  return typed
    .normalize('NFKC')
    .split(/[\s,;[\]]+/)
    .filter(Boolean)
    .map(readId);
}

function unlessEmpty<Item>(items: Item[]): Item[] | undefined {
  return items.length > 0 ? items : undefined;
}

/** Throws `InvalidFile`, also for a scenario that is too large for a room. */
export function parseForRoom(value: unknown): Scenario {
  return parseScenario(value, ALGORITHMS, ROOM_LIMITS);
}

/** Throws `InvalidFile`. */
export function scenarioOf(draft: Draft): Scenario {
  const timeouts = { answer: readNumber(draft.answer), coordinator: readNumber(draft.coordinator) };
  const written = {
    algorithm: draft.algorithm,
    processes: readIds(draft.processes),
    down: unlessEmpty(readIds(draft.down)),
    events: unlessEmpty(
      draft.events.map(({ at, type, process }) => ({
        at: readNumber(at),
        [type]: readId(process),
      })),
    ),
    delay: readNumber(draft.delay),
    slowLinks: unlessEmpty(
      draft.slowLinks.map(({ from, to, delay }) => ({
        from: readId(from),
        to: readId(to),
        delay: readNumber(delay),
      })),
    ),
    timeouts: (timeouts.answer ?? timeouts.coordinator) === undefined ? undefined : timeouts,
    budget: readNumber(draft.budget),
    ...draft.kept,
  };
  // As a file would hold it, with no field for what was left blank.
  return parseForRoom(JSON.parse(JSON.stringify(written)));
}
