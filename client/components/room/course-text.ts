import type { Course } from '../../../shared/teaching/course/course';
import { titleOf } from '../../../shared/teaching/course/ready';
import type { Round } from '../../../shared/teaching/rounds';
import { headingOf } from '../../../shared/teaching/rounds';
import { say } from '../../lib/language.svelte';

export function courseTitle(course: Course): string {
  return say(titleOf(course));
}

export function courseRoundTitle(round: Round): string {
  return say(headingOf(round).title);
}
