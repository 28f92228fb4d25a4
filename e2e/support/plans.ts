import type { Scenario } from '../../shared/model/scenario';
import { COURSE_LIMITS } from '../../shared/teaching/rounds/limits';

/** Lessons that every faultless table ends by electing a leader, with every seat making a move. */
export const BULLY_LESSON = { lesson: 'coordinator-crashed' };
export const RING_LESSON = { lesson: 'ring-several-starters' };

/** As much as a room allows of everything, in the variant whose elections multiply. */
export function costliestScenario(): Scenario {
  const processes = Array.from(
    { length: COURSE_LIMITS.scenario.processes },
    (_, index) => index + 1,
  );
  const events = Array.from({ length: COURSE_LIMITS.scenario.events }, (_, index) => ({
    at: 0,
    start: 1 + (index % processes.length),
  }));
  return { algorithm: 'bully-restart', processes, events, budget: COURSE_LIMITS.scenario.budget };
}
