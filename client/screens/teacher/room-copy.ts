// A copy is a new room that is told what this one plays. So nothing else can come along.
import type { RoomLinks, RoomRequest, TeacherCommand, TeacherView } from '../../../shared/protocol';
import { RequestError } from '../../../shared/protocol';
import { toCourseFile } from '../../../shared/teaching/course/course';
import { Connection } from '../../lib/connection.svelte';

/** A room that was opened on one round has no title, which a longer course needs. */
export function requestForCopy({ code, course }: TeacherView): RoomRequest {
  const { title, rounds } = toCourseFile(course);
  const [only] = !title && rounds.length === 1 ? rounds : [];
  return only ?? { course: { title: title || code, rounds } };
}

/** Gives the new room this one's settings. It goes on from round `upcoming` of the course. */
export async function setUpCopy(
  { code, teacherUrl }: RoomLinks,
  { settings }: TeacherView,
  upcoming = 0,
): Promise<void> {
  const token = new URL(teacherUrl).hash.slice(1);
  const copy = new Connection<TeacherView>(code, { role: 'teacher', token });
  const commands: TeacherCommand[] = [
    { type: 'settings', settings: { ...settings, locked: false } },
  ];
  if (upcoming > 0) commands.push({ type: 'course', upcoming });
  const answers = await Promise.all(commands.map((command) => copy.send(command)));
  copy.close();
  for (const answer of answers) if (!answer.ok) throw new RequestError(answer.error, answer.detail);
}
