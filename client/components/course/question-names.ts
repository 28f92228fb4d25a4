import type { QuestionKind } from '../../../shared/teaching/course/course';
import { QUESTION_WORDS } from '../../../shared/teaching/questions/question-words';
import { say } from '../../lib/language.svelte';
import { COURSE_WORDS } from '../../locales/course';

export function nameOfQuestion(kind: QuestionKind): string {
  return kind === 'next' ? say(COURSE_WORDS).next : say(QUESTION_WORDS).titles[kind];
}
