import type { LectureView, StudentView } from '../../protocol';
import { roundOf, textsOf } from '../plans';
import type { Room } from '../room';
import { isBeforePlay, nextStep, previousStep, STEPS } from '../steps';

function currentOf({ lecture, round, plan: planned }: Room): LectureView['current'] {
  const isUnderWay = round && lecture.step && !isBeforePlay(lecture.step);
  const plan = isUnderWay ? round.plan : planned;
  return {
    round: roundOf(plan),
    index: isUnderWay ? lecture.begun : lecture.upcoming,
    steps: STEPS.filter(({ isIn }) => isIn(plan)).map(({ name }) => name),
  };
}

export function lectureView(room: Room): LectureView {
  const { course, seed, upcoming, step, taken } = room.lecture;
  return {
    course: { title: course.title, rounds: course.rounds.map(roundOf) },
    seed,
    upcoming,
    current: currentOf(room),
    step,
    next: nextStep(room),
    previous: previousStep(room),
    taken,
  };
}

/** The model answer leaves the server only when the teacher reveals it. */
export function discussionOf({ lecture: { step }, round }: Room): StudentView['discussion'] {
  if (!round || (step !== 'discuss' && step !== 'answer')) return undefined;
  return { modelAnswer: step === 'answer' ? textsOf(round.plan).modelAnswer : undefined };
}
