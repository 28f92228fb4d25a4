import type { Answer, ProcessId } from './message';
import type { ProcessEvent, Scenario, SlowLink } from './scenario';

export const RUN_FORMAT = 1;

export const MODES = ['guided', 'consequences'] as const;
export type Mode = (typeof MODES)[number];

/** Names one of a process's offered inputs. */
export type InputName = 'start' | 'recover' | 'timeout' | { from: ProcessId };

export interface Move extends Answer {
  process: ProcessId;
  on: InputName;
}

/** A teacher's step. */
export type Fault = ProcessEvent | { slow: SlowLink };

export type Step = Move | Fault;

export interface RunFile {
  format: typeof RUN_FORMAT;
  scenario: Scenario;
  mode: Mode;
  steps: Step[];
}

export function isMove(step: Step): step is Move {
  return 'process' in step;
}
