import { describe, expect, test } from 'vitest';
import { keptFrom } from '..';
import { toCourseFile } from '../../teaching/course/course';
import { READY_COURSES, readyCourse } from '../../teaching/course/ready';
import { POOL_SIZE } from '../../teaching/prepare';
import { TEXTBOOKS } from '../../teaching/textbooks';
import { CHOICE, DAY, DUE, FIXED, LESSON, TestHomework, withAna } from '../testing/test-homework';
import { refusal, TestRoom } from '../testing/test-room';
import { VARIATION } from './play';

const open = (homework) => new TestRoom({ course: { title: 'T', rounds: [LESSON] }, homework });

test.each(['1970-01-08T00:00:00Z', ' 1970-01-08t00:00z', '1970-01-07 21:00-03:00'])(
  'reads the deadline %s',
  (due) => expect(open({ due }).console().delivery).toMatchObject({ due: DUE, attempts: 1 }),
);

test.each([
  [{ due: '1970-01-08T00:00:00' }, /zone/],
  [{ due: '1970-02-30T00:00:00Z' }, /homework\.due/],
  [{ due: '1999-01-01T00:00:00Z' }, /400 days/],
  [{ due: '1970-01-08T00:00:00Z', attempts: 0 }, /homework\.attempts/],
  [null, /homework/],
])('refuses %j', (homework, why) => expect(() => open(homework)).toThrow(why));

test('a course with too many attempts in all is refused when it is set', () => {
  const rounds = Array(5).fill(LESSON);
  const most = new TestHomework([...rounds, { slide: 'Bye' }], { attempts: 10 });
  expect(most.console().rounds).toHaveLength(6);
  expect(() => new TestHomework([...rounds, CHOICE], { attempts: 10 })).toThrow('51 attempts');
});

test('a lecture’s commands are refused, and so is joining with no number', () => {
  const work = withAna([LESSON]);
  expect(refusal(work, () => work.teacher({ type: 'pause', paused: true }))).toBe('forbidden');
  const rename = { type: 'rename', name: 'Bo', studentNumber: '2' };
  expect(refusal(work, () => work.student('ana', rename))).toBe('forbidden');
  expect(refusal(work, () => work.enrol('bo', ' '))).toBe('invalid-command');
});

test('a room is kept from its latest deadline on', () => {
  const work = withAna([LESSON]);
  expect(keptFrom(work.room)).toBe(DUE);
  work.extend(1, DUE + 90 * DAY);
  work.restart();
  expect(keptFrom(work.room)).toBe(DUE + 90 * DAY);
});

describe('set-ups', () => {
  function drawn(work, device, round) {
    work.begin(device, round);
    const { scenario } = work.attempt(device, round).work.play;
    work.giveUp(device, round);
    return JSON.stringify(scenario);
  }

  test('each attempt has its own, unless the round says otherwise', () => {
    const own = { scenario: { ...FIXED.scenario, processes: [1, 2, 3, 4] } };
    const work = withAna([LESSON, own, FIXED], { attempts: 3 });
    for (const round of [1, 2]) {
      expect(new Set([1, 2, 3].map(() => drawn(work, 'ana', round))).size).toBe(3);
    }
    expect(work.round('ana', 3).allowed).toBe(1);
  });

  test('joining twice in a row seldom shows the second number’s set-up beforehand', () => {
    const work = new TestHomework([LESSON], { attempts: 2 });
    const seen = Array.from({ length: 20 }, (_, index) => {
      const device = work.enrol(`s${index}`);
      return [drawn(work, device), drawn(work, device)];
    });
    const foreseen = seen.filter(([first], index) => seen[index - 1]?.includes(first));
    expect(foreseen.length).toBeLessThan(6);
  });

  test('a traitor never ends the run before the student has a move', () => {
    const round = { kind: 'election', lesson: 'ring-one-starter', traitor: true };
    for (let index = 0; index < POOL_SIZE; index += 1) {
      const { markedInputs, traitor } = VARIATION.work({ round, seed: 1, index, ownIds: true });
      expect([index, markedInputs > 0, traitor !== undefined]).toEqual([index, true, true]);
    }
  });

  test.each(READY_COURSES)('$id varies every marked round, in each textbook', (ready) => {
    for (const textbook of TEXTBOOKS) {
      const file = toCourseFile(readyCourse(ready, textbook));
      const { rounds } = withAna(file.rounds, { attempts: 2 }).view('ana');
      const marked = rounds.filter(({ share }) => share > 0);
      expect(marked.length).toBeGreaterThan(0);
      for (const round of marked) expect([round.allowed, round.key]).toEqual([2, undefined]);
    }
  });
});
