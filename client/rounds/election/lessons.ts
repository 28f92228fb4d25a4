import { algorithmNamed } from '../../../shared/algorithms';
import type { Algorithm } from '../../../shared/model/algorithm';
import { LESSONS } from '../../../shared/teaching/lessons';
import type { Lesson } from '../../../shared/teaching/lessons/lesson';
import { detailsOf } from '../../../shared/teaching/rounds/election/details';
import type { ElectionRound } from '../../../shared/teaching/rounds/election/round';
import { myTextbook } from '../../lib/textbook.svelte';

export interface LessonGroup {
  /** Absent for the lessons that suit several families. */
  family?: Algorithm['family'];
  lessons: Lesson[];
}

export function lessonsByFamily(): LessonGroup[] {
  const groups: LessonGroup[] = [];
  for (const lesson of LESSONS) {
    const families = lesson.algorithms.map((name) => algorithmNamed(name).family);
    const family = families.every(({ name }) => name === families[0]?.name)
      ? families[0]
      : undefined;
    const group = groups.find((candidate) => candidate.family?.name === family?.name);
    if (group) group.lessons.push(lesson);
    else groups.push({ family, lessons: [lesson] });
  }
  return groups;
}

/** The variant of the teacher's textbook, where the lesson is true for it. */
function usualVariant({ algorithms }: Lesson): string {
  const taught = Object.values(myTextbook().variants);
  return algorithms.find((name) => taught.includes(name)) ?? algorithms[0];
}

export function firstLesson(): ElectionRound {
  const [lesson] = LESSONS;
  return { kind: 'election', lesson: lesson.id, algorithm: usualVariant(lesson), vary: true };
}

/** What the teacher chose for the round carries over, where the new lesson allows it. */
export function withLesson(round: ElectionRound, lesson: Lesson): ElectionRound {
  const { lesson: before, algorithm } = detailsOf(round);
  const isChosen = !before || algorithm !== usualVariant(before);
  return {
    ...round,
    lesson: lesson.id,
    algorithm: isChosen && lesson.algorithms.includes(algorithm) ? algorithm : usualVariant(lesson),
    mode: lesson.mode ? undefined : round.mode,
  };
}
