import type { Localized } from '../../../model/language';
import type { Course } from '../course';
import bullyAndTheRing from './bully-and-the-ring.json' with { type: 'json' };
import fromBullyToRaft from './from-bully-to-raft.json' with { type: 'json' };

/** A course that ships. Its rounds' texts are the lessons', so only its title needs translating. */
export interface ReadyCourse {
  id: string;
  title: Localized;
  course: Course;
}

export const READY_COURSES: readonly [ReadyCourse, ...ReadyCourse[]] = [
  {
    id: 'bully-and-the-ring',
    title: { en: bullyAndTheRing.title, es: 'El abusón y el anillo', pt: 'O valentão e o anel' },
    course: bullyAndTheRing as Course,
  },
  {
    id: 'from-bully-to-raft',
    title: { en: fromBullyToRaft.title, es: 'Del abusón a Raft', pt: 'Do valentão ao Raft' },
    course: fromBullyToRaft as Course,
  },
];
