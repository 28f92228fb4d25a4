import { describe, expect, test } from 'vitest';
import { refusal, startedTable, TestRoom } from '../testing/test-room';

const TWO_LESSONS = {
  course: { title: 'Two', rounds: [{ lesson: 'coordinator-crashed' }, { lesson: 'ring-list' }] },
};
const namesAt = (room, device) => room.view(device).table.members.map(({ name }) => name);
const tableSizes = (room) =>
  room
    .tables()
    .map(({ number }) => room.console().students.filter(({ table }) => table === number).length);

describe('tables', () => {
  test('are dealt evenly, and give every student a live seat', () => {
    const room = new TestRoom();
    const devices = room.join(13);
    room.start();
    expect(tableSizes(room)).toEqual([5, 4, 4]);
    expect(devices.every((device) => room.seat(device).up)).toBe(true);
  });

  test('that neighbours made in the lobby stay together, and the rest are dealt', () => {
    const room = new TestRoom(TWO_LESSONS);
    const strangers = room.join(2);
    const neighbours = room.joinAsTable(3);
    strangers.push(...room.join(2));
    expect(room.student('s1', { type: 'open-tables' }).openTables).toMatchObject([
      { members: neighbours.map((name) => ({ name })) },
    ]);
    for (const round of [0, 1]) {
      room.start(round);
      expect([namesAt(room, 's3'), namesAt(room, 's1')]).toEqual([neighbours, strangers]);
    }
  });

  test('take nobody beyond their size, and can be chosen only between elections', () => {
    const room = new TestRoom();
    room.joinAsTable(5);
    const [sixth] = room.join(2);
    const choose = (table) => () => room.student(sixth, { type: 'choose-table', table });
    expect(refusal(room, choose(1))).toBe('table-full');
    expect(refusal(room, choose(9))).toBe('unknown-table');
    room.start();
    expect(refusal(room, choose('new'))).toBe('not-now');
  });

  test('leave nobody alone', () => {
    const room = new TestRoom();
    room.joinAsTable(4);
    room.joinAsTable(3);
    room.joinAsTable(1);
    room.start();
    expect(tableSizes(room)).toEqual([4, 4]);
  });

  test('are laid for those who are present, and the others get seats when they return', () => {
    const room = new TestRoom();
    const away = room.join(200).filter((_, index) => index % 5 < 2);
    room.drop(away);
    room.start();
    expect(room.tables()).toHaveLength(24);
    room.offline.clear();
    room.wait(0);
    expect(room.tables()).toHaveLength(40);
    expect(away.every((device) => room.seat(device).up)).toBe(true);
  });
});

test('a seminar seats thirty, and the rest take turns to watch, without secrets', () => {
  const room = new TestRoom();
  room.configure({ seminar: true });
  const devices = room.join(32);
  const watchers = () => devices.filter((device) => !room.seat(device));
  room.start();
  expect(watchers()).toEqual(['s31', 's32']);
  expect(room.view('s31').tasks[0].scene.nodes.some(({ down }) => down)).toBe(false);
  room.start();
  expect(watchers()).toEqual(['s29', 's30']);
});

test('a low id gets a high one in the next round', () => {
  const room = startedTable();
  expect(room.seat('s1').id).toBe(1);
  room.start();
  expect(room.seat('s1').id).toBe(4);
});

test("a latecomer takes a bot's seat, but none in a run that is over", () => {
  const room = new TestRoom();
  room.join(3);
  room.start();
  const [late] = room.join(1);
  expect(room.seat(late).up).toBe(true);
  room.playOut();
  room.nextUntil('replay');
  const [later] = room.join(1);
  expect(room.screen(later)).toMatchObject({ at: 'result', seat: undefined });
  expect(room.tables()).toMatchObject([{ status: 'over' }]);
});

test('a removed student leaves the seat to a bot, or to one who watches', () => {
  const room = startedTable();
  room.teacher({ type: 'remove', student: 1 });
  expect(room.view('s1')).toMatchObject({ role: 'guest', was: 'removed' });
  room.wait(1_500);
  expect(room.tables()[0].moves).toBe(1);
  const [seated, watcher] = room.join(2);
  expect([room.seat(seated).id, room.seat(watcher)]).toEqual([1, undefined]);
  room.teacher({ type: 'remove', student: 2 });
  expect(room.seat(watcher).id).toBe(2);
});

test('a moved student goes at once if there is a seat, or else in the next round, and stays', () => {
  const room = new TestRoom();
  room.join(8);
  room.start();
  const move = (student) => room.teacher({ type: 'move-student', student, table: 2 });
  expect([move(1), move(2)]).toEqual([{}, { later: true }]);
  expect(tableSizes(room)).toEqual([3, 5]);
  room.start();
  expect(tableSizes(room)).toEqual([2, 6]);
  expect(refusal(room, () => move(1))).toBe('no-change');
});

test('in a self-paced room a table follows the course by itself, while another stays', () => {
  const room = new TestRoom(TWO_LESSONS);
  const first = room.join(10).slice(0, 5);
  room.start();
  room.playOut();
  const ready = (device) => room.student(device, { type: 'ready', run: room.screen(device).run });
  expect(refusal(room, () => ready('s1'))).toBe('not-now');
  room.configure({ selfPaced: true });
  first.slice(1).forEach(ready);
  expect(room.screen('s2').following).toMatchObject({ isReady: true, waitingFor: 1 });
  ready('s1');
  expect([1, 2].map((table) => room.runAt(table).lesson)).toEqual([
    'ring-list',
    'coordinator-crashed',
  ]);
  room.playOut();
  expect(room.screen('s1').following).toBeUndefined();
});
