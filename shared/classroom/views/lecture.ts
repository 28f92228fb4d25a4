import type { LectureView } from '../../protocol';
import { roundOf } from '../plans';
import type { Room } from '../room';
import { nextStep, previousStep } from '../steps';

export function lectureView(room: Room): LectureView {
  const { course, seed, upcoming, step, taken } = room.lecture;
  return {
    course: { title: course.title, rounds: course.rounds.map(roundOf) },
    seed,
    upcoming,
    step,
    next: nextStep(room),
    previous: previousStep(room),
    taken,
  };
}
