import { algorithmNamed } from '../../../../shared/algorithms';
import type { Scenario } from '../../../../shared/model/scenario';
import { check } from '../../../../shared/sim/check';
import { serveTask } from '../../../lib/serve-task';

/** Less than the command's, since a phone's browser ends a tab that takes much memory. */
const MOST_STATES = 250_000;

serveTask((scenario: Scenario, onProgress: (states: number) => void) =>
  check(algorithmNamed(scenario.algorithm), scenario, { maxStates: MOST_STATES, onProgress }),
);
