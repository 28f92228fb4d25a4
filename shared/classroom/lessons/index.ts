import type { Lesson } from './lesson';

/** In the order of a course. */
export const LESSONS: readonly [Lesson, ...Lesson[]] = [
  {
    id: 'coordinator-crashed',
    title: {
      en: 'The coordinator has crashed',
      es: 'El coordinador se ha caído',
      pt: 'O coordenador caiu',
    },
    briefing: {
      en: 'The coordinator has gone silent, and one of you is about to notice.',
      es: 'El coordinador ha enmudecido, y alguien está a punto de notarlo.',
      pt: 'O coordenador ficou em silêncio, e alguém está prestes a notar.',
    },
    question: {
      en: 'How did the winner know that nobody stronger was alive?',
      es: '¿Cómo supo el ganador que no quedaba vivo nadie más fuerte?',
      pt: 'Como o vencedor soube que ninguém mais forte estava ativo?',
    },
    algorithms: ['bully', 'bully-coulouris', 'bully-tanenbaum'],
    seats: () => ({ min: 2, max: 30 }),
    scenario: (algorithm, seats) => ({
      algorithm,
      processes: Array.from({ length: seats + 1 }, (_, index) => index + 1),
      down: [seats + 1],
      events: [{ at: 0, start: seats > 3 ? 2 : 1 }],
    }),
    outcome: 'elected',
  },
];

export function lessonNamed(id: string): Lesson | undefined {
  return LESSONS.find((lesson) => lesson.id === id);
}
