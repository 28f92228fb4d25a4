import type { Localized } from '../../../model/language';
import { localize } from '../../../model/language';
import type { ScenarioEvent } from '../../../model/scenario';
import type { Look, Noted, SetUp } from '../../../model/story';
import { raft } from '../variants';

export const PROCESSES = [1, 2, 3, 4, 5];

export const CUT = {
  partition: [
    [4, 5],
    [1, 2, 3],
  ],
};

/** Long enough not to ring, unless a scene gives a process lengths of its own. */
const TIMERS = { 1: [10], 2: [13], 3: [12], 4: [11], 5: [14] };

/** You are P3 throughout. */
export function fiveWith(timers: Record<number, number[]>, ...events: ScenarioEvent[]): SetUp {
  const timeouts = { heartbeat: 4, election: { ...TIMERS, ...timers } };
  return { rules: raft, processes: PROCESSES, timeouts, you: 3, events };
}

export function only(wanted: string): Look['draws'] {
  return ({ kind }) => kind === wanted;
}

export const yours: Look['draws'] = ({ from, to }) => from === 3 || to === 3;

export function candidates({ states }: Noted): Localized[] {
  const { candidate } = raft.phrases;
  return candidate && states?.includes('candidate') ? [candidate] : [];
}

export function votes({ facts = [] }: Noted): Localized[] {
  const [, count] = facts.find(([phrase]) => phrase === 'votes') ?? [];
  if (count === undefined) return [];
  return [{ en: `${count} of 5 votes`, es: `${count} de 5 votos`, pt: `${count} de 5 votos` }];
}

export function terms({ term }: Noted): Localized[] {
  return [localize((language) => raft.phrases.term?.[language].replace('{0}', `${term}`) ?? '')];
}
