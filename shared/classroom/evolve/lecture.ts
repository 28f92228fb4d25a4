import { derivedSeed } from '../../model/random';
import type { Plan, StepName } from '../../protocol';
import type { PlannedCourse, RoomOpened } from '../log';
import { currentPlan } from '../plans';
import type { Lecture, Room } from '../room';

/** The teacher's hash differs by room and no student knows it, so it serves unless a seed is given. */
export function lectureFrom({ plan, course, seed, teacherHash }: RoomOpened): Lecture {
  return {
    course: course ?? { title: '', rounds: [currentPlan(plan)] },
    seed: seed ?? derivedSeed(...Array.from(teacherHash, (letter) => letter.charCodeAt(0))),
    upcoming: 0,
    begun: 0,
    step: null,
    taken: 0,
  };
}

/** Past the course's end the last plan stays, so that Start plays it again. */
export function setCourse(room: Room, course: PlannedCourse, upcoming: number): void {
  room.lecture = { ...room.lecture, course, upcoming: Math.min(upcoming, course.rounds.length) };
  room.plan = course.rounds[upcoming] ?? room.plan;
  room.ownScenario = room.plan.scenario ?? room.ownScenario;
}

/** In place of the course's upcoming round, or after its last. */
export function planRound(room: Room, plan: Plan): void {
  const { course, upcoming } = room.lecture;
  const rounds = [...course.rounds];
  rounds[upcoming] = plan;
  setCourse(room, { ...course, rounds }, upcoming);
}

export function takeStep({ lecture }: Room, step: StepName): void {
  lecture.step = step;
  lecture.taken += 1;
}

export function beginPlannedRound(room: Room): void {
  room.lecture.begun = Math.min(room.lecture.upcoming, room.lecture.course.rounds.length - 1);
  setCourse(room, room.lecture.course, room.lecture.upcoming + 1);
  takeStep(room, 'play');
}
