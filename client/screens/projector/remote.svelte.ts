import type { TeacherCommand } from '../../../shared/protocol';

/** Filled in by `Remote`, and so only in the teacher's own browser, while that is online. */
class RemoteControl {
  send = $state.raw<(command: TeacherCommand) => unknown>();
}

export const remote = new RemoteControl();
