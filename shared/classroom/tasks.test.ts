import { expect, test } from 'vitest';
import { TestRoom, refusal, startedTable } from './testing/test-room';

const moves = (hall) => hall.console().tables[0].moves;

test('bots play a room with nobody in it, at the pace set', () => {
  const hall = new TestRoom();
  hall.start();
  hall.wait(4_499);
  expect(moves(hall)).toBe(2);
  hall.wait(60_000);
  expect(hall.console().tables).toMatchObject([{ status: 'over', outcome: 'elected' }]);
});

test('a bot answers after 45 seconds, and a tap takes the seat back with a fresh clock', () => {
  const hall = startedTable();
  hall.wait(44_999);
  expect(hall.view('s1').seat.clock).toEqual({
    since: 1_000_000,
    waitedMs: 44_999,
    limitMs: 45_000,
  });
  expect(hall.console().tables[0]).toMatchObject({
    status: 'stuck',
    waitingFor: [{ student: 1, process: 1, seconds: 44 }],
  });
  hall.wait(1);
  expect(moves(hall)).toBe(1);
  expect(hall.view('s1').seat.bot).toBe('idle');

  hall.move('s2');
  hall.wait(1_000);
  hall.student('s1', { type: 'reclaim' });
  expect(hall.view('s1').seat).toMatchObject({ bot: undefined, clock: { waitedMs: 0 } });
});

test('a refused try restarts the clock', () => {
  const hall = startedTable();
  hall.wait(40_000);
  hall.move('s1', { sends: [] });
  hall.wait(44_999);
  expect(hall.view('s1').seat.bot).toBeUndefined();
  hall.wait(1);
  expect(hall.view('s1').seat.bot).toBe('idle');
});

test.each([
  ['the clock off', { type: 'settings', settings: { idleSeconds: null } }],
  ['one student exempt', { type: 'exempt', student: 1, noClock: true }],
])('with %s, only a disconnected seat goes to a bot, and returns by itself', (_, command) => {
  const hall = startedTable();
  hall.teacher(command);
  hall.wait(3_600_000);
  expect(moves(hall)).toBe(0);
  hall.offline.set('s1', hall.now);
  hall.wait(20_000);
  expect(hall.view('s1').seat.bot).toBe('disconnected');
  hall.offline.clear();
  hall.wait(0);
  expect(hall.view('s1').seat.bot).toBeUndefined();
});

test('a phone that slept in the lobby has time to wake after Start', () => {
  const hall = startedTable();
  hall.offline.set('s1', hall.now - 600_000);
  hall.wait(19_999);
  expect(moves(hall)).toBe(0);
});

test('neither a pause nor an outage counts against anyone', () => {
  const hall = startedTable();
  hall.wait(40_000);
  hall.teacher({ type: 'pause', paused: true });
  hall.wait(600_000);
  expect(refusal(hall, () => hall.move('s1'))).toBe('paused');
  hall.teacher({ type: 'pause', paused: false });
  hall.wait(40_000);
  hall.loadedAt = hall.now += 600_000;
  hall.restart();
  hall.wait(40_000);
  expect(moves(hall)).toBe(0);
});

test('the teacher finishes every table at once, even while paused', () => {
  const hall = new TestRoom();
  hall.join(20);
  hall.start();
  hall.teacher({ type: 'pause', paused: true });
  hall.teacher({ type: 'finish' });
  hall.wait(0);
  expect(hall.console().tables.map(({ outcome }) => outcome)).toEqual(Array(4).fill('elected'));
});

test('a table is stuck once an input has waited long', () => {
  const hall = new TestRoom();
  const devices = hall.join(15);
  hall.start();
  hall.wait(25_000);
  for (const device of devices.slice(0, 10)) if (hall.rightMove(device)) hall.move(device);
  expect(hall.console().tables.map(({ number, status }) => [number, status])).toEqual([
    [1, 'playing'],
    [2, 'playing'],
    [3, 'stuck'],
  ]);
});

test('under a short clock a table is stuck before the bot steps in', () => {
  const hall = startedTable();
  hall.teacher({ type: 'settings', settings: { idleSeconds: 10 } });
  hall.wait(4_999);
  expect(hall.console().tables[0].status).toBe('playing');
  hall.wait(1);
  expect(hall.console().tables[0].status).toBe('stuck');
});

test("a dead process's id that a slip set circling is played out by bots, at no cost in marks", () => {
  const scenario = { algorithm: 'ring-chang-roberts' };
  const hall = startedTable({ mode: 'consequences', scenario });
  hall.move('s1', { sends: [{ to: 'next', kind: 'election', id: 6 }] });
  let byHand = 1;
  for (; !hall.view('s1').table.ending; byHand += 1) {
    hall.move(hall.devices().find((device) => hall.rightMove(device)));
    hall.wait(0);
  }
  expect(byHand).toBeLessThan(120);
  expect(hall.view('s1').table.ending.outcome).toBe('endless');
  expect(hall.view('s2').record).toMatchObject([{ wrong: 0, missed: 0 }]);
});
