import type { TeacherCommand, TeacherView } from '../../../../shared/protocol';

export interface RoomCourseProps {
  view: Pick<TeacherView, 'code' | 'course'>;
  /** The index of the round that comes next. */
  upcoming: number;
  /** Resolves to whether the room accepted the command. */
  send: (command: TeacherCommand) => Promise<boolean>;
}
