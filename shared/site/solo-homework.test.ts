import { expect, test } from 'vitest';
import { fromCourseFile } from '../teaching/course/course';
import { COURSE_LIMITS } from '../teaching/rounds/limits';
import { readProgress } from './progress';
import { SoloHomework } from './solo-homework';

const scenario = { algorithm: 'bully', processes: [1, 2, 3], events: [{ at: 0, start: 3 }] };
const ELECTION = { scenario, vary: false, questions: [] };
const LESSON = { lesson: 'ring-one-starter', questions: [] };
const CHOICE = { question: 'Who wins?', choices: ['Low', 'High'], answer: 'High' };
const ANNOUNCE = { sends: [1, 2].map((to) => ({ to, kind: 'coordinator' })), leader: 3 };

let visits = 0;

function open(rounds, progress = { seed: 7, rounds: [] }) {
  const course = fromCourseFile({ title: 'Week 7', rounds });
  const homework = new SoloHomework(course, progress, `visit${++visits}`);
  const shown = (round) => homework.standing().view.rounds[round - 1];
  const send = (command) => homework.send(command);
  return {
    shown,
    send,
    standing: () => homework.standing(),
    begin: (round) => send({ type: 'begin', round, attempt: shown(round).attempts.length + 1 }),
    giveUp: (round) => send({ type: 'give-up', attempt: shown(round).open.attempt }),
    reply: (round, reply) => send({ type: 'reply', task: shown(round).open.task.id, reply }),
    move(round, answer) {
      const { id: task, seat } = shown(round).open.task;
      return send({ type: 'move', task, input: seat.inputs[0].serial, answer });
    },
    again: (edited = rounds) =>
      open(edited, readProgress(JSON.stringify(homework.standing().progress))),
  };
}

test('a key is shown at once, and a finished attempt stays used and scored', () => {
  const first = open([CHOICE, ELECTION]);
  expect(first.standing().progress.best).toBeUndefined();
  first.begin(1);
  first.reply(1, 1);
  const { review } = first.send({ type: 'review', attempt: first.shown(1).attempts[0].id });
  expect(review.questions[0].keyed.key.right).toEqual([1]);

  const second = first.again();
  expect(second.shown(1).attempts).toMatchObject([{ over: true, score: 100, noReview: true }]);
  expect(second.begin(1)).toMatchObject({ ok: false, error: 'not-now' });
  expect(second.standing()).toMatchObject({ view: { score: 50 }, isComplete: false });

  second.begin(2);
  second.move(2, ANNOUNCE);
  for (const leader of [3, 3]) second.move(2, { sends: [], leader });
  expect(second.again().standing()).toMatchObject({ progress: { best: 100 }, isComplete: true });
});

test('an open attempt begins again, and the score that it had earned is not taken back', () => {
  const first = open([ELECTION]);
  first.begin(1);
  first.move(1, ANNOUNCE);
  expect(first.standing().progress.best).toBe(33);

  const second = first.again();
  expect(second.shown(1).attempts).toEqual([]);
  second.begin(1);
  second.giveUp(1);
  expect(second.shown(1).attempts).toMatchObject([{ score: 0 }]);
  expect(second.standing()).toMatchObject({ view: { score: 33 }, progress: { best: 33 } });
});

test('a set-up follows from the seed and the attempts used, on any device', () => {
  const setUpOf = (homework) => {
    homework.begin(1);
    homework.giveUp(1);
    const attempt = homework.shown(1).attempts.at(-1).id;
    return homework.send({ type: 'review', attempt }).review.file.scenario;
  };
  const homework = open([LESSON]);
  const first = setUpOf(homework);
  const elsewhere = homework.again();
  const second = setUpOf(homework);
  expect(second).not.toEqual(first);
  expect(setUpOf(elsewhere)).toEqual(second);
  expect(setUpOf(open([LESSON], { seed: 8, rounds: [] }))).not.toEqual(first);
});

test('a wrong answer reports a zero, and a story none', () => {
  const homework = open([{ story: 'bully' }, CHOICE]);
  homework.begin(1);
  homework.reply(1, 'done');
  expect(homework.standing().progress.best).toBeUndefined();
  homework.begin(2);
  homework.reply(2, 0);
  expect(homework.again().standing()).toMatchObject({ progress: { best: 0 }, isComplete: true });
});

test('in an edited course, attempts follow their rounds, and a changed round is open again', () => {
  const other = { ...CHOICE, question: 'Who leads?' };
  const before = open([CHOICE, other]);
  for (const round of [1, 2]) {
    before.begin(round);
    before.reply(round, 1);
  }
  const after = before.again([{ ...CHOICE, answer: 'Low' }, LESSON, { ...other, weight: 2 }]);
  expect([1, 2, 3].map((round) => after.shown(round).attempts.length)).toEqual([0, 0, 1]);
});

test('the longest course, with every attempt used, fits the platform’s 4,096 characters', () => {
  const rounds = Array(COURSE_LIMITS.rounds).fill(LESSON);
  const { progress } = open(rounds).standing();
  for (const round of progress.rounds) round.push(...Array(3).fill([100, 100, 100, 300]));
  const full = open(rounds, { ...progress, seed: 2 ** 32 - 1, best: 100 }).standing();
  expect(full.isComplete).toBe(true);
  expect(JSON.stringify(full.progress).length).toBeLessThan(4_096);
});

test.each(['', 'null', '{"seed":1,"rounds":[[5,[1,0', '{"seed":1,"rounds":[[5,["a",0,0,1]]]}'])(
  'a saved text that is no progress is not read: %s',
  (text) => expect(readProgress(text)).toBeUndefined(),
);
