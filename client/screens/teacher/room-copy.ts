// A copy is a new room that is told what this one plays. So nothing else can come along.
import type { RoomLinks, RoomRequest, TeacherCommand, TeacherView } from '../../../shared/protocol';
import { RequestError } from '../../../shared/protocol';
import { COURSE_LIMITS } from '../../../shared/teaching/course/course';
import { Connection } from '../../lib/connection.svelte';

/** Rounds that were planned one by one are a course too, but with no title and no limit. */
export function requestForCopy({ code, plan, lecture }: TeacherView): RoomRequest {
  const { title, rounds } = lecture.course;
  if (!title && rounds.length === 1) return plan;
  return { course: { title: title || code, rounds: rounds.slice(0, COURSE_LIMITS.rounds) } };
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
