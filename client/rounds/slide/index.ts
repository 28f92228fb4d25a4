import type { SlideRound } from '../../../shared/teaching/rounds/slide';
import { say } from '../../lib/language.svelte';
import { COURSE_WORDS } from '../../locales/course';
import type { RoundScreens } from '../kind';
import SlideFields from './SlideFields.svelte';
import SlidePreview from './SlidePreview.svelte';

export const slide: RoundScreens<SlideRound> = {
  newRounds: [
    { label: () => say(COURSE_WORDS).kinds.slide, make: () => ({ kind: 'slide', slide: '' }) },
  ],
  Fields: SlideFields,
  Preview: SlidePreview,
  featuresOf: () => [say(COURSE_WORDS).kinds.slide],
};
