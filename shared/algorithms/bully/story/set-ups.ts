import type { ScenarioEvent } from '../../../model/scenario';
import type { SetUp } from '../../../model/story';
import { bully } from '../variants';

export const PROCESSES = [1, 2, 3, 4, 5];

/** Longer than usual, so that a timer is seen to run down, and an OK to come well in time. */
const TIMEOUTS = { answer: 4, coordinator: 5 };

/** You are P3 throughout: two ids are lower than yours, and two higher. */
export function fiveWith(down: number[], ...events: ScenarioEvent[]): SetUp {
  return { rules: bully, processes: PROCESSES, timeouts: TIMEOUTS, you: 3, down, events };
}
