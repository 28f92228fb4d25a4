import type { RunFile } from '../../../shared/model/run-file';
import type { Receipt, RunId, TeacherCommand } from '../../../shared/protocol';

/** What the console's parts can do to the room. */
export interface RoomActions {
  /** Resolves to whether the command was accepted; a refusal is shown to the teacher. */
  send(command: TeacherCommand): Promise<boolean>;
  /** The same, for a command whose receipt says what it did; undefined if it was refused. */
  perform(command: TeacherCommand): Promise<Receipt | undefined>;
  /** The same, for steps through a replay: `send` would take a quick run of them for a double click. */
  step(command: TeacherCommand): Promise<boolean>;
  /** For a command that only asks. Throws `RequestError` if the server refuses. */
  ask(command: TeacherCommand): Promise<Receipt>;
  loadRun(run: RunId): Promise<RunFile>;
  /** One of the room's routes. Throws `RequestError` if the server refuses. */
  request(path: string, options?: { method?: string; body?: unknown }): Promise<Response>;
  /** `query` begins with `&`. */
  downloadCsv(
    table: 'students' | 'moves' | 'replies' | 'gradebook',
    query?: string,
  ): Promise<boolean>;
  /** An assistant has none. */
  deleteRoom?(): Promise<boolean>;
}
