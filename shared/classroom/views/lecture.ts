import type { Language } from '../../model/language';
import type { LecturePlace, LectureView, StudentView } from '../../protocol';
import { only, roundOf, textsOf } from '../plans';
import { moveOf } from '../poll';
import { shownPoll } from '../polls/shown';
import type { Room } from '../room';
import { isBeforePlay, nextStep, previousStep, STEPS } from '../steps';

function currentOf(room: Room): LectureView['current'] {
  const { lecture, round, plan: planned } = room;
  const isUnderWay = round && lecture.step && !isBeforePlay(lecture.step);
  const plan = isUnderWay ? round.plan : planned;
  return {
    round: roundOf(plan),
    index: isUnderWay ? lecture.begun : lecture.upcoming,
    steps: STEPS.filter(({ isIn }) => isIn(plan, room)).map(({ name }) => name),
  };
}

export function lecturePlace(room: Room): LecturePlace {
  const { step, taken } = room.lecture;
  const poll = shownPoll(room);
  return {
    step,
    next: nextStep(room),
    previous: previousStep(room),
    pollNext: moveOf(poll),
    pollBack: moveOf(poll, true),
    taken,
  };
}

export function lectureView(room: Room): LectureView {
  const { course, seed, upcoming } = room.lecture;
  return {
    course: { title: course.title, rounds: course.rounds.map(roundOf) },
    seed,
    upcoming,
    current: currentOf(room),
    ...lecturePlace(room),
  };
}

/** The model answer leaves the server only when the teacher reveals it. */
export function discussionOf(
  { lecture: { step }, round }: Room,
  language?: Language,
): StudentView['discussion'] {
  if (!round || (step !== 'discuss' && step !== 'answer')) return undefined;
  const { modelAnswer } = textsOf(round.plan);
  return step === 'answer' && modelAnswer ? { modelAnswer: only(language, modelAnswer) } : {};
}
