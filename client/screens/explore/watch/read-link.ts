import { ALGORITHM_NAMES, ALGORITHMS } from '../../../../shared/algorithms';
import type { Random } from '../../../../shared/model/random';
import { parseScenario } from '../../../../shared/model/schema';
import { ROOM_LIMITS } from '../../../../shared/protocol/limits';
import type { Query } from '../query';
import type { Setup } from './setup';
import { MOST_PROCESSES, openingSetup, setupOf } from './setup';
import { MOST_EVENTS } from './setup-events';

/** A part of the link that is not written in the form that its field takes. */
export class UnreadableLink extends Error {
  constructor(
    readonly field: string,
    readonly found: string,
    readonly example: string,
  ) {
    super(`${field}: "${found}" is not of the form "${example}"`);
  }
}

const FORMS = {
  number: { pattern: /^(\d+)$/, example: '3' },
  event: { pattern: /^(start|crash|recover):(\d+)@(\d+)$/, example: 'crash:4@2' },
  slowLink: { pattern: /^(\d+)-(\d+):(\d+)$/, example: '2-3:5' },
};

const LINK_LIMITS = { processes: MOST_PROCESSES, events: MOST_EVENTS, budget: ROOM_LIMITS.budget };

/**
 * Reads what `setupQuery` writes, and throws `UnreadableLink` or `InvalidFile`. Unknown fields are
 * ignored, since mail and chat programs add their own.
 */
export function readSetupQuery(valueOf: Query, random: Random): Setup {
  function partsOf(field: string, item: string, form: keyof typeof FORMS): string[] {
    const { pattern, example } = FORMS[form];
    const match = pattern.exec(item.replaceAll(/\s*([:@-])\s*/g, '$1').trim());
    if (!match) throw new UnreadableLink(field, item, example);
    return match.slice(1);
  }
  const list = (field: string, form: keyof typeof FORMS): string[][] =>
    valueOf(field)
      .split(',')
      .filter((item) => item.trim())
      .map((item) => partsOf(field, item, form));
  const numbers = (field: string): number[] => list(field, 'number').flat().map(Number);
  const number = (field: string): number | undefined =>
    valueOf(field) ? Number(partsOf(field, valueOf(field), 'number')[0]) : undefined;

  const algorithm = valueOf('algorithm') || 'ring';
  const namesProcesses = ['processes', 'down', 'events', 'slowLinks'].some(valueOf);
  const timeouts = { answer: number('answer'), coordinator: number('coordinator') };
  const network =
    !namesProcesses && ALGORITHM_NAMES.includes(algorithm)
      ? openingSetup(algorithm, random)
      : {
          algorithm,
          processes: numbers('processes'),
          down: numbers('down'),
          events: list('events', 'event').map(([type = '', id, at]) => ({
            at: Number(at),
            [type]: Number(id),
          })),
          slowLinks: list('slowLinks', 'slowLink').map(([from, to, delay]) => ({
            from: Number(from),
            to: Number(to),
            delay: Number(delay),
          })),
        };
  const scenario = {
    ...network,
    delay: number('delay') ?? 1,
    timeouts: valueOf('answer') || valueOf('coordinator') ? timeouts : undefined,
    budget: number('budget'),
  };
  return setupOf(parseScenario(scenario, ALGORITHMS, LINK_LIMITS));
}
