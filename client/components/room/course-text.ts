import { algorithmNamed } from '../../../shared/algorithms';
import type { Course } from '../../../shared/teaching/course/course';
import { READY_COURSES } from '../../../shared/teaching/course/ready';
import type { Round } from '../../../shared/teaching/rounds';
import { headingOf } from '../../../shared/teaching/rounds';
import { detailsOf } from '../../../shared/teaching/rounds/election/details';
import { say } from '../../lib/language.svelte';
import { LECTURE_WORDS } from '../../locales/lecture';

/** A ready lecture's title is translated. */
export function courseTitle({ title }: Pick<Course, 'title'>): string {
  const ready = READY_COURSES.find(({ course }) => course.title === title);
  return ready ? say(ready.title) : title;
}

export function courseRoundTitle(round: Round): string {
  return say(headingOf(round).title);
}

/** What sets the round apart, in a word or two each. */
export function featuresOf(round: Round): string[] {
  const words = say(LECTURE_WORDS);
  if (round.kind !== 'election') return [words.kinds[round.kind]];
  const { algorithm, runs, questions, traitor, closedBook } = detailsOf(round);
  return [
    say(algorithmNamed(algorithm).label),
    ...(runs > 1 ? [words.runs(runs)] : []),
    ...(questions.length > 0 ? [words.questions] : []),
    ...(traitor ? [words.traitor] : []),
    ...(closedBook ? [words.closedBook] : []),
  ];
}
