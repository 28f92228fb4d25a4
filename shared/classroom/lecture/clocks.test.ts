import { describe, expect, test } from 'vitest';
import { sumMarks } from '../../referee/marks';
import { refusal, startedTable, TestRoom } from '../testing/test-room';

const NONE = { right: 0, hinted: 0, wrong: 0, missed: 0 };
const allMarks = (room) => sumMarks(room.results().map(({ total }) => total));
const moves = (room) => room.tables()[0].moves;
const statuses = (room) => room.tables().map(({ status }) => status);
const withBots = (room) => room.console().students.filter(({ bot }) => bot);

function startedClass(students) {
  const room = new TestRoom();
  const devices = room.join(students);
  room.start();
  room.wait(5_000);
  return { room, devices };
}

describe('bots', () => {
  test('play a room with nobody in it, at the pace set', () => {
    const room = new TestRoom();
    room.start();
    room.wait(4_499);
    expect(moves(room)).toBe(2);
    room.wait(60_000);
    expect(room.tables()).toMatchObject([{ status: 'over', outcome: 'elected' }]);
  });

  test('answer after 45 seconds, and a tap takes the seat back with a fresh clock', () => {
    const room = startedTable();
    room.ignore('s1');
    expect(room.now).toBe(1_045_000);
    expect([moves(room), room.seat('s1').bot]).toEqual([1, 'idle']);
    room.move('s2');
    room.wait(1_000);
    room.student('s1', { type: 'reclaim' });
    expect(room.seat('s1')).toMatchObject({ bot: undefined, clock: { waitedMs: 0 } });
  });

  test.each([
    ['the clock off', { type: 'settings', settings: { idleSeconds: null } }],
    ['one student exempt', { type: 'exempt', student: 1, noClock: true }],
  ])('with %s, take only a disconnected seat, and give it back', (_, command) => {
    const room = startedTable();
    room.teacher(command);
    room.wait(3_600_000);
    expect(moves(room)).toBe(0);
    room.drop(['s1']);
    room.wait(30_000);
    expect(room.seat('s1').bot).toBe('disconnected');
    room.offline.clear();
    room.wait(0);
    expect(room.seat('s1').bot).toBeUndefined();
  });

  test('finish every table when the teacher says so, even while paused, at no cost', () => {
    const { room } = startedClass(20);
    room.teacher({ type: 'pause', paused: true });
    room.teacher({ type: 'finish' });
    expect(room.tables().map(({ outcome }) => outcome)).toEqual(Array(4).fill('elected'));
    expect(allMarks(room)).toEqual(NONE);
    expect(room.view('s1').paused).toBe(false);
  });

  test("play out a dead process's id that a slip set circling, at no cost in marks", () => {
    const scenario = { algorithm: 'ring-chang-roberts' };
    const room = startedTable({ mode: 'consequences', scenario });
    room.move('s1', { sends: [{ to: 'next', kind: 'election', id: 6 }] });
    let byHand = 1;
    for (; !room.runAt().ending; byHand += 1) {
      room.move(room.devices().find((device) => room.rightMove(device)));
    }
    expect(byHand).toBeLessThan(120);
    expect(room.screen('s2')).toMatchObject({
      ending: { outcome: 'endless' },
      marks: { wrong: 0, missed: 0 },
    });
  });
});

describe('an input is missed', () => {
  test('if the phone showed it to the end, and only that one', () => {
    const room = startedTable();
    room.ignore('s1');
    room.playOut();
    expect(room.results()[0].total.missed).toBe(1);
    room.restart();
    expect(allMarks(room).missed).toBe(1);
  });

  test('not if the phone never said that it showed it, or has gone since', () => {
    const room = startedTable();
    room.wait(65_000);
    const { task, input } = room.rightMove('s2');
    room.wait(43_000);
    expect(room.student('s2', { type: 'shown', task, input })).toEqual({});
    room.drop(['s2']);
    room.wait(900_000);
    expect(statuses(room)).toEqual(['over']);
    expect(allMarks(room)).toEqual(NONE);
  });
});

