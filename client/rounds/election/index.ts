import { algorithmNamed } from '../../../shared/algorithms';
import { detailsOf } from '../../../shared/teaching/rounds/election/details';
import type { ElectionRound } from '../../../shared/teaching/rounds/election/round';
import { drawSetUp } from '../../../shared/teaching/variation';
import { say } from '../../lib/language.svelte';
import { COURSE_WORDS } from '../../locales/course';
import type { RoundScreens } from '../kind';
import ElectionFields from './ElectionFields.svelte';
import ElectionPreview from './ElectionPreview.svelte';
import { firstLesson } from './lessons';

function firstScenario(): ElectionRound {
  const { scenario } = drawSetUp({ ...firstLesson(), vary: false }, { seed: 0, index: 0 });
  return { kind: 'election', scenario };
}

export const election: RoundScreens<ElectionRound> = {
  newRounds: [
    { label: () => say(COURSE_WORDS).kinds.lesson, make: firstLesson },
    { label: () => say(COURSE_WORDS).kinds.scenario, make: firstScenario },
    {
      label: () => say(COURSE_WORDS).kinds.traitor,
      make: () => ({ ...firstLesson(), traitor: true }),
    },
  ],
  Fields: ElectionFields,
  Preview: ElectionPreview,
  featuresOf(round) {
    const { features } = say(COURSE_WORDS);
    const { algorithm, runs, questions, traitor, closedBook } = detailsOf(round);
    return [
      say(algorithmNamed(algorithm).label),
      runs > 1 && features.runs(runs),
      questions.length > 0 && features.questions(questions.length),
      traitor && features.traitor,
      closedBook && features.closedBook,
    ].filter((feature) => feature !== false);
  },
};
