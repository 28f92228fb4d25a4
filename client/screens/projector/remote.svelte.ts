import type { ProjectorView, TeacherCommand } from '../../../shared/protocol';

/** Filled in by `Remote`, and so only in the teacher's own browser. */
class RemoteControl {
  view = $state.raw<ProjectorView>();
  send: (command: TeacherCommand) => unknown = () => {};
}

export const remote = new RemoteControl();