describe('the clock', () => {
  test('gives a whole limit after each try, hint or touch', () => {
    const room = startedTable();
    const { task, input } = room.rightMove('s1');
    for (const sign of [
      () => room.move('s1', { sends: [] }),
      () => room.student('s1', { type: 'hint', task, input, stage: 1 }),
      () => room.student('s1', { type: 'active', task }),
    ]) {
      room.wait(39_000);
      sign();
      expect(room.seat('s1').clock.waitedMs).toBe(0);
    }
  });

  test('gives a whole limit to read the answer that a late third refusal shows', () => {
    const room = startedTable();
    for (let tries = 0; tries < 3; tries += 1) {
      room.wait(44_000);
      room.move('s1', { sends: [] });
    }
    room.wait(44_000);
    expect(room.seat('s1')).toMatchObject({ bot: undefined, clock: { waitedMs: 44_000 } });
  });

  test('stores few signs of life, and lets nobody hold a table for ever', () => {
    const room = startedTable();
    const { task, input } = room.rightMove('s1');
    const stored = room.log.length;
    for (let second = 0; second < 179; second += 1) {
      room.wait(1_000);
      room.student('s1', { type: 'active', task });
      room.student('s1', { type: 'shown', task, input });
    }
    expect(room.log.length - stored).toBeLessThan(17);
    room.wait(1_000);
    expect(room.seat('s1')).toMatchObject({ bot: 'idle', botMoves: 1 });
    expect(allMarks(room)).toEqual(NONE);
  });

  test('gives a phone that slept in the lobby time to wake', () => {
    const room = startedTable();
    room.offline.set('s1', room.now - 600_000);
    room.wait(29_999);
    expect(moves(room)).toBe(0);
  });

  test('counts neither a pause nor a stop of the server', () => {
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

  test('shows a table as stuck before a bot steps in, however short it is', () => {
    const { room, devices } = startedClass(15);
    room.wait(20_000);
    for (const device of devices.slice(0, 10)) if (room.rightMove(device)) room.move(device);
    expect(statuses(room)).toEqual(['playing', 'playing', 'stuck']);
    room.configure({ idleSeconds: 10 });
    room.wait(5_000);
    expect(statuses(room)).toEqual(['stuck', 'stuck', 'stuck']);
  });
});

describe('a hold', () => {
  test('stops 300 clocks while the Wi-Fi is down, says why, and ends when the phones are back', () => {
    const { room, devices } = startedClass(300);
    room.drop(devices);
    room.wait(60_000);
    expect([room.console().delivery.hold, room.projector().hold]).toEqual(['network', 'network']);
    expect(room.tables().every((table) => table.moves === 0)).toBe(true);
    room.offline.clear();
    room.wait(44_000);
    expect(room.projector().hold).toBeUndefined();
    expect(withBots(room)).toEqual([]);
  });

  test('comes before any bot when the Wi-Fi fails late in the idle clock', () => {
    const { room, devices } = startedClass(15);
    room.wait(35_000);
    const failedAt = room.now;
    // The server learns of dead links only when their heartbeats run out.
    room.wait(18_000);
    for (const device of devices) room.offline.set(device, failedAt);
    room.wait(60_000);
    expect(room.projector().hold).toBe('network');
    expect(withBots(room)).toEqual([]);
  });

  test.each([5, 12])('does not come for %i locked screens among 15', (locked) => {
    const { room, devices } = startedClass(15);
    for (const device of devices.slice(0, locked)) room.hidden.add(device);
    room.drop(devices.slice(0, locked));
    room.wait(1_000);
    expect(room.projector().hold).toBeUndefined();
  });

  test('does not come for the last table alone, though its screens locked unannounced', () => {
    const { room, devices } = startedClass(15);
    for (const table of [1, 2]) room.teacher({ type: 'finish', table });
    room.drop(devices.slice(10));
    room.wait(1_000);
    expect(room.projector().hold).toBeUndefined();
    room.drop(devices.slice(0, 10));
    room.wait(0);
    expect(room.projector().hold).toBe('network');
  });

  test('follows a stop of the server, even in a small room', () => {
    const { room, devices } = startedClass(2);
    room.loadedAt = room.now += 70_000;
    room.drop(devices);
    room.restart();
    room.wait(600_000);
    expect(room.view('s1').hold).toBe('server');
    expect(withBots(room)).toEqual([]);
  });

  test('does not come for half, and ends for those who stay away', () => {
    const { room, devices } = startedClass(30);
    room.drop(devices.slice(0, 15));
    room.wait(0);
    expect(room.projector().hold).toBeUndefined();
    room.drop(devices.slice(0, 16));
    room.wait(0);
    room.wait(179_000);
    expect(room.projector().hold).toBe('network');
    room.wait(1_000);
    expect(room.projector().hold).toBeUndefined();
  });

  test('ends for good when the teacher goes on', () => {
    const { room, devices } = startedClass(10);
    room.drop(devices);
    room.wait(1_000);
    room.teacher({ type: 'pause', paused: false });
    room.wait(600_000);
    expect(statuses(room)).toEqual(['over', 'over']);
    expect(allMarks(room)).toEqual(NONE);
  });
});
