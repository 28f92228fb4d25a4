import { describe, expect, test } from 'vitest';
import { algorithmNamed, ALGORITHMS } from '../../algorithms';
import { parseScenario } from '../../model/schema';
import { replayRunFile, toRunFile } from '../../referee/run';
import { outcomeOf, resultOf } from '../../sim/result';
import { crowned } from './goals';
import { puzzleNamed, PUZZLES } from './index';
import { costOf, playSteps, traitorsRun, withStep } from './play';
import { searchUnsolvable } from './proof';
import { searchPuzzle } from './search';
import { act, cause, hold, lose, played as playedWith, SOLUTIONS, step } from './solutions';

const played = (id, ...taps) =>
  playedWith(
    PUZZLES.find((puzzle) => puzzle.id === id),
    taps,
  );

describe.each(PUZZLES)('$id', (puzzle) => {
  const { id, par, scenario } = puzzle;
  const algorithm = algorithmNamed(scenario.algorithm);

  test('has a valid scenario, and is not solved by doing nothing', () => {
    expect(parseScenario(scenario, ALGORITHMS)).toMatchObject(scenario);
    const { solved, run } = played(id);
    expect([solved, puzzle.goal.isMet(run.world)]).toEqual([false, false]);
  });

  test.skipIf(par === null)('is solved at par, in an ordinary run with no wrong move', () => {
    const { solved, faults, run } = played(id, ...SOLUTIONS[id]);
    expect([solved, faults.length]).toEqual([true, par]);
    const replayed = replayRunFile(algorithm, toRunFile(run));
    expect(resultOf(replayed.world)).toEqual(resultOf(run.world));
    expect(replayed.records.filter(({ verdict }) => verdict === 'wrong')).toEqual([]);
  });

  test.skipIf(!par)('cannot be solved under par, in any order', () => {
    // Two elections among five live processes have millions of orders, so that one is cut down.
    const searched = id === 'split-brain' ? { ...scenario, processes: [1, 2, 3] } : scenario;
    const report = searchPuzzle(
      algorithm,
      { ...puzzle, scenario: searched },
      { mostFaults: par - 1 },
    );
    expect(report.exhausted).toBe(true);
  });
});

test.each(['two-crowns', 'lasting-split', 'endless-list', 'most-messages', 'bad-timing'])(
  'the search finds a solution of %s that plays',
  (id) => {
    const puzzle = puzzleNamed(id);
    const algorithm = algorithmNamed(puzzle.scenario.algorithm);
    const { solution } = searchPuzzle(algorithm, puzzle, { mostFaults: puzzle.par });
    expect(playSteps(algorithm, puzzle, solution).solved).toBe(true);
  },
);

describe('two Raft leaders in one term', () => {
  const [raft, puzzle] = [algorithmNamed('raft'), puzzleNamed('raft-one-term')];

  test('cannot be done, and only there is saying so a solution', () => {
    const { exhausted, moves } = searchUnsolvable();
    expect(exhausted).toBe(true);
    expect(moves).toBeLessThan(puzzle.scenario.budget);
    expect(costOf(raft, puzzle, 'impossible')).toBe(0);
    expect(costOf(raft, puzzleNamed('raft-leaderless'), 'impossible')).toBeUndefined();
  });

  test('would be found by the search, if a crash made a voter forget', () => {
    const forgetful = { ...raft, afterCrash: undefined };
    const { solution } = searchPuzzle(forgetful, puzzle, { mostFaults: 2 });
    expect(costOf(forgetful, puzzle, solution)).toBe(2);
  });

  test('is done by a traitor, with one wrong move', () => {
    const { world, records } = traitorsRun(raft, puzzle);
    expect(records.filter(({ verdict }) => verdict === 'wrong')).toHaveLength(1);
    expect(crowned(world)).toEqual([1, 2]);
    expect(world.processes.map(({ memory }) => memory.termsLed)).toEqual([[1], [1], []]);
  });
});

test('P4 and P5 both announcing is two leaders at once, whichever is first', () => {
  for (const first of [4, 5]) {
    const { solved, run } = played('two-crowns', step(2), hold(5, 4), act(first));
    expect([solved, crowned(run.world)]).toEqual([true, [4, 5]]);
  }
});

test('the right fault at the wrong place or moment solves nothing', () => {
  const misses = [
    played('dead-leader', step(2), cause({ crash: 3 })),
    played('most-messages', cause({ start: 2 })),
    played('fewest-messages', cause({ start: 3 })),
    played('silent-ring', step(5), lose(6, 4)),
    played('lasting-split', step(2), hold(4, 3)),
    played('endless-list', step(5), cause({ crash: 7 })),
    played('false-alarm', cause({ start: 3 })),
  ];
  expect(misses.filter(({ solved }) => solved)).toEqual([]);
  expect(outcomeOf(misses[0].run.world)).toBe('elected');
});

test('a fault must be allowed, left, and able to do something', () => {
  const spent = played('fewest-messages', cause({ start: 3 }));
  expect(withStep(spent, { start: 8 })).toBeUndefined();
  const { puzzle, run } = played('lasting-split');
  const refused = [
    { lose: { from: 3, to: 4 } },
    { slow: { from: 3, to: 4, delay: 99 } },
    { slow: { from: 1, to: 2, delay: 5 } },
    { crash: 4 },
    { process: 1, on: 'start' },
    { process: 9, on: 'start' },
  ];
  for (const one of refused) expect(playSteps(run.world.algorithm, puzzle, [one])).toBeUndefined();
});
