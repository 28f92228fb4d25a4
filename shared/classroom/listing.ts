// What the server keeps about a room beside its log.
import { algorithmNamed } from '../algorithms';
import type { Localized } from '../model/language';
import { localize } from '../model/language';
import type { Course } from '../teaching/course/course';
import { COURSE_LIMITS } from '../teaching/course/course';
import { READY_COURSES } from '../teaching/course/ready';
import { briefingOf, roundOf } from './plans';
import type { Room } from './room';

/** The course's title, or else its first round's. Anyone who has the room's code may read it. */
export function titleOf({ lecture: { course }, plan }: Room): Localized {
  const ready = READY_COURSES.find((each) => each.course.title === course.title);
  if (course.title) return ready?.title ?? localize(() => course.title);
  const { lesson, algorithm } = briefingOf(course.rounds[0] ?? plan);
  return lesson?.title ?? algorithmNamed(algorithm).label;
}

export function studentCount(room: Room): number {
  return room.students.size;
}

/** The room's rounds as a course file. It holds nothing about students. */
export function courseOf({ code, lecture: { course } }: Room): Course {
  const rounds = course.rounds.slice(0, COURSE_LIMITS.rounds).map(roundOf);
  return { title: course.title || code, rounds };
}
