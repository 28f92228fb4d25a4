import { PUZZLES } from '../../../shared/teaching/puzzles';
import type { PuzzleRound } from '../../../shared/teaching/rounds/puzzle';
import { say } from '../../lib/language.svelte';
import { COURSE_WORDS } from '../../locales/course';
import type { RoundScreens } from '../kind';
import PuzzleFields from './PuzzleFields.svelte';
import PuzzlePreview from './PuzzlePreview.svelte';

export const puzzle: RoundScreens<PuzzleRound> = {
  newRounds: [
    {
      label: () => say(COURSE_WORDS).kinds.puzzle,
      make: () => ({ kind: 'puzzle', puzzle: PUZZLES[0]!.id }),
    },
  ],
  Fields: PuzzleFields,
  Preview: PuzzlePreview,
  featuresOf: () => [say(COURSE_WORDS).kinds.puzzle],
};
