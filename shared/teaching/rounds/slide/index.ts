import { localize } from '../../../model/language';
import { neededText, text } from '../fields';
import type { RoundKind } from '../kind';
import { COURSE_LIMITS } from '../limits';

/** A teacher's own title and text, to show between other rounds. */
export interface SlideRound {
  kind: 'slide';
  slide: string;
  text?: string;
}

export const slide: RoundKind<SlideRound> = {
  shapes: {
    slide: {
      slide: neededText(COURSE_LIMITS.titleLength).describe('The title.'),
      text: text(COURSE_LIMITS.textLength).optional(),
    },
  },
  headingOf: ({ slide: title, text: body }) => ({
    title: localize(() => title),
    text: body ? localize(() => body) : undefined,
  }),
};
