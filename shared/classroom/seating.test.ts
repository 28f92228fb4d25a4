import { describe, expect, test } from 'vitest';
import { evenSizes, rotatedIds } from './seating';
import { FIVE_AND_A_DEAD_SIXTH, TestRoom, refusal, startedTable } from './testing/test-room';

const tableSizes = (hall) =>
  [...hall.room.round.tables.keys()].map(
    (number) => hall.console().students.filter(({ table }) => table === number).length,
  );

describe('dealing tables', () => {
  test('is even, and leaves nobody alone, for any class and size', () => {
    for (let size = 2; size <= 12; size += 1) {
      for (let students = 2; students <= 210; students += 1) {
        const sizes = evenSizes(students, size);
        expect(sizes.reduce((a, b) => a + b)).toBe(students);
        expect(Math.min(...sizes)).toBeGreaterThanOrEqual(2);
        expect(Math.max(...sizes)).toBeLessThanOrEqual(Math.max(3, size));
        expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThanOrEqual(1);
      }
    }
  });

  test('gives every student a live seat', () => {
    const hall = new TestRoom();
    const devices = hall.join(13);
    expect(hall.console().estimate).toMatchObject({ tables: 3, seats: 5, watchers: 0 });
    hall.start();
    expect(tableSizes(hall)).toEqual([5, 4, 4]);
    expect(devices.every((device) => hall.view(device).seat.up)).toBe(true);
  });

  test('keeps groups at the table that they chose, up to twelve', () => {
    const hall = new TestRoom();
    hall.configure({ seating: 'chosen' });
    hall.join(12, { table: 7 });
    hall.join(2, { table: 3 });
    expect(refusal(hall, () => hall.join(1, { table: 7 }))).toBe('table-full');
    hall.join(2);
    hall.start();
    expect([...hall.room.round.tables.keys()]).toEqual([3, 7, 8]);
    expect(tableSizes(hall)).toEqual([2, 12, 2]);

    const [late] = hall.join(1, { table: 20 });
    expect(hall.view(late)).toMatchObject({ table: { number: 20 }, seat: { up: true } });
  });

  test('puts the only student without a table number with the smallest group', () => {
    const hall = new TestRoom();
    hall.configure({ seating: 'chosen' });
    hall.join(4, { table: 1 });
    hall.join(3, { table: 2 });
    hall.join(1);
    hall.start();
    expect(tableSizes(hall)).toEqual([4, 4]);
  });

  test('leaves the teacher in charge of a table past the highest number that can be chosen', () => {
    const hall = new TestRoom();
    hall.configure({ seating: 'chosen' });
    hall.join(2, { table: 9_999 });
    hall.join(2);
    hall.start();
    hall.teacher({ type: 'projector', projector: { table: 10_000 } });
    hall.teacher({ type: 'fault', table: 10_000, fault: { start: 1 } });
    hall.teacher({ type: 'finish', table: 10_000 });
    hall.wait(0);
    expect(hall.console().focus).toMatchObject({ number: 10_000, ending: { outcome: 'elected' } });
  });

  test('seats thirty in a seminar, warns of its length, and lets the rest take turns', () => {
    const hall = new TestRoom();
    hall.configure({ seating: 'seminar' });
    const devices = hall.join(32);
    expect(hall.console().estimate).toMatchObject({ seats: 30, watchers: 2, tooLong: true });
    const watchers = () => devices.filter((device) => !hall.view(device).seat);
    hall.start();
    expect(watchers()).toEqual(['s31', 's32']);
    hall.start();
    expect(watchers()).toEqual(['s29', 's30']);
  });

  test('estimates five students and a dead sixth at 26 moves', () => {
    const hall = new TestRoom({ scenario: FIVE_AND_A_DEAD_SIXTH });
    expect(hall.console().estimate).toMatchObject({ moves: 26, movesPerStudent: 5.2 });
  });
});

