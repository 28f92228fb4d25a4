import { algorithmNamed } from '../../../../shared/algorithms';
import type { Scenario } from '../../../../shared/model/scenario';
import { check } from '../../../../shared/sim/check';
import { serveTask } from '../serve-task';

serveTask((scenario: Scenario, onProgress: (states: number) => void) =>
  check(algorithmNamed(scenario.algorithm), scenario, { onProgress }),
);
