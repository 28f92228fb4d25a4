import { describe, expect, test } from 'vitest';
import { moveRows, studentRows } from '.';
import { sumMarks } from '../referee/marks';
import { startedTable, TestRoom } from './testing/test-room';

const NONE = { right: 0, hinted: 0, wrong: 0, missed: 0 };
const allMarks = (room) => sumMarks(room.results().map(({ total }) => total));

function startedClass(students) {
  const room = new TestRoom();
  const devices = room.join(students);
  room.start();
  room.wait(5_000);
  return { room, devices };
}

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
    room.wait(50_000);
    const { run, input } = room.rightMove('s2');
    room.wait(38_000);
    expect(room.student('s2', { type: 'shown', run, input })).toEqual({});
    room.drop(['s2']);
    room.wait(600_000);
    expect(room.console().round.over).toBe(true);
    expect(allMarks(room)).toEqual(NONE);
  });

  test.each([undefined, 1])('not when the teacher has bots finish table %s', (table) => {
    const room = startedTable();
    room.move('s1');
    room.teacher({ type: 'finish', table });
    room.wait(0);
    expect(room.console().round.over).toBe(true);
    expect(allMarks(room)).toEqual({ ...NONE, right: 1 });
  });
});

describe('the clock', () => {
  test('gives a whole limit after each try, hint or touch', () => {
    const room = startedTable();
    const { run, input } = room.rightMove('s1');
    for (const sign of [
      () => room.move('s1', { sends: [] }),
      () => room.student('s1', { type: 'hint', run, input, stage: 1 }),
      () => room.student('s1', { type: 'active', run }),
    ]) {
      room.wait(39_000);
      sign();
      expect(room.view('s1').seat.clock.waitedMs).toBe(0);
    }
  });

  test('stores few signs of life, and lets nobody hold a table for ever, at no cost to them', () => {
    const room = startedTable();
    const { run, input } = room.rightMove('s1');
    const stored = room.log.length;
    for (let second = 0; second < 179; second += 1) {
      room.wait(1_000);
      room.student('s1', { type: 'active', run });
      room.student('s1', { type: 'shown', run, input });
    }
    expect(room.log.length - stored).toBeLessThan(17);
    room.wait(1_000);
    expect(room.view('s1').seat).toMatchObject({ bot: 'idle', botMoves: 1 });
    expect(allMarks(room)).toEqual(NONE);
  });
});

describe('a hold', () => {
  test('stops 300 clocks while the Wi-Fi is down, says why, and ends when the phones are back', () => {
    const { room, devices } = startedClass(300);
    room.drop(devices);
    room.wait(60_000);
    expect([room.console().hold, room.projector().hold]).toEqual(['network', 'network']);
    expect(room.console().tables.every(({ moves }) => moves === 0)).toBe(true);
    room.offline.clear();
    room.wait(0);
    expect(room.console().hold).toBeUndefined();
    room.wait(44_000);
    expect(room.console().students.some(({ bot }) => bot)).toBe(false);
    expect(allMarks(room)).toEqual(NONE);
  });

  test('follows a stop of the server, even in a small room', () => {
    const { room, devices } = startedClass(2);
    room.loadedAt = room.now += 70_000;
    room.drop(devices);
    room.restart();
    room.wait(600_000);
    expect(room.view('s1').hold).toBe('server');
    expect(room.console().students.some(({ bot }) => bot)).toBe(false);
  });

  test('does not come for a few, and ends for those who stay away', () => {
    const { room, devices } = startedClass(30);
    room.drop(devices.slice(0, 9));
    room.wait(0);
    expect(room.console().hold).toBeUndefined();
    room.drop(devices.slice(0, 15));
    room.wait(179_000);
    expect(room.console().hold).toBe('network');
    room.wait(1_000);
    expect(room.console().hold).toBeUndefined();
  });

  test('ends for good when the teacher goes on', () => {
    const { room, devices } = startedClass(10);
    room.drop(devices);
    room.wait(1_000);
    room.teacher({ type: 'pause', paused: false });
    room.wait(600_000);
    expect(room.console().round.over).toBe(true);
    expect(allMarks(room)).toEqual(NONE);
  });
});

test('a round seats those who are present, and finds seats for the others when they return', () => {
  const room = new TestRoom();
  const away = room.join(200).filter((_, index) => index % 5 < 2);
  room.drop(away);
  expect(room.console().estimate.tables).toBe(24);
  room.start();
  expect(room.console().tables).toHaveLength(24);
  expect(away.every((device) => room.view(device).table === null)).toBe(true);
  room.offline.clear();
  room.wait(0);
  expect(room.console().tables).toHaveLength(40);
  expect(away.every((device) => room.view(device).seat.up)).toBe(true);
});

test('the marks come by round, and a round can be left out of them everywhere', () => {
  const room = startedTable();
  room.move('s1', { sends: [] });
  room.start();
  const starter = room.devices().find((device) => room.rightMove(device));
  room.move(starter);
  room.move('s1');
  room.start();
  room.move(room.devices().find((device) => room.rightMove(device)));
  room.ignore('s1');
  room.wait(10_000);
  const row = () => {
    const [header, first] = studentRows(room.room, 'en');
    return Object.fromEntries(header.map((name, column) => [name, first[column]]));
  };
  expect(row()).toMatchObject({
    'Score (%)': 33,
    'Accuracy (%)': 50,
    'Participation (%)': 67,
    'Round 1: Accuracy (%)': 0,
    'Round 2: Accuracy (%)': 100,
    'Round 3: Accuracy (%)': '',
    'Round 3: Participation (%)': 0,
  });

  room.teacher({ type: 'count-round', round: 1, counted: false });
  room.teacher({ type: 'close-round' });
  expect(row()).toMatchObject({ Wrong: 0, 'Accuracy (%)': 100, 'Participation (%)': 50 });
  expect(sumMarks(room.view('s1').record).wrong).toBe(0);
  expect([...moveRows(room.room, 'en')][1].slice(-2)).toEqual(['wrong', 0]);
});
