import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { algorithmNamed, ALGORITHMS } from '../../algorithms';
import { idsUpTo, starting } from '../../model/scenario';
import { parseScenario } from '../../model/schema';
import { simulate } from '../../sim/simulate';
import { scenarios } from '../../sim/testing/scenarios';
import { LESSONS } from '../lessons';
import { drawSetUp, textbookCurveOf } from '.';

const resultOf = (scenario) => simulate(algorithmNamed(scenario.algorithm), scenario);
const hall = (round, seed, tables = 20, more = {}) =>
  Array.from({ length: tables }, (_, index) => drawSetUp(round, { seed, index, ...more }));
const distinct = (values) => new Set(values.map((value) => JSON.stringify(value))).size;
const curveOf = (round) => textbookCurveOf(round).curve.map(({ messages }) => messages);

describe('from a lesson', () => {
  const crashed = { lesson: 'coordinator-crashed' };

  test('twenty Bully tables have each noticer four times, and lie on the parabola', () => {
    const { curve, curveLabel } = textbookCurveOf(crashed);
    expect(curve.map(({ label }) => label)).toEqual(['P1', 'P2', 'P3', 'P4', 'P5']);
    expect(curveOf(crashed)).toEqual([29, 20, 13, 8, 5]);
    expect(curveLabel.en).toBe('the textbook');
    for (const point of curve) {
      const tables = hall(crashed, 7).filter(({ x }) => x === point.x);
      expect(tables.map(({ scenario }) => resultOf(scenario).total)).toEqual(
        Array(4).fill(point.messages),
      );
    }
  });

  test('one starter on a ring costs from 2N to 3N − 1, and several cost an average', () => {
    expect(curveOf({ lesson: 'ring-one-starter' })).toEqual([10, 11, 12, 13, 14]);
    expect(textbookCurveOf({ lesson: 'ring-several-starters' }).curveLabel.en).toMatch(/average/);
  });

  test('a seed gives the same hall again, and another seed another', () => {
    const ring = { lesson: 'ring-one-starter' };
    expect(hall(ring, 1)).toEqual(hall(ring, 1));
    expect(distinct([...hall(ring, 1), ...hall(ring, 2)])).toBe(40);
  });

  test('a table that plays again goes through every value before it repeats one', () => {
    const places = [0, 1, 2, 3, 4].map(
      (again) => drawSetUp(crashed, { seed: 3, index: 6, again }).x,
    );
    expect(places.sort()).toEqual([1, 2, 3, 4, 5]);
  });

  test('one set-up for all still differs by room, and has no curve', () => {
    const round = { lesson: 'ring-one-starter', vary: false };
    expect(distinct(hall(round, 1))).toBe(1);
    expect(hall(round, 1)[0]).not.toEqual(hall(round, 2)[0]);
    expect(textbookCurveOf(round)).toBeUndefined();
  });

  test.each(LESSONS)('$id ends as promised with ids of a student’s own', ({ id, outcome }) => {
    for (const { scenario } of hall({ lesson: id }, 5, 6, { ownIds: true })) {
      expect(parseScenario(scenario, ALGORITHMS)).toEqual(scenario);
      expect(resultOf(scenario).outcome).toBe(outcome);
    }
  });

  test('with ids of their own, classmates have other winners', () => {
    const winners = hall(crashed, 5, 20, { ownIds: true }).map(
      ({ scenario }) => resultOf(scenario).leader,
    );
    expect(distinct(winners)).toBeGreaterThan(10);
  });
});

describe('around a teacher’s scenario', () => {
  const twoDie = { algorithm: 'bully', processes: idsUpTo(5), down: [3, 5], events: starting([2]) };

  test('without vary it is played as written', () => {
    expect(hall({ scenario: twoDie }, 1, 2)).toEqual([{ scenario: twoDie }, { scenario: twoDie }]);
  });

  test('the same ranks are down, and every live rank starts in turn', () => {
    const tables = hall({ scenario: twoDie, vary: true }, 1, 9);
    expect(distinct(tables.map(({ scenario }) => scenario.processes))).toBe(9);
    expect(tables.map(({ x }) => x).sort()).toEqual([1, 1, 1, 2, 2, 2, 3, 3, 3]);
    for (const { scenario, x } of tables) {
      const [a, b, c, d, e] = scenario.processes;
      expect(scenario).toMatchObject({ down: [c, e], events: starting([[a, b, d][x - 1]]) });
    }
  });

  test('a ring is put in other orders', () => {
    const scenario = { algorithm: 'ring', processes: idsUpTo(5), events: starting([1, 2]) };
    const ranks = ({ scenario: { processes } }) =>
      processes.map((id) => processes.filter((other) => other < id).length);
    expect(distinct(hall({ scenario, vary: true }, 1).map(ranks))).toBeGreaterThan(14);
  });

  test('any draw is a valid scenario of that size, and ends as the teacher’s does', () => {
    const property = fc.property(scenarios(), fc.nat(), fc.nat(40), (original, seed, index) => {
      const { scenario } = drawSetUp({ scenario: original, vary: true }, { seed, index });
      expect(parseScenario(scenario, ALGORITHMS)).toEqual(scenario);
      expect(scenario.processes).toHaveLength(original.processes.length);
      expect(resultOf(scenario).outcome).toBe(resultOf(original).outcome);
    });
    fc.assert(property, { seed: 15, numRuns: 200 });
  });
});
