import { expect, test } from 'vitest';
import { READY_COURSES } from '../teaching/course/ready';
import { playScripted } from './testing/scripted-lecture';
import { TestRoom } from './testing/test-room';

test('the first lecture keeps each of 100 students deciding, and draws Bully’s curve', () => {
  const rounds = playScripted(READY_COURSES[0].course, { students: 100, seed: 1 });
  for (const { fewestDecisions, longestEmptySeconds } of rounds) {
    expect(fewestDecisions).toBeGreaterThanOrEqual(3);
    expect(longestEmptySeconds).toBeLessThanOrEqual(5);
  }
  const bully = rounds.find(({ plan }) => plan.lesson === 'coordinator-crashed');
  expect(bully.counts).toEqual([5, 8, 13, 20, 29]);
  expect(bully.extraRuns).toBeGreaterThan(0);
});

test.each(READY_COURSES)('$id asks its questions, and Next leads it to its end', ({ course }) => {
  const hall = new TestRoom({ course });
  hall.join(12);
  const asked = course.rounds.map(() => []);
  for (let { next } = hall.console().lecture; next; { next } = hall.console().lecture) {
    hall.next();
    const { step, current } = hall.console().lecture;
    if (step === 'predict')
      asked[current.index] = hall.view('s1').poll.questions.map((q) => q.kind);
    if (step === 'play' && hall.room.round.tables.size > 0) hall.playOut();
    hall.wait(1_000);
  }
  expect(hall.room.rounds).toHaveLength(course.rounds.length);
  expect(asked).toEqual(course.rounds.map(({ questions = [] }) => questions));
});
