import type { RunFile } from '../../../shared/model/run-file';
import type { HallSummary, RunId, StudentResult, TeacherCommand } from '../../../shared/protocol';

/** What the console's parts can do to the room. */
export interface RoomActions {
  /** Resolves to whether the command was accepted; a refusal is shown to the teacher. */
  send(command: TeacherCommand): Promise<boolean>;
  loadRun(run: RunId): Promise<RunFile>;
  loadSummary(): Promise<HallSummary>;
  loadResults(): Promise<StudentResult[]>;
  downloadCsv(table: 'students' | 'moves'): Promise<boolean>;
  deleteRoom(): Promise<boolean>;
}
