// These shapes are stored. One may gain an optional field; any other change means a new format.
import type { ProcessId } from '../../model/message';
import type { HoldReason, RunId, RunOrigin, StudentId, TaskId } from '../../protocol';
import type { Course } from '../../teaching/course/course';
import type { KeyedQuestion } from '../../teaching/questions';
import type { Round } from '../../teaching/rounds';
import type { ElectionRound } from '../../teaching/rounds/election/round';
import type { TextbookCurve } from '../../teaching/variation';
import type { ReplySetUp, TaskEvent } from '../tasks';
import type { PlaySetUp } from '../tasks/play/play';
import type { Phase } from './lecture';

/** A table's next run. It takes the place of the one before, or opens the table. */
export interface RunLaid {
  type: 'run-laid';
  run: RunId;
  round: number;
  table: number;
  setUp: PlaySetUp;
  watchers: StudentId[];
  /** Present if the table has gone on by itself. */
  own?: { election: ElectionRound; courseIndex: number };
  /** It takes over the first steps of an earlier run. */
  from?: { origin: Exclude<RunOrigin, 'start'>; run: RunId; steps: number };
  x?: number;
  usualMoves?: number;
  predictions?: KeyedQuestion[];
  later?: KeyedQuestion[];
  isSecret?: boolean;
}

export type TableEvent =
  | RunLaid
  /** A student who gets no `process` watches. */
  | { type: 'seated'; student: StudentId; round: number; table: number; process?: ProcessId }
  /** Its last student has gone elsewhere. */
  | { type: 'table-dropped'; round: number; table: number }
  | { type: 'asked'; run: RunId; talk: KeyedQuestion[]; checks: KeyedQuestion[] }
  | { type: 'disclosed'; run: RunId }
  | { type: 'readied'; run: RunId; student: StudentId };

export type HallEvent =
  | { type: 'course-set'; course?: Course; upcoming: number }
  | { type: 'round-begun'; round: Round; courseIndex: number; curve?: TextbookCurve }
  | { type: 'task-set'; task: TaskId; round: number; setUp: ReplySetUp }
  /** With `inPlace` it is no press, and Back passes over it. */
  | { type: 'phase-set'; phase: Phase; inPlace?: true; beginsRun?: true }
  | { type: 'went-back' }
  | { type: 'table-chosen'; student: StudentId; table: number | null; isDealt?: true }
  | { type: 'exempted'; student: StudentId; noClock: boolean }
  | { type: 'paused'; paused: boolean }
  | { type: 'held'; reason: HoldReason | null }
  | { type: 'class-moved'; code: string };

export type LectureEvent = HallEvent | TableEvent | TaskEvent;
