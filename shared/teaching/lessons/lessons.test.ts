import { describe, expect, test } from 'vitest';
import { ALGORITHMS, algorithmNamed } from '../../algorithms';
import { LANGUAGES } from '../../model/language';
import { seededRandom } from '../../model/random';
import { budgetOf, playableProcesses } from '../../model/scenario';
import { parseScenario } from '../../model/schema';
import { ROOM_LIMITS } from '../../protocol/limits';
import { check } from '../../sim/check';
import { randomOrder, simulate } from '../../sim/simulate';
import { LESSONS } from '.';
import { sizesOf } from './testing/tables';

const DEFAULT_SEATS = 5;

test('ids are distinct, and the first lesson is the crashed coordinator', () => {
  expect(new Set(LESSONS.map(({ id }) => id)).size).toBe(LESSONS.length);
  expect(LESSONS[0].id).toBe('coordinator-crashed');
});

describe.each(LESSONS)('$id', (lesson) => {
  test('has a one-sentence briefing that names no process, and a question', () => {
    for (const language of LANGUAGES) {
      expect(lesson.briefing[language]).toMatch(/^[^.?!]+\.$/);
      expect(lesson.briefing[language]).not.toMatch(/P\d/);
      expect(lesson.question[language]).toMatch(/\?$/);
    }
  });

  describe.each(lesson.algorithms)('in %s', (name) => {
    const algorithm = algorithmNamed(name);
    const sizes = sizesOf(lesson, name);
    const scenarioFor = (seats, seed) => lesson.scenario(name, seats, seededRandom(seed));

    test('is a scenario that a room accepts, with one process for each seat', () => {
      for (const seats of sizes) {
        const scenario = scenarioFor(seats, seats);
        expect(parseScenario(scenario, ALGORITHMS, ROOM_LIMITS)).toEqual(scenario);
        expect(budgetOf(scenario)).toBeLessThanOrEqual(ROOM_LIMITS.budget);
        expect(playableProcesses(scenario)).toHaveLength(seats);
        expect(scenarioFor(seats, seats)).toEqual(scenario);
      }
    });

    test('ends as promised at every size, in the default order and in random ones', () => {
      for (const seats of sizes) {
        for (let seed = 0; seed < (seats <= 12 ? 8 : 2); seed += 1) {
          const order = seed === 0 ? undefined : randomOrder(seed);
          const { outcome } = simulate(algorithm, scenarioFor(seats, seed), order);
          expect(outcome, `${seats} seats, seed ${seed}`).toBe(lesson.outcome);
        }
      }
    });

    if (lesson.staging === 'seminar') return;

    test('ends as promised in every order at a small table', () => {
      for (const seats of sizes.filter((size) => size <= 4)) {
        expect(check(algorithm, scenarioFor(seats, seats)), `${seats} seats`).toMatchObject({
          outcomes: [lesson.outcome],
          complete: true,
        });
      }
    });

    test('takes at most 60 moves at the default size', () => {
      expect(sizes).toContain(DEFAULT_SEATS);
      for (let seed = 0; seed < 50; seed += 1) {
        const { moves } = simulate(algorithm, scenarioFor(DEFAULT_SEATS, seed), randomOrder(seed));
        expect(moves).toBeLessThanOrEqual(60);
      }
    });
  });
});
