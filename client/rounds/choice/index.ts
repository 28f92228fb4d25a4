import type { ChoiceRound } from '../../../shared/teaching/rounds/choice';
import { say } from '../../lib/language.svelte';
import { COURSE_WORDS } from '../../locales/course';
import type { RoundScreens } from '../kind';
import ChoiceFields from './ChoiceFields.svelte';
import ChoicePreview from './ChoicePreview.svelte';

export const choice: RoundScreens<ChoiceRound> = {
  newRounds: [
    {
      label: () => say(COURSE_WORDS).kinds.question,
      // A blank answer is refused, so a question becomes a poll only when the teacher says so.
      make: () => ({ kind: 'choice', question: '', choices: ['', ''], answer: '' }),
    },
  ],
  Fields: ChoiceFields,
  Preview: ChoicePreview,
  featuresOf({ answer }) {
    const { features, kinds } = say(COURSE_WORDS);
    return [answer === undefined ? features.poll : kinds.question];
  },
};
