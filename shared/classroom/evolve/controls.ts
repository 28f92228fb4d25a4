import type { ControlEvent } from '../log';
import { currentPlan } from '../plans';
import { revealPrediction } from '../polls/evolve';
import type { Room } from '../room';
import type { Touched } from '../touched';
import { planRound, setCourse, takeStep } from './lecture';

export function evolveControls(
  room: Room,
  event: ControlEvent,
  at: number,
  touched: Touched,
): void {
  switch (event.type) {
    case 'projected':
      room.projector = { ...room.projector, ...event.projector };
      break;
    case 'planned':
      planRound(room, currentPlan(event.plan));
      if ('puzzle' in event.plan) room.askingPredictions = false;
      break;
    case 'course-set':
      setCourse(room, event.course, event.upcoming);
      break;
    case 'stepped':
      takeStep(room, event.step);
      if (event.step === 'reveal') revealPrediction(room);
      break;
    case 'configured':
      // A clock that is switched on or shortened starts from now.
      if (event.settings.idleSeconds !== undefined) room.resumedAt = at;
      room.settings = { ...room.settings, ...event.settings };
      break;
    case 'paused':
      room.paused = event.paused;
      room.resumedAt = at;
      break;
    case 'held':
      room.hold = event.reason ? { reason: event.reason, since: at } : undefined;
      room.resumedAt = at;
      break;
    case 'round-counted': {
      const round = room.rounds[event.round - 1];
      if (round) round.counted = event.counted;
      break;
    }
    case 'class-moved':
      room.movedTo = event.code;
      break;
  }
  touched.everyone = true;
}
