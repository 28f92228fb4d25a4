// What one student got wrong, for the page that they take home.
import type { OwnSlip } from '../../../protocol';
import { knownInput } from '../../../referee/knowledge';
import type { MoveRecord } from '../../../referee/run';
import type { PlayTask } from './play';
import { tableOf } from './play';

/** Those of these steps that were marked wrong, or needed a hint. */
export function ownSlipsIn(play: PlayTask, steps: Iterable<number>): OwnSlip[] {
  const { id: run, scenario, rules } = play;
  return [...steps].flatMap((step) => {
    const mark = play.steps[step]?.mark;
    if (mark !== 'wrong' && mark !== 'hinted') return [];
    const record = tableOf(play).run.records[step] as MoveRecord;
    const { input, step: move, expected, leader, rule } = record;
    const namesAsBefore = move.leader === undefined && expected.leader === leader;
    return {
      ...{ algorithm: scenario.algorithm, rules, rule, mark, count: 1, run, step },
      process: input.process,
      input: knownInput(input),
      answer: { sends: move.sends, leader: move.leader },
      expected: namesAsBefore ? { sends: expected.sends } : expected,
    };
  });
}
