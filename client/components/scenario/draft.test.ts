import { describe, expect, it } from 'vitest';
import { LESSONS } from '../../../shared/teaching/lessons';
import { InvalidFile } from '../../../shared/model/problems';
import { seededRandom } from '../../../shared/model/random';
import { draftOf, scenarioOf } from './draft';

const plain = draftOf({ algorithm: 'bully', processes: [1, 2, 3] });

function problemsOf(changes) {
  try {
    scenarioOf({ ...plain, ...changes });
  } catch (error) {
    if (error instanceof InvalidFile) return error.problems;
  }
  return [];
}

describe('the scenario form', () => {
  it('gives back what it was given, with the fields that it does not show', () => {
    const scenario = {
      algorithm: 'ring',
      processes: [3, 0, 7],
      down: [7],
      events: [
        { at: 0, start: 0 },
        { at: 4, recover: 7 },
      ],
      delay: 0,
      slowLinks: [{ from: 3, to: 0, delay: 5 }],
      timeouts: { coordinator: 9 },
      budget: 40,
      horizon: 100,
      network: { seed: 2, loss: 0.25 },
    };
    expect(scenarioOf(draftOf(scenario))).toStrictEqual(scenario);
  });

  it.each(LESSONS)('can start from the lesson $id', (lesson) => {
    const [algorithm] = lesson.algorithms;
    const scenario = lesson.scenario(algorithm, lesson.seats(algorithm).min, seededRandom(1));
    const blank = { down: [], events: [], slowLinks: [] };
    expect({ ...blank, ...scenarioOf(draftOf(scenario)) }).toEqual({ ...blank, ...scenario });
  });

  it.each(['1 2 3', ' P1,p2 ; P3, ', '[1, 2, 3]', '１，２，３'])(
    'reads the ids "%s"',
    (processes) => {
      expect(scenarioOf({ ...plain, processes }).processes).toEqual([1, 2, 3]);
    },
  );

  it('names the place and the cause of a slip', () => {
    expect(problemsOf({ processes: '1, 2, 2' })).toMatchObject([{ type: 'duplicate-id', id: 2 }]);
    expect(problemsOf({ delay: 'soon' })).toMatchObject([{ path: ['delay'], found: '"soon"' }]);
    expect(problemsOf({ events: [{ at: '0', process: '9', type: 'crash' }] })).toMatchObject([
      { type: 'unknown-id', id: 9, path: ['events', 0, 'crash'] },
    ]);
  });

  it('refuses what no room would take', () => {
    const processes = Array.from({ length: 37 }, (_, id) => id).join(' ');
    expect(problemsOf({ processes })).toMatchObject([{ type: 'too-many', limit: 36 }]);
  });
});
