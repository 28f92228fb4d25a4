import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { algorithmNamed } from '../algorithms';
import { messageKey } from '../model/message';
import { seededRandom, shuffled } from '../model/random';
import { MODES } from '../model/run-file';
import { resultOf } from '../sim/result';
import { nextInput, randomOrder, simulate } from '../sim/simulate';
import { processOf } from '../sim/state';
import { scenarios } from '../sim/testing/scenarios';
import { botMove } from './bots';
import { moveRecords, playMove, replayRunFile, startRun, toRunFile } from './run';
import { anyMessage } from './testing/random-table';

/** Each makes a right move wrong, or returns nothing if it can't. */
const SLIPS = {
  'leaves a message out': (move) => move.sends[0] && { ...move, sends: move.sends.slice(1) },
  'repeats a message': (move) =>
    move.sends[0] && { ...move, sends: [...move.sends, move.sends[0]] },
  'adds a message': (move, world, random) => ({
    ...move,
    sends: [...move.sends, anyMessage(world, move.process, random)],
  }),
  'changes a message': (move, world, random) => {
    const [first, ...rest] = move.sends;
    const other = anyMessage(world, move.process, random);
    const differs = first && messageKey(other) !== messageKey(first);
    return differs && { ...move, sends: [other, ...rest] };
  },
  'names another leader': (move, world) => {
    const fine = [move.leader ?? processOf(world, move.process).leader, move.sends[0]?.id];
    const leader = world.scenario.processes.find((id) => !fine.includes(id));
    return leader !== undefined && { ...move, leader };
  },
  'forgets the new leader': (move, world) =>
    ![undefined, processOf(world, move.process).leader].includes(move.leader) && {
      ...move,
      leader: undefined,
    },
};

/** Plays in a random order, with messages shuffled, and one slip once `after` moves are made. */
function play(scenario, mode, seed, slip = () => undefined, after = 0) {
  const run = startRun(algorithmNamed(scenario.algorithm), scenario, mode);
  const { world } = run;
  const [order, random] = [randomOrder(seed), seededRandom(seed)];
  let slipped;
  for (let input = nextInput(world, order); input; input = nextInput(world, order)) {
    const right = botMove(world, input);
    const wrong = !slipped && world.moves >= after && slip(right, world, random);
    if (wrong) slipped = playMove(run, wrong);
    if (wrong && mode === 'consequences') continue;
    playMove(run, { ...right, sends: shuffled(random, right.sends) });
  }
  return { run, slipped };
}

const faultlessResult = (scenario, seed) =>
  simulate(algorithmNamed(scenario.algorithm), scenario, randomOrder(seed));

describe.each(MODES)('in %s mode', (mode) => {
  test('any legal order of right answers draws only `right`, and ends as the simulator does', () => {
    const property = fc.property(scenarios(), fc.nat(), (scenario, seed) => {
      const { run } = play(scenario, mode, seed);
      expect(moveRecords(run).filter(({ verdict }) => verdict !== 'right')).toEqual([]);
      expect(resultOf(run.world)).toEqual(faultlessResult(scenario, seed));
    });
    fc.assert(property, { seed: 3, numRuns: 400 });
  });

  test.each(Object.keys(SLIPS))('a player who once %s draws exactly one `wrong`', (name) => {
    const property = fc.property(scenarios(), fc.nat(), fc.nat(8), (scenario, seed, after) => {
      const { run, slipped } = play(scenario, mode, seed, SLIPS[name], after);
      fc.pre(slipped !== undefined);
      expect(moveRecords(run).filter(({ verdict }) => verdict === 'wrong')).toEqual([slipped]);
      if (mode === 'guided') expect(resultOf(run.world)).toEqual(faultlessResult(scenario, seed));

      const saved = JSON.parse(JSON.stringify(toRunFile(run)));
      const again = replayRunFile(run.world.algorithm, saved);
      const verdicts = (played) => moveRecords(played).map(({ verdict }) => verdict);
      expect([verdicts(again), resultOf(again.world)]).toEqual([
        verdicts(run),
        resultOf(run.world),
      ]);
    });
    fc.assert(property, { seed: 4, numRuns: 150 });
  });
});
