import type { Problem } from '../../shared/model/problems';
import { InvalidFile } from '../../shared/model/problems';
import type { Course } from '../../shared/teaching/course/course';
import { toCourseFile } from '../../shared/teaching/course/course';
import { downloadJson } from '../lib/download';
import { describeInvalidFile, problemSentence } from '../lib/invalid-file';
import { say } from '../lib/language.svelte';
import { COURSE_WORDS } from '../locales/course';

/** Only a title's letters and digits go into the name, so it can't pass for a path or a type. */
export function saveCourse(course: Course): void {
  const words = course.title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['ringleader'];
  downloadJson(`${[...words.join('-')].slice(0, 50).join('')}.course.json`, toCourseFile(course));
}

/** A file counts its rounds from 0, and people from 1. */
function lineFor(problem: Problem): string {
  const [field, index] = problem.path;
  const inRound = field === 'rounds' && typeof index === 'number';
  return `${inRound ? `${say(COURSE_WORDS).round(index + 1)}, ` : ''}${problemSentence(problem)}`;
}

export function describeInvalidCourse(error: unknown): string {
  if (!(error instanceof InvalidFile)) return describeInvalidFile(error);
  return error.problems.map(lineFor).join('\n');
}
