import { expect, test } from 'vitest';
import { TestRoom, refusal, startedTable } from './testing/test-room';

const moves = (room) => room.console().tables[0].moves;

test('bots play a room with nobody in it, at the pace set', () => {
  const room = new TestRoom();
  room.start();
  room.wait(4_499);
  expect(moves(room)).toBe(2);
  room.wait(60_000);
  expect(room.console().tables).toMatchObject([{ status: 'over', outcome: 'elected' }]);
});

test('a bot answers after 45 seconds, and a tap takes the seat back with a fresh clock', () => {
  const room = startedTable();
  room.wait(44_999);
  expect(room.view('s1').seat.clock).toEqual({
    since: 1_000_000,
    waitedMs: 44_999,
    limitMs: 45_000,
  });
  expect(room.console().tables[0]).toMatchObject({
    status: 'stuck',
    waitingFor: [{ student: 1, process: 1, seconds: 44 }],
  });
  room.wait(1);
  expect(moves(room)).toBe(1);
  expect(room.view('s1').seat.bot).toBe('idle');

  room.move('s2');
  room.wait(1_000);
  room.student('s1', { type: 'reclaim' });
  expect(room.view('s1').seat).toMatchObject({ bot: undefined, clock: { waitedMs: 0 } });
});

test('a refused try restarts the clock', () => {
  const room = startedTable();
  room.wait(40_000);
  room.move('s1', { sends: [] });
  room.wait(44_999);
  expect(room.view('s1').seat.bot).toBeUndefined();
  room.wait(1);
  expect(room.view('s1').seat.bot).toBe('idle');
});

test.each([
  ['the clock off', { type: 'settings', settings: { idleSeconds: null } }],
  ['one student exempt', { type: 'exempt', student: 1, noClock: true }],
])('with %s, only a disconnected seat goes to a bot, and returns by itself', (_, command) => {
  const room = startedTable();
  room.teacher(command);
  room.wait(3_600_000);
  expect(moves(room)).toBe(0);
  room.offline.set('s1', room.now);
  room.wait(20_000);
  expect(room.view('s1').seat.bot).toBe('disconnected');
  room.offline.clear();
  room.wait(0);
  expect(room.view('s1').seat.bot).toBeUndefined();
});

test('a phone that slept in the lobby has time to wake after Start', () => {
  const room = startedTable();
  room.offline.set('s1', room.now - 600_000);
  room.wait(19_999);
  expect(moves(room)).toBe(0);
});

test('neither a pause nor an outage counts against anyone', () => {
  const room = startedTable();
  room.wait(40_000);
  room.teacher({ type: 'pause', paused: true });
  room.wait(600_000);
  expect(refusal(room, () => room.move('s1'))).toBe('paused');
  room.teacher({ type: 'pause', paused: false });
  room.wait(40_000);
  room.loadedAt = room.now += 600_000;
  room.restart();
  room.wait(40_000);
  expect(moves(room)).toBe(0);
});

test('the teacher finishes every table at once, even while paused', () => {
  const room = new TestRoom();
  room.join(20);
  room.start();
  room.teacher({ type: 'pause', paused: true });
  room.teacher({ type: 'finish' });
  room.wait(0);
  expect(room.console().tables.map(({ outcome }) => outcome)).toEqual(Array(4).fill('elected'));
});

test('a table is stuck once an input has waited long', () => {
  const room = new TestRoom();
  const devices = room.join(15);
  room.start();
  room.wait(25_000);
  for (const device of devices.slice(0, 10)) if (room.rightMove(device)) room.move(device);
  expect(room.console().tables.map(({ number, status }) => [number, status])).toEqual([
    [1, 'playing'],
    [2, 'playing'],
    [3, 'stuck'],
  ]);
});

test('under a short clock a table is stuck before the bot steps in', () => {
  const room = startedTable();
  room.teacher({ type: 'settings', settings: { idleSeconds: 10 } });
  room.wait(4_999);
  expect(room.console().tables[0].status).toBe('playing');
  room.wait(1);
  expect(room.console().tables[0].status).toBe('stuck');
});

test("a dead process's id that a slip set circling is played out by bots, at no cost in marks", () => {
  const scenario = { algorithm: 'ring-chang-roberts' };
  const room = startedTable({ mode: 'consequences', scenario });
  room.move('s1', { sends: [{ to: 'next', kind: 'election', id: 6 }] });
  let byHand = 1;
  for (; !room.view('s1').table.ending; byHand += 1) {
    room.move(room.devices().find((device) => room.rightMove(device)));
    room.wait(0);
  }
  expect(byHand).toBeLessThan(120);
  expect(room.view('s1').table.ending.outcome).toBe('endless');
  expect(room.view('s2').record).toMatchObject([{ wrong: 0, missed: 0 }]);
});
