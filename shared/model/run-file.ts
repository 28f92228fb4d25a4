import type { Fault } from './fault';
import type { Answer, ProcessId } from './message';
import type { Scenario } from './scenario';

export const RUN_FORMAT = 1;

export const MODES = ['guided', 'consequences'] as const;
export type Mode = (typeof MODES)[number];

/** Names one of a process's offered inputs. */
export type InputName = 'start' | 'recover' | 'timeout' | { from: ProcessId };

export interface Move extends Answer {
  process: ProcessId;
  on: InputName;
}

export type Step = Move | Fault;

export interface RunFile {
  format: typeof RUN_FORMAT;
  /** The version of the algorithm's rules that it was played by. Left out, it is 1. */
  rules?: number;
  scenario: Scenario;
  mode: Mode;
  steps: Step[];
}

export function isMove(step: Step): step is Move {
  return 'process' in step;
}

/** Version 1 is written by leaving it out, so that programs that know no versions read the file. */
export function rulesField(version: number): Pick<RunFile, 'rules'> {
  return version === 1 ? {} : { rules: version };
}
