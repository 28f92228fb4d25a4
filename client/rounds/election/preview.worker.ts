import { isAboutSteps, keepsSecret, tryToAsk } from '../../../shared/teaching/questions';
import { drawSetUp } from '../../../shared/teaching/variation';
import { serveTask } from '../../lib/serve-task';
import type { Preview, PreviewRequest } from './preview';

serveTask(({ round, index }: PreviewRequest): Preview => {
  const { scenario } = drawSetUp(round, { seed: 0, index });
  const { questions: kinds = [] } = round;
  return {
    scenario,
    questions: tryToAsk(scenario, kinds, { seed: index }),
    isAskedAfter: keepsSecret(scenario) && !kinds.every(isAboutSteps),
  };
});
