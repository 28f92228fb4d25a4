import type { StepName, TeacherCommand } from '../../protocol';
import { RequestError } from '../../protocol';
import type { RoomEvent } from '../log';
import { resolveCourse } from '../plan-requests';
import { beginPredictions, followPlan } from '../polls/decide';
import { moveOf } from '../poll';
import { shownPoll } from '../polls/shown';
import type { Context } from '../presence';
import type { Room } from '../room';
import { nextStep, previousStep, STEPS } from '../steps';
import { tablesOf } from '../tables';
import { decideFinish, decideStart } from './runs';

type CommandOf<Type> = Extract<TeacherCommand, { type: Type }>;

export function decideCourse(room: Room, command: CommandOf<'course'>): RoomEvent[] {
  const { lecture } = room;
  const course = command.course === undefined ? lecture.course : resolveCourse(command.course);
  const upcoming = Math.min(command.upcoming ?? lecture.upcoming, course.rounds.length);
  const isSame = JSON.stringify(course) === JSON.stringify(lecture.course);
  if (isSame && upcoming === lecture.upcoming) return [];
  return [{ type: 'course-set', course, upcoming }, ...followPlan(room, course.rounds[upcoming])];
}

/** What a step does, besides turning the projector. */
function eventsOnEntering(room: Room, step: StepName): RoomEvent[] {
  switch (step) {
    case 'predict':
      return beginPredictions(room);
    case 'debrief': {
      // Once a puzzle's solution is on the projector, handing one in means nothing.
      const { round } = room;
      return round && 'puzzle' in round.plan && !round.closed ? [{ type: 'round-closed' }] : [];
    }
    default:
      return [];
  }
}

export function decideNext(room: Room, command: CommandOf<'next'>, context: Context): RoomEvent[] {
  if (command.after !== room.lecture.taken) throw new RequestError('repeated');
  const move = moveOf(shownPoll(room), command.back);
  if (move) return [{ type: 'poll-moved', move }];
  const wanted = command.back ? previousStep(room) : nextStep(room);
  const step = STEPS.find(({ name }) => name === wanted?.name);
  if (!step) throw new RequestError('no-change');
  if (step.name === 'play') return decideStart(room, room.rounds.length, context);
  return [
    // Whatever follows play, no table is left half done. That costs nobody a mark.
    ...(room.lecture.step === 'play' ? decideFinish(tablesOf(room)) : []),
    { type: 'stepped', step: step.name },
    { type: 'projected', projector: { show: step.show } },
    ...eventsOnEntering(room, step.name),
  ];
}
