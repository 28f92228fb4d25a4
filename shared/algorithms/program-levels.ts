// What the levels of several tasks have in common.
import { highest } from '../model/goal';
import type { ProcessId } from '../model/message';
import type { Level, SetUp } from '../model/program-task';
import type { Random } from '../model/random';
import { pick, randomBelow, shuffled } from '../model/random';
import type { ScenarioEvent } from '../model/scenario';
import { starting } from '../model/scenario';

/** A second election begins here, long after the first has gone quiet. */
export const LATER = 1000;

export function anyOf(random: Random, ids: readonly ProcessId[]): ProcessId {
  return pick(random, ids) as ProcessId;
}

export function highestDown(ids: ProcessId[], random: Random): SetUp {
  return { down: ids.slice(-1), events: starting([anyOf(random, ids.slice(0, -1))]) };
}

/** A start after tick 1 could reach a process that already knows the new leader: a false alarm. */
export function severalStarting(ids: ProcessId[], random: Random): ScenarioEvent[] {
  const starters = shuffled(random, ids).slice(0, 2 + randomBelow(random, ids.length - 1));
  return starters.map((start, index) => ({ at: index === 0 ? 0 : randomBelow(random, 2), start }));
}

export const AGAIN: Level = {
  name: 'again',
  title: { en: 'A second election', es: 'Otra elección', pt: 'Outra eleição' },
  about: {
    en: 'Long after one election, its winner crashes too, and a survivor notices.',
    es: 'Mucho después de una elección, su ganador también cae, y un superviviente lo nota.',
    pt: 'Muito depois de uma eleição, o vencedor também falha, e um sobrevivente percebe.',
  },
  sizes: [3, 6],
  draw(ids, random) {
    const { down, events = [] } = highestDown(ids, random);
    const crash = { at: LATER, crash: highest(ids.slice(0, -1)) };
    const start = { at: LATER, start: anyOf(random, ids.slice(0, -2)) };
    return { down, events: [...events, crash, start] };
  },
};

export const GAPS_TITLE = { en: 'Gaps', es: 'Huecos', pt: 'Lacunas' };
export const THRIFT_TITLE = { en: 'Thrift', es: 'Ahorro', pt: 'Economia' };
