import type { Algorithm } from './algorithm';
import type { Localized } from './language';
import type { ProcessId } from './message';
import type { Random } from './random';
import type { Scenario } from './scenario';

/** What a program's process is given to answer. */
export type ProgramInput =
  | { type: 'start' | 'recover' }
  | { type: 'timeout'; timer: string }
  | { type: 'message'; from: ProcessId; kind: string; id?: ProcessId };

/** One input of a program's run, and what the program did with it. */
export interface ProgramStep {
  /** Counted from 1. */
  number: number;
  tick: number;
  process: ProcessId;
  input: ProgramInput;
  /** The step that sent the message, or set the timer. */
  cause?: ProgramStep;
  /** On a ring, `to` is whoever was next. */
  sends: { to: ProcessId; kind: string; id?: ProcessId }[];
  namedBefore: ProcessId | null;
  namedAfter: ProcessId | null;
  /** Who was up. */
  live: readonly ProcessId[];
}

/** A program's run that has gone quiet, or has been given up on. */
export interface EndedRun {
  steps: readonly ProgramStep[];
  /** Whom each live process names. */
  named: ReadonlyMap<ProcessId, ProcessId | null>;
  /** The highest live process. */
  winner: ProcessId;
}

/** One way in which programs fail. */
export interface Bug {
  /** A few words, for a list of a class's commonest bugs. Several bugs may share them. */
  title: Localized;
  /**
   * Tells what happened, and never what to write: courses teach different forms. Besides the
   * flaw's values it may use, of the flaw's step, {who}, {named}, {deed} ("sent OK to P1") and
   * {on} or {On} ("on getting Election from P1").
   */
  why: Localized;
}

/** A bug, as it shows in one run. */
export interface Flaw {
  bug: Bug;
  /** Left out if the program failed before its first step. */
  step?: ProgramStep;
  /** A list stands for those processes. */
  values?: Record<string, number | string | Localized | readonly ProcessId[]>;
}

/** `processes` may be left out, and is then the ids in ascending order. */
export type SetUp = Partial<Pick<Scenario, 'processes' | 'down' | 'events'>> & {
  mostMessages?: number;
};

export interface Level {
  name: string;
  title: Localized;
  /** What happens in it, in one sentence. */
  about: Localized;
  sizes: readonly [smallest: number, largest: number];
  /** `ids` ascend. */
  draw(ids: ProcessId[], random: Random): SetUp;
}

/** What a student is asked to program, and how it is judged. */
export interface ProgramTask {
  name: string;
  title: Localized;
  /** Gives the topology, the kinds of message, whom a process names at first, and the correct run. */
  algorithm: Algorithm;
  /** What a student must be told, or correct programs fail. Code stands between backticks. */
  brief: Localized<readonly string[]>;
  levels: readonly Level[];
  /** Set-ups that cost the textbook's best and worst number of messages. */
  costs: Record<'best' | 'worst', { label: Localized; draw(ids: ProcessId[]): SetUp }>;
  /** Looks at the last of the steps. */
  flawInStep?(steps: readonly ProgramStep[]): Flaw | undefined;
  /** Of a run that never went quiet: what the others are waiting for, if that is plain. */
  flawBehindCircles(run: EndedRun): Flaw | undefined;
  /** Of a quiet run. It must find one if a live process does not name the winner. */
  flawAtEnd(run: EndedRun): Flaw | undefined;
}
