import { describe, expect, test } from 'vitest';
import { moveRows, partIds } from '../../exports';
import { READY_COURSES } from '../../teaching/course/ready';
import { LESSONS } from '../../teaching/lessons';
import { QUESTION_KINDS } from '../../teaching/questions/question';
import { CHOICE, DAY, DUE, FIXED, LESSON, NOTHING, withAna } from '../testing/test-homework';
import { refusal } from '../testing/test-room';

const POLL = { question: 'Fun?', choices: ['Yes', 'No'] };

const moves = (work) => partIds(work.room).flatMap((id) => [...moveRows(work.room, id, work)]);

describe.each(['all', 'one'])('with %s of the seats', (seats) => {
  const lessons = LESSONS.map(({ id }) => ({ lesson: id }));
  const ready = READY_COURSES.flatMap(({ file }) => file.rounds).filter((one) => one.lesson);
  const mixed = [{ ...LESSON, questions: [...QUESTION_KINDS] }, { ...LESSON, traitor: true }, POLL];

  test('faultless work gets full marks in every round, and a restart changes nothing', () => {
    const rounds = [...lessons, ...ready, ...mixed];
    const work = withAna(rounds, { seats });
    rounds.forEach((_, index) => work.complete('ana', index + 1));
    expect(work.result('ana').rounds.filter(({ right }) => right !== 100)).toEqual([]);
    expect(work.scoreOf('ana')).toBe(100);
    const everything = () => [work.view('ana'), work.results(), moves(work)];
    const before = everything();
    work.restart();
    expect(everything()).toEqual(before);
  });
});

test('the score is the mean of the rounds, with work left undone as missed', () => {
  const work = withAna([FIXED, CHOICE, POLL, { puzzle: 'dead-leader' }]);
  const attempt = work.begin('ana');
  expect(work.attempt('ana').outOf).toBe(4);
  work.step('ana');
  work.step('ana', 1, NOTHING);
  work.step('ana');
  const { task, input } = work.rightCommand('ana');
  work.student('ana', { type: 'hint', task, input, stage: 1 });
  work.step('ana');
  work.giveUp('ana');
  work.complete('ana', 2);

  const { rounds, total } = work.result('ana');
  expect(rounds).toMatchObject([
    { round: 1, right: 25, hinted: 25, wrong: 25, missed: 25 },
    { round: 2, right: 100, hinted: 0, wrong: 0, missed: 0 },
    { round: 4, right: 0, hinted: 0, wrong: 0, missed: 100 },
  ]);
  expect([total.score, total.participation]).toEqual([42, 58]);
  const { findings } = work.teacher({ type: 'findings' });
  expect(findings.slips[0]).toMatchObject({ count: 1, example: { run: attempt } });
});

test('a review lists the student’s wrong and hinted moves, and no traitor’s', () => {
  const work = withAna([
    { ...FIXED, questions: [] },
    { ...LESSON, traitor: true },
  ]);
  const attempt = work.begin('ana');
  const { sends } = work.rightCommand('ana').answer;
  work.step('ana', 1, NOTHING);
  work.step('ana');
  const { task, input } = work.rightCommand('ana');
  work.student('ana', { type: 'hint', task, input, stage: 1 });
  work.finish('ana');
  const betrayed = work.complete('ana', 2);
  work.now = DUE + DAY;
  work.restart();
  expect(work.review('ana', attempt).slips).toMatchObject([
    { mark: 'wrong', run: attempt, step: 0, ...NOTHING, expected: { sends } },
    { mark: 'hinted', rule: 'coordinator', step: 2 },
  ]);
  expect(work.review('ana', betrayed).slips).toEqual([]);
});

test('a round counts by its weight', () => {
  const work = withAna([{ ...LESSON, weight: 3 }, CHOICE, { ...CHOICE, weight: 0 }]);
  work.complete('ana', 1);
  expect(work.view('ana').rounds.map(({ share }) => share)).toEqual([0.75, 0.25, 0]);
  expect(work.scoreOf('ana')).toBe(75);
});

test('only faultless work shows as 100', () => {
  const work = withAna([
    { ...LESSON, weight: 10 },
    { ...CHOICE, weight: 0.01 },
  ]);
  work.complete('ana', 1);
  expect(work.scoreOf('ana')).toBe(99);
  work.complete('ana', 2);
  expect(work.scoreOf('ana')).toBe(100);
});

test('phone and console show one score, with an attempt open and a round switched off', () => {
  const work = withAna([LESSON, LESSON, LESSON]);
  const both = () => [work.view('ana').score, work.scoreOf('ana')];
  work.complete('ana', 1);
  work.begin('ana', 2);
  while (work.round('ana', 2).attempts[0].score < 10) work.step('ana', 2);
  const open = work.round('ana', 2).attempts[0].score;
  expect(both()).toEqual(Array(2).fill(Math.round((100 + open) / 3)));
  work.teacher({ type: 'count-round', round: 3, counted: false });
  expect(both()).toEqual(Array(2).fill(Math.round((100 + open) / 2)));
});

test('a story is done and a slide is read, and neither is marked', () => {
  const work = withAna([{ story: 'bully' }, { slide: 'Next', text: 'Now play.' }, LESSON]);
  work.complete('ana', 1);
  expect(refusal(work, () => work.begin('ana', 2))).toBe('not-now');
  expect(work.view('ana').rounds).toMatchObject([
    { share: 0, story: { story: 'bully' }, attempts: [{ over: true, score: undefined }] },
    { share: 0, allowed: 0, text: { en: 'Now play.' } },
    { share: 1 },
  ]);
  expect(work.result('ana')).toMatchObject({ worked: false, total: { score: 0 } });
});

