import { algorithmNamed } from '../../../shared/algorithms';
import type { Course, CourseRound } from '../../../shared/teaching/course/course';
import { detailsOf } from '../../../shared/teaching/rounds/election/details';
import { READY_COURSES } from '../../../shared/teaching/course/ready';
import { puzzleNamed } from '../../../shared/teaching/puzzles';
import { say } from '../../lib/language.svelte';
import { LECTURE_WORDS } from '../../locales/lecture';

/** A ready lecture's is translated. */
export function courseTitle({ title }: Course): string {
  const ready = READY_COURSES.find(({ course }) => course.title === title);
  return ready ? say(ready.title) : title;
}

export function courseRoundTitle(round: CourseRound): string {
  if ('choices' in round) return round.question;
  if ('puzzle' in round) {
    const puzzle = puzzleNamed(round.puzzle);
    return puzzle ? say(puzzle.title) : round.puzzle;
  }
  const { title, algorithm } = detailsOf(round);
  return say(title ?? algorithmNamed(algorithm).label);
}

/** What sets the round apart, in a word or two each. */
export function featuresOf(round: CourseRound): string[] {
  const words = say(LECTURE_WORDS);
  if ('choices' in round) return [words.question];
  if ('puzzle' in round) return [words.puzzle];
  const { algorithm, questions, traitor, closedBook } = detailsOf(round);
  return [
    say(algorithmNamed(algorithm).label),
    ...(questions.length > 0 ? [words.predictions] : []),
    ...(traitor ? [words.traitor] : []),
    ...(closedBook ? [words.closedBook] : []),
  ];
}
