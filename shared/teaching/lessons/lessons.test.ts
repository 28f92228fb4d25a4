import { describe, expect, test } from 'vitest';
import { ALGORITHMS, algorithmNamed } from '../../algorithms';
import { LANGUAGES } from '../../model/language';
import { seededRandom } from '../../model/random';
import { budgetOf, playableProcesses } from '../../model/scenario';
import { parseScenario } from '../../model/schema';
import { check } from '../../sim/check';
import { randomOrder, simulate } from '../../sim/simulate';
import { COURSE_LIMITS } from '../rounds/limits';
import { LESSONS } from '.';
import { placesOf, sizesOf } from './testing/tables';

const DEFAULT_SEATS = 5;

test('ids are distinct, and the first lesson is the crashed coordinator', () => {
  expect(new Set(LESSONS.map(({ id }) => id)).size).toBe(LESSONS.length);
  expect(LESSONS[0].id).toBe('coordinator-crashed');
});

describe.each(LESSONS)('$id', (lesson) => {
  test('has a one-sentence briefing that names no process, a question and its answer', () => {
    for (const language of LANGUAGES) {
      expect(lesson.briefing[language]).toMatch(/^[^.?!]+\.$/);
      expect(lesson.briefing[language]).not.toMatch(/P\d/);
      expect(lesson.question[language]).toMatch(/\?$/);
      expect(lesson.modelAnswer[language]).toMatch(/\.$/);
    }
  });

  describe.each(lesson.algorithms)('in %s', (name) => {
    const algorithm = algorithmNamed(name);
    const sizes = sizesOf(lesson, name);
    const scenarioFor = (seats, seed, x) => lesson.scenario(name, seats, seededRandom(seed), x);
    const tables = sizes.flatMap((seats) =>
      placesOf(lesson, name, seats).map((x) => ({ seats, x })),
    );

    test('is a scenario that a room accepts, with one process for each seat', () => {
      for (const { seats, x } of tables) {
        const scenario = scenarioFor(seats, seats, x);
        expect(parseScenario(scenario, ALGORITHMS, COURSE_LIMITS.scenario)).toEqual(scenario);
        expect(budgetOf(scenario)).toBeLessThanOrEqual(COURSE_LIMITS.scenario.budget);
        expect(playableProcesses(scenario)).toHaveLength(seats);
        expect(scenarioFor(seats, seats, x)).toEqual(scenario);
      }
    });

    test('ends as promised at every size, in the default order and in random ones', () => {
      for (const { seats, x } of tables) {
        const orders = x === undefined && seats <= 12 ? 8 : 2;
        for (let seed = 0; seed < orders; seed += 1) {
          const order = seed === 0 ? undefined : randomOrder(seed);
          const { outcome } = simulate(algorithm, scenarioFor(seats, seed, x), order);
          expect(outcome, `${seats} seats, x ${x}, seed ${seed}`).toBe(lesson.outcome);
        }
      }
    });

    if (lesson.seminar) return;

    test('ends as promised in every order at a small table', () => {
      for (const { seats, x } of tables.filter(({ seats }) => seats <= 4)) {
        expect(
          check(algorithm, scenarioFor(seats, seats, x)),
          `${seats} seats, x ${x}`,
        ).toMatchObject({
          outcomes: [lesson.outcome],
          complete: true,
        });
      }
    });

    test('takes at most 60 moves at the default size', () => {
      expect(sizes).toContain(DEFAULT_SEATS);
      const places = placesOf(lesson, name, DEFAULT_SEATS);
      for (let seed = 0; seed < 50; seed += 1) {
        const scenario = scenarioFor(DEFAULT_SEATS, seed, places[seed % places.length]);
        const { moves } = simulate(algorithm, scenario, randomOrder(seed));
        expect(moves).toBeLessThanOrEqual(60);
      }
    });
  });
});
