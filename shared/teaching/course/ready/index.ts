import { algorithmNamed } from '../../../algorithms';
import type { Localized } from '../../../model/language';
import { localize } from '../../../model/language';
import type { Round } from '../../rounds';
import { headingOf } from '../../rounds';
import { detailsOf, lessonIn } from '../../rounds/election/details';
import type { Textbook } from '../../textbooks';
import { TEXTBOOKS } from '../../textbooks';
import type { Course, CourseFile } from '../course';
import { fromCourseFile } from '../course';
import bullyAndTheRing from './bully-and-the-ring.json' with { type: 'json' };
import fromBullyToRaft from './from-bully-to-raft.json' with { type: 'json' };

/** A course that ships. Its rounds' texts are the lessons', so only its title needs translating. */
export interface ReadyCourse {
  id: string;
  title: Localized;
  file: CourseFile;
}

export const READY_COURSES: readonly [ReadyCourse, ...ReadyCourse[]] = [
  {
    id: 'bully-and-the-ring',
    title: { en: bullyAndTheRing.title, es: 'El abusón y el anillo', pt: 'O valentão e o anel' },
    file: bullyAndTheRing as CourseFile,
  },
  {
    id: 'from-bully-to-raft',
    title: { en: fromBullyToRaft.title, es: 'Del abusón a Raft', pt: 'Do valentão ao Raft' },
    file: fromBullyToRaft as CourseFile,
  },
];

function taughtAs(round: Round, { variants }: Textbook): Round {
  if (round.kind === 'story') return { ...round, algorithm: variants[round.story] };
  if (round.kind !== 'election') return round;
  const algorithm = variants[algorithmNamed(detailsOf(round).algorithm).family.name] ?? '';
  // A variant that a lesson is not true for has a lesson of its own, under its own name.
  const lesson = lessonIn(round).algorithms.includes(algorithm) ? round.lesson : algorithm;
  return { ...round, lesson, algorithm };
}

/** Every round of it plays the textbook's variant. */
export function readyCourse({ file }: ReadyCourse, textbook = TEXTBOOKS[0]): Course {
  const { title, rounds } = fromCourseFile(file);
  return { title, rounds: rounds.map((round) => taughtAs(round, textbook)) };
}

/** A ready course's in each language. One that has no title goes by its first round's. */
export function titleOf({ title, rounds: [first] }: Course): Localized {
  if (!title && first) return headingOf(first).title;
  return READY_COURSES.find(({ file }) => file.title === title)?.title ?? localize(() => title);
}
