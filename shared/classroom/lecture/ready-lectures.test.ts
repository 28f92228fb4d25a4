import { expect, test } from 'vitest';
import { toCourseFile } from '../../teaching/course/course';
import { READY_COURSES, readyCourse } from '../../teaching/course/ready';
import { TEXTBOOKS } from '../../teaching/textbooks';
import { TestRoom } from '../testing/test-room';

const LECTURES = READY_COURSES.flatMap((ready) =>
  TEXTBOOKS.map((textbook) => [ready.id, textbook.id, readyCourse(ready, textbook)]),
);

test.each(LECTURES)('in %s after %s, everyone sends something in every round', (_, __, course) => {
  const room = new TestRoom({ course: toCourseFile(course) });
  room.join(30);
  room.nextUntil('finale');
  const elections = room.room.rounds.filter(({ round }) => round.kind === 'election');
  const senders = elections.map(({ tables }) => {
    const steps = [...tables.values()].flatMap(({ runs }) => runs.flatMap((run) => run.steps));
    return new Set(steps.flatMap(({ step, player }) => (step.sends?.length && player) || [])).size;
  });
  expect(senders).toEqual([30, 30, 30]);
  expect(room.results().map(({ total }) => total.score)).toEqual(Array(30).fill(100));
});
