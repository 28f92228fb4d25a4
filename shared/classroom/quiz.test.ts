import { expect, test } from 'vitest';
import { rulesMetIn } from '../teaching/questions';
import { FIVE_AND_A_DEAD_SIXTH, startedTable, TestRoom } from './testing/test-room';

const quiz = (hall, device, turn, reply) =>
  hall.student(device, { type: 'quiz', turn, reply }).quiz;
const NOTHING = { sends: [] };

test('a waiting student is first asked about a rule that their seat will not meet', () => {
  const hall = startedTable();
  const stored = hall.log.length;
  for (const id of [1, 3, 5]) {
    const device = hall.deviceAt(id);
    const asked = quiz(hall, device, 0);
    expect(asked.key).toBeUndefined();
    const { key, next } = quiz(hall, device, 0, asked.next.options[0]);
    expect(asked.next.options).toContainEqual(key.right[0]);
    expect(rulesMetIn(FIVE_AND_A_DEAD_SIXTH).get(id)).not.toContain(key.rule);
    expect(next).toEqual(quiz(hall, device, 1).next);
  }
  expect(hall.log).toHaveLength(stored);
});

test("on a ring the questions do not depend on the seat's id", () => {
  const askedWith = (processes) => {
    const scenario = { algorithm: 'ring-list', processes, events: [{ at: 0, start: 2 }] };
    const hall = new TestRoom({ scenario });
    hall.join(1);
    hall.start();
    return [0, 1, 2, 3].map((turn) => quiz(hall, 's1', turn).next);
  };
  expect(askedWith([2, 31, 47, 93])).toEqual(askedWith([2, 58, 71, 12]));
});

test('a closed book gives questions, and no key', () => {
  const hall = new TestRoom({ lesson: 'coordinator-crashed', closedBook: true });
  hall.join(5);
  hall.start();
  const { key, next } = quiz(hall, 's1', 0, NOTHING);
  expect([key, next.kind]).toEqual([undefined, 'next']);
});
