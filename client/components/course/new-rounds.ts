import type { CourseRound } from '../../../shared/teaching/course/course';
import { LESSONS } from '../../../shared/teaching/lessons';
import { PUZZLES } from '../../../shared/teaching/puzzles';
import { drawSetUp } from '../../../shared/teaching/variation';

export const ROUND_KINDS = ['lesson', 'scenario', 'traitor', 'puzzle', 'question'] as const;
export type RoundKind = (typeof ROUND_KINDS)[number];

export function newRound(kind: RoundKind): CourseRound {
  const lesson = LESSONS[0].id;
  switch (kind) {
    case 'lesson':
      return { lesson };
    case 'scenario':
      return { scenario: drawSetUp({ lesson, vary: false }, { seed: 0, index: 0 }).scenario };
    case 'traitor':
      return { lesson, traitor: true };
    case 'puzzle':
      return { puzzle: PUZZLES[0]!.id };
    case 'question':
      return { question: '', choices: ['', ''] };
  }
}
