import { highest } from '../model/goal';
import type { Scenario } from '../model/scenario';
import type { Metric } from './experiment';
import type { Trace } from './trace';

/** The tick at which the first coordinator crashes; Infinity if it never does. */
export function coordinatorCrashAt({ processes, down = [], events = [] }: Scenario): number {
  const coordinator = highest(processes);
  if (down.includes(coordinator)) return 0;
  return events.find((event) => 'crash' in event && event.crash === coordinator)?.at ?? Infinity;
}

/** Elections started on a silence, while the coordinator was in fact alive. */
export function countFalseSuspicions({ scenario, moves }: Trace): number {
  const crashAt = coordinatorCrashAt(scenario);
  return moves.filter(({ rule, tick }) => rule === 'silence' && tick < crashAt).length;
}

export const MESSAGES: Metric = {
  name: 'messages',
  label: { en: 'Messages', es: 'Mensajes', pt: 'Mensagens' },
  of: ({ result }) => result.total,
};

/** From the crash until all name the right successor, or to the end of a run where they never do. */
export const TICKS_WITHOUT_LEADER: Metric = {
  name: 'ticks-without-leader',
  label: { en: 'Ticks without a leader', es: 'Tics sin líder', pt: 'Tiques sem líder' },
  of({ scenario, result, settledAt }) {
    const until = result.outcome === 'elected' ? settledAt : (scenario.horizon ?? result.ticks);
    return until - coordinatorCrashAt(scenario);
  },
};
