import { expect, test } from 'vitest';
import { FIVE_IS_DOWN, playStory } from '../../referee/testing/stories';
import { faultyRuns, SHIPPED_RUNS } from '../testing/runs';
import { soleTrack } from '../track';
import { columnsIn, Frame } from './frame';
import { spaceTimeOf } from './of-track';
import { rowsOf } from './rows';

const PHONE = { width: 336, height: 270 };
const FINGER = 24;

/** The moves that each row shows, with their places. */
function onPhone(run) {
  const whole = spaceTimeOf(soleTrack(run));
  return rowsOf(whole, columnsIn(whole, PHONE.width, FINGER)).map((row) => {
    const frame = new Frame(run.world.algorithm, row, PHONE);
    return row.marks
      .filter(({ step, column }) => step !== undefined && frame.shows(column))
      .map(({ step, process, column }) => ({ step, process, x: frame.x(column) }));
  });
}

test('on a phone every move is shown once, in order, and a finger from the next on its lane', () => {
  for (const [name, play] of [...SHIPPED_RUNS, ...faultyRuns(20)]) {
    const run = play();
    const rows = onPhone(run);
    const moves = run.records.flatMap(({ type }, step) => (type === 'move' ? step : []));
    const shown = rows.flat().map(({ step }) => step);
    expect(shown, name).toEqual(moves);
    const crowded = rows.flatMap((row) =>
      row.filter((move, index) =>
        row
          .slice(0, index)
          .some(({ x, process }) => move.x - x < (process === move.process ? FINGER - 0.01 : 1)),
      ),
    );
    expect(crowded, name).toEqual([]);
  }
});

test('an election of five takes one row', () => {
  const run = playStory({ ...FIVE_IS_DOWN, processes: [1, 2, 3, 4, 5, 6], down: [6] });
  expect(onPhone(run).map(({ length }) => length)).toEqual([18]);
});
