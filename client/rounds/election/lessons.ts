import { algorithmNamed } from '../../../shared/algorithms';
import { LESSONS, lessonNamed } from '../../../shared/teaching/lessons';
import type { Lesson } from '../../../shared/teaching/lessons/lesson';
import type { Algorithm } from '../../../shared/model/algorithm';
import type { Plan } from '../../../shared/protocol';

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

export function lessonOf(plan: Plan): Lesson | undefined {
  return plan.lesson === undefined ? undefined : lessonNamed(plan.lesson);
}

export function algorithmOf(plan: Plan): Algorithm {
  return algorithmNamed(plan.scenario ? plan.scenario.algorithm : plan.algorithm);
}

/** A variant or mode that the teacher chose carries over, where the new lesson allows it. */
export function planFor(lesson: Lesson, previous?: Plan): Plan {
  const before = previous && lessonOf(previous);
  const variant = previous && algorithmOf(previous).name;
  const chosenVariant = variant === before?.algorithms[0] ? undefined : variant;
  const chosenMode = previous?.mode === before?.mode ? undefined : previous?.mode;
  return {
    lesson: lesson.id,
    algorithm: lesson.algorithms.find((name) => name === chosenVariant) ?? lesson.algorithms[0],
    mode: lesson.mode ?? chosenMode ?? 'guided',
    vary: before ? previous.vary : true,
    closedBook: previous?.closedBook,
  };
}
