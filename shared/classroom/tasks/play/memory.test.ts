import { setImmediate as nextTurn } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { LESSON, withAna } from '../../testing/test-homework';
import { startedTable } from '../../testing/test-room';

setFlagsFromString('--expose-gc');

async function keepsItsWorld(play) {
  await nextTurn();
  runInNewContext('gc')();
  return play.table.deref() !== undefined;
}

test('an attempt that is left open lets its world go, and goes on where it was', async () => {
  const work = withAna([LESSON]);
  const attempt = work.begin('ana');
  work.step('ana');
  const shown = structuredClone(work.task('ana'));
  expect(await keepsItsWorld(work.room.tasks.get(attempt))).toBe(false);
  expect(work.task('ana')).toEqual(shown);
  work.finish('ana');
  expect(work.scoreOf('ana')).toBe(100);
});

test('a lecture keeps the worlds of its present round, and no others', async () => {
  const room = startedTable();
  const first = room.runAt();
  expect(await keepsItsWorld(first)).toBe(true);
  room.start();
  expect([await keepsItsWorld(first), await keepsItsWorld(room.runAt())]).toEqual([false, true]);
});
