import { expect, test } from 'vitest';
import { ALGORITHMS } from '../../shared/algorithms';
import { MODES } from '../../shared/model/run-file';
import { historyEntry, knowledgeOf, knownInput } from '../../shared/referee/knowledge';
import { moveRecords, playMove, startRun } from '../../shared/referee/run';
import { inputName } from '../../shared/sim/inputs';
import { nextInput, randomOrder } from '../../shared/sim/simulate';
import { answerByTheRules } from './by-the-rules';
import { READ_MEMORY } from './read-memory';

const variants = ALGORITHMS.filter(({ family }) => family.name in READ_MEMORY);
const cases = variants.flatMap((algorithm) => MODES.map((mode) => ({ algorithm, mode })));

test.each(cases)(
  'a view is enough to answer right: $algorithm.name, $mode',
  ({ algorithm, mode }) => {
    for (let seed = 0; seed < 10; seed++) {
      const events = [
        { at: 0, start: 1 },
        { at: 0, start: 3 },
        { at: 1, start: 1 },
        { at: 3, recover: 4 },
      ];
      const scenario = {
        algorithm: algorithm.name,
        processes: [2, 4, 1, 3],
        edges:
          algorithm.topology === 'graph'
            ? [
                [2, 1],
                [1, 3],
                [3, 2],
                [3, 4],
              ]
            : undefined,
        logs: { 1: [1], 3: [1, 1] },
        down: [4],
        events,
        delay: 1,
      };
      const run = startRun(algorithm, scenario, mode);
      const order = randomOrder(seed);
      for (let input; (input = nextInput(run.world, order));) {
        const { process } = input;
        const history = moveRecords(run)
          .filter(({ step }) => step.process === process)
          .map((record) => historyEntry(record, false));
        const seat = knowledgeOf(run, process);
        const answer = answerByTheRules(algorithm.name, seat, knownInput(input), history);
        expect(playMove(run, { process, on: inputName(input), ...answer }).verdict).toBe('right');
      }
      expect(run.records.length).toBeGreaterThan(5);
    }
  },
);
