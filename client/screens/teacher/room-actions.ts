import type { RunFile } from '../../../shared/model/run-file';
import type {
  AttemptReview,
  HallSummary,
  HomeworkTeacherCommand,
  Reply,
  RunId,
  RunListing,
  StudentId,
  StudentResult,
  TeacherCommand,
} from '../../../shared/protocol';

/** What the console's parts can do to the room. */
export interface RoomActions {
  /** Resolves to whether the command was accepted; a refusal is shown to the teacher. */
  send(command: TeacherCommand | HomeworkTeacherCommand): Promise<boolean>;
  /** The same, for a command whose reply says what it did; undefined if it was refused. */
  perform(command: TeacherCommand): Promise<Reply | undefined>;
  loadRuns(table: number): Promise<RunListing[]>;
  loadDevices(student: StudentId): Promise<StudentId[]>;
  loadRun(run: RunId): Promise<RunFile>;
  loadReview(run: RunId): Promise<AttemptReview>;
  loadSummary(): Promise<HallSummary>;
  loadResults(): Promise<StudentResult[]>;
  /** One of the room's routes. Throws `RequestError` if the server refuses. */
  request(path: string, options?: { method?: string; body?: unknown }): Promise<Response>;
  /** `query` begins with `&`. */
  downloadCsv(table: 'students' | 'moves' | 'gradebook', query?: string): Promise<boolean>;
  /** An assistant has none. */
  deleteRoom?(): Promise<boolean>;
}