describe('rotation', () => {
  test.each([2, 3, 4, 5, 6, 8, 12])('puts all of %i in each half within four rounds', (size) => {
    const ids = Array.from({ length: size }, (_, index) => index + 1);
    const turns = [0, 1, 2, 3].map((turn) => rotatedIds(ids, size, turn));
    for (const index of ids.keys()) {
      const held = turns.map((turn) => turn[index]);
      expect(Math.min(...held)).toBeLessThanOrEqual(size / 2);
      expect(Math.max(...held)).toBeGreaterThan(size / 2);
    }
  });

  test('gives a low id a high one in the next round, with no rejoining', () => {
    const hall = startedTable();
    expect(hall.view('s1').seat.id).toBe(1);
    hall.start();
    expect(hall.view('s1')).toMatchObject({ seat: { id: 4 }, table: { round: 2 } });
  });

  test('a second click on Start does not end the round just started', () => {
    const hall = startedTable();
    expect(refusal(hall, () => hall.teacher({ type: 'start', after: 0 }))).toBe('not-now');
  });
});

describe('the roster', () => {
  test('takes names as people type them', () => {
    const hall = new TestRoom();
    const typed = ['Li', ' Joa\u0303o ', '李', 'Ana', 'Ana', 'Núñez,\tJoão', '\u202e=1+1'];
    typed.forEach((name, index) => hall.student(`d${index}`, { type: 'join', name }));
    expect(hall.console().students.map(({ name }) => name)).toEqual([
      ...['Li', 'João', '李', 'Ana', 'Ana (2)', 'Núñez, João', '=1+1'],
    ]);
    for (const name of ['', ' \u200b\u200d ', 'x'.repeat(41)]) {
      expect(refusal(hall, () => hall.student('new', { type: 'join', name }))).toBe('bad-name');
    }
  });

  test('a repeated join finds the same student, even in a locked room', () => {
    const hall = new TestRoom();
    hall.join(1);
    hall.configure({ locked: true });
    hall.student('s1', { type: 'join', name: 's1' });
    expect(refusal(hall, () => hall.join(1))).toBe('room-locked');
    expect(hall.console().students).toHaveLength(1);
  });

  test("a late joiner takes a bot's seat, and the next one watches without secrets", () => {
    const hall = new TestRoom();
    hall.join(4);
    hall.start();
    const [late, later] = hall.join(2);
    expect(hall.view(late).seat).toMatchObject({ id: 5, up: true });
    expect(hall.view(later).seat).toBeNull();
    expect(hall.view(later).scene.nodes).toHaveLength(6);
    expect(hall.view(later).scene.nodes.some(({ down }) => down)).toBe(false);
  });

  test('a removed student leaves the seat to a bot', () => {
    const hall = startedTable();
    hall.teacher({ type: 'remove', student: 1 });
    expect(hall.touched.students).toContain('s1');
    expect(hall.view('s1')).toMatchObject({ role: 'guest', removed: true });
    hall.wait(1_500);
    expect(hall.console().tables[0].moves).toBe(1);
  });

  test('a moved student stays at the new table in the next round', () => {
    const hall = new TestRoom();
    hall.join(8);
    hall.start();
    hall.teacher({ type: 'move-student', student: 1, table: 2 });
    expect(hall.view('s1')).toMatchObject({ table: { number: 2 }, seat: { id: 5 } });
    hall.start();
    expect(hall.view('s1').table.number).toBe(2);
    expect(tableSizes(hall)).toEqual([4, 4]);
  });

  test('the teacher gives a seat and its record back to another device', () => {
    const hall = startedTable();
    hall.move('s1');
    hall.move('s2');
    const [phone] = hall.join(1);
    hall.teacher({ type: 'give-back', student: 1, device: hall.idOf(phone) });
    expect(hall.view(phone)).toMatchObject({ name: 's1', seat: { id: 1, inputs: [{ from: 2 }] } });
    expect(hall.view('s1').role).toBe('guest');
    const { results } = hall.teacher({ type: 'results' });
    expect(results).toHaveLength(5);
    expect(results[0].rules).toMatchObject([{ rule: 'start', right: 1 }]);
  });
});
