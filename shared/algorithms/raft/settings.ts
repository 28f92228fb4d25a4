import type { Self } from '../../model/algorithm';
import type { Pulse } from '../../model/goal';
import type { ProcessId } from '../../model/message';
import type { Problem } from '../../model/problems';
import { hashToUnit } from '../../model/random';
import type { Scenario } from '../../model/scenario';
import type { ListsByProcess, Setting } from '../../model/settings';

export interface RaftSettings {
  /** The term of each entry. Logs are fixed facts here: nothing replicates them. */
  logs?: ListsByProcess;
  heartbeat: number;
  /** The lengths that a process gives its election timer, in turn. */
  election?: ListsByProcess;
}

export type RaftScenario = Scenario & Pick<RaftSettings, 'logs'>;

/** A process with no lengths of its own draws them from this range. */
const DRAWN = { shortest: 7, longest: 14 };

function drawnLength(seed: number, id: ProcessId, stood: number): number {
  const range = DRAWN.longest - DRAWN.shortest + 1;
  return DRAWN.shortest + Math.floor(hashToUnit(seed, id, stood) * range);
}

export const SETTINGS: Setting[] = [
  {
    name: 'election',
    type: 'lists',
    inTimeouts: true,
    least: 1,
    drawn: drawnLength,
    label: { en: 'Election timeouts', es: 'Plazos de elección', pt: 'Prazos de eleição' },
  },
  {
    name: 'heartbeat',
    type: 'ticks',
    inTimeouts: true,
    least: 1,
    usual: 3,
    label: { en: 'Between heartbeats', es: 'Entre latidos', pt: 'Entre batimentos' },
  },
  {
    name: 'logs',
    type: 'lists',
    label: {
      en: 'Logs (the term of each entry)',
      es: 'Registros (el mandato de cada entrada)',
      pt: 'Logs (o mandato de cada entrada)',
    },
  },
];

export function logOf({ logs }: RaftSettings, id: ProcessId): number[] {
  return logs?.[id] ?? [];
}

/** The length of a process's election timer once it has stood that many times. */
export function electionLength({ id, settings, seed }: Self<RaftSettings>, stood: number): number {
  const lengths = settings.election?.[id];
  return lengths?.[stood % lengths.length] ?? drawnLength(seed, id, stood);
}

function possibleLengths(processes: readonly ProcessId[], { election }: RaftSettings): number[] {
  return [...new Set(processes.flatMap((id) => election?.[id] ?? Object.values(DRAWN)))];
}

export function pulse(processes: readonly ProcessId[], settings: RaftSettings): Pulse {
  return {
    longestTimer: Math.max(...possibleLengths(processes, settings)),
    routineStepsPerTick: processes.length / settings.heartbeat,
  };
}

/** With heartbeats no faster than a timeout, followers would depose every leader. */
export function settingProblems(
  processes: readonly ProcessId[],
  settings: RaftSettings,
): Problem[] {
  const limit = Math.min(...possibleLengths(processes, settings));
  if (settings.heartbeat < limit) return [];
  return [
    { type: 'not-shorter', path: ['timeouts', 'heartbeat'], than: 'timeouts.election', limit },
  ];
}
