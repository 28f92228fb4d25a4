import { describe, expect, test } from 'vitest';
import { algorithmNamed } from '../../algorithms';
import { playableProcesses, starting } from '../../model/scenario';
import { botMove, finishWithBots } from '../../referee/bots';
import { moveRecords, playMove, startRun } from '../../referee/run';
import { outcomeOf } from '../../sim/result';
import { nextInput, randomOrder } from '../../sim/simulate';
import { worstCase } from '../../sim/testing/scenarios';
import { LESSONS } from '../lessons';
import { drawSetUp } from '../variation';
import { chooseTraitor, traitorMove, traitorResult } from '.';

const begin = (scenario) => startRun(algorithmNamed(scenario.algorithm), scenario, 'consequences');

function playWithTraitor(scenario, traitor, seed) {
  const run = begin(scenario);
  const order = randomOrder(100 + seed);
  for (let input = nextInput(run.world, order); input; input = nextInput(run.world, order)) {
    playMove(
      run,
      input.process === traitor ? traitorMove(run, input, seed) : botMove(run.world, input),
    );
  }
  return run;
}

const wrongSteps = (run) =>
  moveRecords(run).flatMap(({ verdict }, step) => (verdict === 'wrong' ? step : []));

const HEALTHY = LESSONS.filter(({ outcome, staging }) => outcome === 'elected' && !staging);

test.each(HEALTHY)(
  'in $id a bot spoils the election with one wrong move, in any order',
  ({ id }) => {
    for (let seed = 0; seed < 5; seed += 1) {
      const { scenario } = drawSetUp({ lesson: id }, { seed: 1, index: seed });
      const traitor = chooseTraitor(scenario, playableProcesses(scenario), seed);
      const run = playWithTraitor(scenario, traitor, seed);
      expect(wrongSteps(run).map((step) => run.records[step].input.process)).toEqual([traitor]);
      expect(outcomeOf(run.world), `seed ${seed}`).not.toBe('elected');
    }
  },
);

test('any seat may be chosen, but only a candidate that has a move to spoil', () => {
  const scenario = worstCase('bully', 5);
  const chosen = Array.from({ length: 30 }, (_, seed) =>
    chooseTraitor(scenario, [1, 2, 3, 5], seed),
  );
  expect(new Set(chosen)).toEqual(new Set([1, 2, 3]));
  expect(chooseTraitor(scenario, [5], 0)).toBeUndefined();
});

test('an election that goes bad by itself has no traitor', () => {
  const { scenario } = drawSetUp({ lesson: 'slow-link' }, { seed: 1, index: 0 });
  expect(chooseTraitor(scenario, playableProcesses(scenario), 0)).toBeUndefined();
});

describe('who wins', () => {
  const scenario = { ...worstCase('bully', 6), events: starting([3]) };
  const run = playWithTraitor(scenario, 4, 0);
  const [step] = wrongSteps(run);
  const other = step + 1;

  test.each([
    [[step, other, undefined, null], 'traitor', 1],
    [[step, step, other, undefined], 'table', 2],
    [[step], 'table', 1],
    [[], 'traitor', 0],
  ])('picks of %j make it the %s', (picks, winner, found) => {
    expect(traitorResult(run, 4, picks)).toEqual({ winner, found, spoiled: true, betrayed: true });
  });

  test('an honest slip counts as the step', () => {
    expect(traitorResult(run, 1, [step])).toMatchObject({ winner: 'table', betrayed: false });
  });

  test('a traitor who let the election succeed loses, found or not', () => {
    expect(traitorResult(finishWithBots(begin(scenario)), 4, [0, 1])).toMatchObject({
      winner: 'table',
      spoiled: false,
    });
  });
});
