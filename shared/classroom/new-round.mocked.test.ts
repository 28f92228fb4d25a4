import { expect, test } from 'vitest';
import { z } from 'zod';
import { localize } from '../model/language';
import { ROUND_KINDS } from '../teaching/rounds';

// What a folder and its line in the list would add. The rest is loaded afterwards, as it would be.
ROUND_KINDS.claim = {
  shapes: { claim: { claim: z.string(), holds: z.boolean() } },
  headingOf: ({ claim }) => ({ title: localize(() => claim) }),
  taskOf: ({ claim, holds }) => ({
    kind: 'question',
    keyed: {
      question: { kind: 'choice', text: claim, choices: ['False', 'True'] },
      key: { right: [Number(holds)], runs: [] },
    },
  }),
};
const { parseCourse } = await import('../teaching/course/schema');
const { versionOf, worksheetOf } = await import('../teaching/worksheet');
const { withAna } = await import('./testing/test-homework');
const { TestRoom } = await import('./testing/test-room');

const claim = 'Bully needs timers';
const course = { title: 'Week 7', rounds: [{ claim, holds: true }] };

test('a new kind of round is kept back, asked and judged in a lecture', () => {
  const room = new TestRoom({ course });
  const [right, wrong] = room.join(2);
  expect(JSON.stringify(room.projector())).not.toContain(claim);
  room.next();
  room.reply(right, 0, 1);
  room.reply(wrong, 0, 0);
  room.next();
  room.next();
  room.restart();
  expect([right, wrong].map((device) => room.view(device).tasks[0].right)).toEqual([true, false]);
});

test('a new kind of round is done as homework', () => {
  const work = withAna(course.rounds);
  work.complete('ana', 1);
  work.wait(Date.UTC(1970, 0, 9));
  expect(work.scoreOf('ana')).toBe(100);
});

test('a new kind of round is printed, with its key', () => {
  const printing = { title: course.title, language: 'en' };
  const { sheets, key } = worksheetOf([versionOf(parseCourse(course), 1, 1)], printing);
  expect(sheets).toContain(claim);
  expect(key).toContain('>True</b>');
});
