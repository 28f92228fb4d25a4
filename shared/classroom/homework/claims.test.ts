import { expect, test } from 'vitest';
import { CHOICE, DAY, DUE, LESSON, TestHomework } from '../testing/test-homework';
import { refusal } from '../testing/test-room';

const NEW_TOKEN = 'a-new-token-of-22-characters';
const PAIR = { student: 1, device: 2 };

function twoClaims(rounds, terms) {
  const work = new TestHomework(rounds, terms);
  work.enrol('first', '0042', 'Ana');
  work.enrol('second', '42', 'Ana');
  return work;
}

/** The first claim got one question wrong, and the second got both right. */
function contested() {
  const work = twoClaims([CHOICE, CHOICE]);
  work.begin('first');
  work.step('first', 1, { reply: 0 });
  for (const round of [1, 2]) work.complete('second', round);
  return work;
}

const scores = (work) => work.results().map(({ total }) => total.score);
const claimed = (work) => work.console().claims.map((entries) => entries.map(({ id }) => id));

test('two claims to a number are neither merged nor locked out', () => {
  const work = contested();
  expect([claimed(work), scores(work)]).toEqual([[[1, 2]], [0, 100]]);
});

test('joined, they gain no attempt, and the score was foretold', () => {
  const work = contested();
  const foretold = work.teacher({ type: 'try-merge', ...PAIR }).results;
  expect(scores(work)).toEqual([0, 100]);
  work.teacher({ type: 'merge', ...PAIR });
  expect([claimed(work), scores(work)]).toEqual([[], [50]]);
  expect(work.results()).toEqual(foretold);
  expect(work.view('first')).toEqual(work.view('second'));
});

test('an attempt that was only opened, or given up at once, displaces no finished one', () => {
  const work = twoClaims([LESSON, LESSON, CHOICE, { story: 'bully' }]);
  for (const round of [1, 2, 3, 4]) work.begin('first', round);
  work.giveUp('first', 2);
  for (const round of [1, 2, 3, 4]) work.complete('second', round);
  work.teacher({ type: 'merge', ...PAIR });
  expect(scores(work)).toEqual([100]);
  expect(work.view('first').rounds.filter(({ open }) => open)).toEqual([]);
});

test.each([1, 2])('the extension of claim %i outlasts a merge and its undoing', (student) => {
  const work = contested();
  work.extend(student, DUE + DAY);
  work.teacher({ type: 'merge', ...PAIR });
  expect(work.view('first').due).toBe(DUE + DAY);
  work.teacher({ type: 'separate', ...PAIR });
  const extended = work.console().students.filter(({ extension }) => extension);
  expect(extended.map(({ id }) => id)).toEqual([student]);
});

test('a merge can be undone after further work, a third claim and a restart', () => {
  const work = twoClaims([LESSON, LESSON]);
  work.complete('first', 1);
  work.teacher({ type: 'merge', ...PAIR });
  work.complete('second', 2);
  work.enrol('third', '042', 'Ana');
  work.teacher({ type: 'merge', student: 1, device: 3 });
  work.restart();
  for (const device of [3, 2]) {
    expect(work.console().students[0].device.id).toBe(device);
    work.teacher({ type: 'separate', student: 1, device });
  }
  expect([claimed(work), scores(work)]).toEqual([[[1, 2, 3]], [50, 50, 0]]);
});

test('a claim that is set aside leaves the results, and only the teacher brings it back', () => {
  const work = contested();
  work.teacher({ type: 'remove', student: 2 });
  expect(work.results().map(({ id }) => id)).toEqual([1]);
  work.enrol('second', '77', 'Bo');
  expect(work.result('second')).toMatchObject({ id: 3, worked: false });
  work.teacher({ type: 'restore', student: 2 });
  expect(scores(work)).toEqual([0, 100, 0]);
});

test('a new link goes on in mid-attempt, and the old ones stop working', () => {
  const work = twoClaims([LESSON]);
  work.teacher({ type: 'merge', ...PAIR });
  work.begin('second');
  work.step('second');
  const move = work.rightCommand('second');
  work.teacher({ type: 'relink', student: 1, token: NEW_TOKEN });
  for (const old of ['first', 'second']) {
    expect(work.view(old)).toMatchObject({ role: 'guest', was: 'replaced' });
    expect(refusal(work, () => work.student(old, move))).toBe('forbidden');
  }
  work.finish(NEW_TOKEN);
  expect(scores(work)).toEqual([100]);
});