test('an election names the story that teaches its algorithm, if the course has one', () => {
  const work = withAna([{ story: 'bully' }, LESSON, { lesson: 'ring-one-starter' }]);
  for (const round of [2, 3]) work.begin('ana', round);
  expect([2, 3].map((round) => work.round('ana', round).open.story)).toEqual(['bully', undefined]);
});

test('a puzzle counts only when the server can play its solution', () => {
  const work = withAna([{ puzzle: 'dead-leader' }, { puzzle: 'raft-one-term' }]);
  const claim = (round) => () => {
    work.begin('ana', round);
    work.student('ana', { type: 'reply', task: work.task('ana', round).id, reply: 'impossible' });
  };
  expect(claim(1)).toThrow('solves nothing');
  claim(2)();
  expect(work.scoreOf('ana')).toBe(50);
});

test('stopping sooner never scores more, and giving up uses the attempt', () => {
  const work = withAna([{ ...LESSON, questions: ['winner'] }], { attempts: 2 });
  work.begin('ana');
  const scores = [];
  while (work.task('ana')) {
    scores.push(work.scoreOf('ana'));
    work.step('ana');
  }
  expect(scores).toEqual([...scores].sort((a, b) => a - b));
  expect([scores[0], scores.at(-1) < 100, work.scoreOf('ana')]).toEqual([0, true, 100]);

  const attempt = work.begin('ana');
  work.student('ana', { type: 'begin', round: 1, attempt: 3 });
  expect(work.round('ana').open.attempt).toBe(attempt);
  work.giveUp('ana');
  expect(refusal(work, () => work.begin('ana'))).toBe('not-now');
  expect(work.scoreOf('ana')).toBe(100);
});

test.each([{ mode: 'consequences' }, { traitor: true }])(
  'wrecking a run gains nothing over giving it up: %j',
  (how) => {
    const work = withAna([{ ...LESSON, ...how }], { attempts: 10 });
    let forfeited = 0;
    for (let attempts = 0; attempts < 10; attempts += 1) {
      const id = work.begin('ana');
      const { outOf, work: open } = work.attempt('ana');
      const betrayedAlready = open.play.steps.some(({ move }) => move.verdict === 'wrong');
      const hadTurn = work.task('ana').kind === 'play';
      while (work.task('ana')?.kind === 'play') work.step('ana', 1, NOTHING);
      work.finish('ana');
      const review = work.review('ana', id);
      const own = open.play.steps.flatMap(({ move }, step) => (move.bot ? [] : step));
      for (const step of own)
        expect(review.questions[0]?.keyed.key.right ?? []).not.toContain(step);
      if (hadTurn && !betrayedAlready) {
        const { right, wrong, missed } = review.marks;
        expect([right + wrong, missed]).toEqual([outOf, 0]);
      }
      forfeited += review.forfeited;
    }
    expect(forfeited).toBeGreaterThan(0);
  },
);

test('the best attempt counts, in the moves’ export too', () => {
  const work = withAna([LESSON], { attempts: 3 });
  work.begin('ana');
  work.step('ana');
  work.giveUp('ana');
  const best = work.complete('ana');
  expect(work.round('ana').attempts.map((one) => one.best)).toEqual([false, true]);
  const counted = moves(work).filter((row) => row.at(-1) === 1);
  expect(new Set(counted.map((row) => row[2]))).toEqual(new Set([best]));
});

test('a finished attempt leaves only its marks in memory, and is read again for a review', () => {
  const work = withAna([LESSON]);
  const attempt = work.complete('ana');
  work.restart();
  expect([work.room.tasks.size, work.room.attempts.get(attempt).work]).toEqual([0, undefined]);
  const { file, marks } = work.review('ana', attempt);
  expect(file.steps.length).toBeGreaterThanOrEqual(marks.right);
  expect(marks).toEqual({
    right: work.room.attempts.get(attempt).outOf,
    hinted: 0,
    wrong: 0,
    missed: 0,
  });
});

test('no clock moves for a student, and endless wrong tries store no more', () => {
  const work = withAna([LESSON]);
  work.begin('ana');
  const { length } = work.log;
  work.drop(['ana']);
  work.wait(DAY);
  expect(work.log.length).toBe(length);
  for (let tries = 0; tries < 30; tries += 1) work.step('ana', 1, NOTHING);
  expect(work.log.length).toBe(length + 20);
});

describe('deadlines', () => {
  const lateness = (work) =>
    work
      .results()
      .map(({ total, homework }) => [homework.late, homework.inTime.score, total.score]);

  test('last to the end of their minute', () => {
    const work = withAna([LESSON]);
    work.enrol('bo');
    work.now = DUE + 59_999;
    work.complete('ana');
    work.now += 1;
    work.complete('bo');
    expect(lateness(work)).toEqual([
      [false, 100, 100],
      [true, 0, 100],
    ]);
  });

  test('late work counts and is flagged, until an extension covers it', () => {
    const work = withAna([LESSON, LESSON]);
    work.enrol('bo');
    work.complete('ana', 1);
    work.now = DUE + DAY;
    work.complete('ana', 2);
    expect(lateness(work)[0]).toEqual([true, 50, 100]);
    work.extend(1, DUE + DAY);
    expect(lateness(work)[0]).toEqual([false, 100, 100]);
    expect([work.view('ana').due, work.view('bo').due]).toEqual([DUE + DAY, DUE]);
  });

  test('an earlier date deletes no extension; only taking it back does', () => {
    const work = withAna([LESSON]);
    work.extend(1, DUE + DAY);
    expect(refusal(work, () => work.extend(1, DUE - DAY))).toBe('extension-too-early');
    expect(work.console().students[0].extension).toBe(DUE + DAY);
    work.extend(1, null);
    expect(work.view('ana').due).toBe(DUE);
  });
});
