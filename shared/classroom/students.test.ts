import { describe, expect, test } from 'vitest';
import { moveRows, studentRows } from '.';
import { FIVE_AND_A_DEAD_SIXTH, refusal, startedTable, TestRoom } from './testing/test-room';

const names = (room) => room.results().map(({ name }) => name);
const move = (room, student, table) => room.teacher({ type: 'move-student', student, table });
const tableNumbers = (room) => room.console().tables.map(({ number }) => number);

function classOf(students, settings = {}) {
  const room = new TestRoom();
  room.configure(settings);
  room.join(students);
  return room;
}

describe('removing', () => {
  test('keeps the marks in Results and both exports, and is undone with a seat', () => {
    const room = startedTable();
    room.move('s1');
    room.teacher({ type: 'remove', student: 1 });
    expect(room.results()[0]).toMatchObject({ name: 's1', removed: true, total: { right: 1 } });
    expect([...studentRows(room.room, 'en')][1].slice(0, 4)).toEqual(['s1', '', 1, 1]);
    expect([...moveRows(room.room, 'en')][1]).toContain('s1');
    room.teacher({ type: 'restore', student: 1 });
    room.wait(0);
    expect(room.view('s1')).toMatchObject({ name: 's1', seat: { id: 1 } });
  });

  test('oneself, to join as someone else, leaves no ghost; a name can also be corrected', () => {
    const room = classOf(2);
    room.student('s1', { type: 'leave' });
    room.student('s2', { type: 'rename', name: 'Ana' });
    expect(names(room)).toEqual(['Ana']);
    room.teacher({ type: 'rename', student: 2, name: 'Ana P' });
    expect(refusal(room, () => room.student('s2', { type: 'rename', name: 'x' }))).toBe(
      'forbidden',
    );
  });
});

describe('giving a seat back', () => {
  test('offers no classmate who is playing', () => {
    const room = startedTable();
    room.move('s1');
    room.wait(1);
    const [phone] = room.join(1);
    expect(room.teacher({ type: 'devices', student: 1 }).devices).toEqual([room.idOf(phone)]);
    const wrongPick = () => room.teacher({ type: 'give-back', student: 1, device: 2 });
    expect(refusal(room, wrongPick)).toBe('other-student');
  });

  test("adds no spare seat's miss, and is undone with each phone's own marks", () => {
    const room = new TestRoom({ scenario: FIVE_AND_A_DEAD_SIXTH });
    room.join(4);
    room.start();
    room.move('s1');
    room.wait(1);
    const [phone] = room.join(1);
    room.teacher({ type: 'exempt', student: 1, noClock: true });
    room.ignore(phone);
    room.wait(10_000);
    const before = room.results();
    expect(before[4].total.missed).toBe(1);

    room.teacher({ type: 'give-back', student: 1, device: 5 });
    expect(room.results()[0].total).toMatchObject({ right: 1, missed: 0 });
    room.move(phone);
    room.teacher({ type: 'undo-give-back', student: 1, device: 5 });
    expect(room.view('s1')).toMatchObject({ name: 's1', seat: { id: 1 } });
    expect(room.results()[0]).toEqual(before[0]);
    expect(room.results()[4].total).toMatchObject({ right: 1, missed: 1 });
  });
});

test('a student number makes one row: the same name takes its seat over, and another is refused', () => {
  const room = classOf(0, { askStudentNumber: true });
  const join = (device, name, studentNumber) =>
    room.student(device, { type: 'join', name, studentNumber });
  join('phone', 'João', '00A12');
  room.start();
  const { id } = room.view('phone').seat;
  join('laptop', ' joao', 'a-12');
  expect(room.view('laptop')).toMatchObject({ name: 'João', seat: { id } });
  expect(refusal(room, () => join('other', 'Ana', 'A12'))).toBe('number-taken');
  expect(names(room)).toEqual(['João']);
});

describe('moving a student', () => {
  test('is refused where it would do nothing, or harm', () => {
    const room = classOf(10);
    expect(refusal(room, () => move(room, 1, 44))).toBe('unknown-table');
    expect(move(room, 1, 2)).toEqual({ later: true });
    room.start();
    expect(room.view('s1').table.number).toBe(2);
    const refusals = [1, 2, 44].map((table) => refusal(room, () => move(room, 1, table)));
    expect(refusals).toEqual(['table-full', 'no-change', 'unknown-table']);
    room.configure({ seating: 'seminar' });
    expect(refusal(room, () => move(room, 1, 1))).toBe('no-tables');
  });

  test('by a swap happens once', () => {
    const room = classOf(10);
    room.start();
    const places = () => ['s1', 's7'].map(room.view).map((v) => [v.table.number, v.seat.id]);
    const before = places();
    const swap = () => room.teacher({ type: 'swap', student: 1, other: 7, table: 2 });
    expect([refusal(room, swap), refusal(room, swap)]).toEqual(['accepted', 'repeated']);
    expect(places()).toEqual(before.reverse());
  });

  test('frees a seat, which a watcher gets', () => {
    const room = startedTable();
    const [watcher] = room.join(1);
    room.teacher({ type: 'remove', student: 3 });
    room.wait(0);
    expect(room.view(watcher).seat.id).toBe(3);
  });
});

describe('a mistyped table number in a lab', () => {
  function labWithTypo(typists) {
    const room = classOf(0, { seating: 'chosen', selfPaced: true });
    room.join(2, { table: 3 });
    room.join(typists, { table: 33 });
    room.start();
    room.student('s3', { type: 'choose-table', table: 3 });
    return room;
  }

  test('is corrected at once for one who sits alone, and the table goes', () => {
    const room = labWithTypo(1);
    expect(room.view('s3')).toMatchObject({ table: { number: 3 }, seat: { up: true } });
    expect(tableNumbers(room)).toEqual([3]);
  });

  test.each(['s3', 's4'])('is corrected when %s goes on to the next lesson', (device) => {
    const room = labWithTypo(2);
    room.playOut();
    room.student(device, { type: 'next-lesson', run: room.view(device).table.run });
    room.wait(0);
    expect(['s3', 's4'].map((each) => room.view(each).table.number)).toEqual([3, 33]);
  });
});

test.each([2, 3, 5, 7])('nobody at tables of %i keeps their id in the next round', (tableSize) => {
  const room = classOf(4 * tableSize, { tableSize });
  const ids = () => room.devices().map((device) => room.view(device).seat.id);
  room.start();
  for (let round = 0; round < 6; round += 1) {
    const before = ids();
    room.start();
    expect(ids().filter((id, index) => id === before[index])).toEqual([]);
  }
});
