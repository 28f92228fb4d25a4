import type { Conclusion, Goal, Survivor } from '../../model/goal';
import { agreement } from '../../model/goal';
import type { ProcessId } from '../../model/message';
import type { RaftMemory } from './rules';
import { majorityOf } from './rules';

type Processes = readonly Survivor<RaftMemory>[];

/** Two that have led in one term, at any time. */
function rivalsAmong(processes: Processes): ProcessId[] | undefined {
  const leaders = new Map<number, ProcessId>();
  for (const { id, memory } of processes) {
    for (const term of memory.termsLed) {
      const other = leaders.get(term);
      if (other !== undefined) return [other, id];
      leaders.set(term, id);
    }
  }
  return undefined;
}

/** The live processes of the side that has more than half of all, if one has. */
function majorityAmong(processes: Processes): Processes | undefined {
  const live = processes.filter(({ up }) => up);
  return [...new Set(live.map(({ side }) => side))]
    .map((wanted) => live.filter(({ side }) => side === wanted))
    .find((side) => side.length >= majorityOf(processes));
}

/** Only the majority counts, so an old leader that is cut off with a minority spoils nothing. */
function conclude(processes: Processes, cutOff: boolean): Conclusion {
  const rivals = rivalsAmong(processes);
  if (rivals) return { outcome: 'split', named: rivals };
  const majority = majorityAmong(processes);
  if (!majority) return { outcome: 'stalled', named: [null] };
  const conclusion = agreement(majority, (leader) =>
    majority.some(({ id, memory }) => id === leader && memory.role === 'leader'),
  );
  const stalled = cutOff && conclusion.outcome !== 'elected';
  return stalled ? { ...conclusion, outcome: 'stalled' } : conclusion;
}

export const GOAL: Goal<RaftMemory> = {
  conclude,
  whoCounts: {
    en: 'A leader counts only if more than half of all the processes are up and on its side.',
    es: 'Un líder solo cuenta si más de la mitad de todos los procesos están activos y de su lado.',
    pt: 'Um líder só conta se mais da metade de todos os processos estiver ativa e do seu lado.',
  },
};
