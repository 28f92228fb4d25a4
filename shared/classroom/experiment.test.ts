import { expect, test } from 'vitest';
import { TestRoom } from './testing/test-room';

function hallOf(tables, round = {}) {
  const hall = new TestRoom({ lesson: 'coordinator-crashed', vary: true, seed: 1, ...round });
  hall.configure({ idleSeconds: null });
  hall.join(5 * tables);
  hall.start();
  return hall;
}

const tableOf = (hall, number) => hall.room.round.tables.get(number);
const devicesAt = (hall, number) =>
  hall.devices().filter((d) => hall.view(d).table.number === number);
const chartOf = (hall) => hall.teacher({ type: 'summary' }).summary.experiment;

function finish(hall, number) {
  const devices = devicesAt(hall, number);
  while (!tableOf(hall, number).stored.end) hall.move(devices.find((d) => hall.rightMove(d)));
}

test('each table lands on the textbook’s curve as it finishes, and the projector shows it', () => {
  const hall = hallOf(5);
  expect(hall.projector().show).toBe('live');
  finish(hall, 1);
  expect(chartOf(hall)).toMatchObject({ finished: 1, tables: 5, points: [{ table: 1 }] });
  expect(hall.projector().show).toBe('summary');
  hall.playOut();
  const { curve, points } = chartOf(hall);
  expect(curve.map(({ messages }) => messages)).toEqual([29, 20, 13, 8, 5]);
  const byPlace = points.sort((a, b) => a.x - b.x).map(({ x, total }) => [x, total]);
  expect(byPlace).toEqual(curve.map(({ x, messages }) => [x, messages]));
});

test('an early table plays another set-up with other ids, for a point and for no marks', () => {
  const hall = hallOf(2);
  const ids = () => devicesAt(hall, 1).map((device) => hall.view(device).seat.id);
  finish(hall, 1);
  const [before, marks, first] = [ids(), hall.results(), tableOf(hall, 1).stored];
  hall.wait(7_000);
  expect(hall.view('s1').table).toMatchObject({ run: first.id, again: { reading: false } });
  hall.wait(1_000);
  expect(hall.view('s1').table.mainRun).toBe(first.id);
  ids().forEach((id, at) => expect(id).not.toBe(before[at]));
  expect(hall.console().tables[0]).toMatchObject({ status: 'over', mainRun: first.id });
  finish(hall, 1);
  expect(new Set(chartOf(hall).points.map(({ x }) => x)).size).toBe(2);
  expect(hall.results()).toEqual(marks);

  finish(hall, 2);
  expect(hall.touched.everyone).toBe(true);
  hall.wait(60_000);
  expect(chartOf(hall).points).toHaveLength(3);
  expect(hall.console().round.over).toBe(true);
});

test('an extra run waits for a student’s replay, and leaves the projector’s alone', () => {
  const hall = hallOf(2);
  finish(hall, 1);
  const { run } = hall.view('s1').table;
  hall.teacher({ type: 'projector', projector: { show: 'replay' } });
  hall.student('s1', { type: 'reading', run, open: true });
  hall.restart();
  hall.wait(60_000);
  expect(hall.view('s1').table.run).toBe(run);
  hall.student('s1', { type: 'reading', run, open: false });
  hall.wait(8_000);
  expect(hall.view('s1').table.mainRun).toBe(run);
  expect(hall.projector()).toMatchObject({ show: 'replay', focus: { run } });
});

test.each([
  ['with one set-up for all', { vary: false }, () => {}],
  ['while paused', {}, (hall) => hall.teacher({ type: 'pause', paused: true })],
  ['after Next', {}, (hall) => hall.next()],
])('there is no extra run %s', (_when, round, act) => {
  const hall = hallOf(2, round);
  finish(hall, 1);
  act(hall);
  hall.wait(60_000);
  expect(tableOf(hall, 1).earlierRuns).toEqual([]);
});

test('a fault at all tables finds the same rank where the ids differ', () => {
  const hall = hallOf(3, { lesson: 'ring-several-starters' });
  const lowest = (number) => Math.min(...tableOf(hall, number).stored.scenario.processes);
  expect(new Set([1, 2, 3].map(lowest)).size).toBeGreaterThan(1);
  expect(hall.teacher({ type: 'fault', fault: { crash: lowest(1) } })).toEqual({ tables: 3 });
  for (const number of [1, 2, 3]) {
    expect(tableOf(hall, number).steps.at(-1).step).toEqual({ crash: lowest(number) });
  }
});

test('the model answer reaches nobody until it is revealed', () => {
  const hall = hallOf(1);
  const seen = () => JSON.stringify([hall.view('s1'), hall.projector()]).match(/took silence/g);
  while (hall.console().lecture.next.name !== 'answer') hall.next();
  expect(seen()).toBeNull();
  hall.next();
  expect(seen()).toHaveLength(2);
});
