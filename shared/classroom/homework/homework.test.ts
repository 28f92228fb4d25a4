import { describe, expect, test } from 'vitest';
import { gradebookOf, keptFrom, moveRows, runFileOf, studentRows } from '..';
import { participation, score } from '../../referee/marks';
import { QUESTION_KINDS } from '../../teaching/course/course';
import { READY_COURSES } from '../../teaching/course/ready';
import { LESSONS } from '../../teaching/lessons';
import { DUE, TestHomework } from '../testing/test-homework';
import { refusal, TestRoom } from '../testing/test-room';

const LESSON = { lesson: 'coordinator-crashed' };
const CHOICE = { question: 'Who?', choices: ['The lowest', 'The highest'], answer: 'The highest' };
const POLL = { question: 'Fun?', choices: ['Yes', 'No'] };
/** Four marks: a question, P3's start, and its Coordinator at P1 and at P2. */
const FIXED = {
  vary: false,
  questions: ['winner'],
  scenario: { algorithm: 'bully', processes: [1, 2, 3], events: [{ at: 0, start: 3 }] },
};
const NOTHING = { answer: { sends: [] } };
const DAY = 86_400_000;

function withAna(rounds, terms) {
  const work = new TestHomework(rounds, terms);
  work.enrol('ana');
  return work;
}

const scoreOf = (work, device = 'ana') => score(work.result(device).total);

describe('setting it', () => {
  const open = (homework) => new TestRoom({ course: { title: 'T', rounds: [LESSON] }, homework });

  test.each(['1970-01-08T00:00:00Z', ' 1970-01-08t00:00z', '1970-01-07 21:00-03:00'])(
    'reads the deadline %s',
    (due) => expect(open({ due }).console().homework).toMatchObject({ due: DUE, attempts: 1 }),
  );

  test.each([
    [{ due: '1970-01-08T00:00:00' }, /zone/],
    [{ due: '1970-02-30T00:00:00Z' }, /homework\.due/],
    [{ due: '1999-01-01T00:00:00Z' }, /400 days/],
    [{ due: '1970-01-08T00:00:00Z', attempts: 0 }, /homework\.attempts/],
    [null, /homework/],
  ])('refuses %j', (homework, why) => expect(() => open(homework)).toThrow(why));

  test('a lecture’s commands are refused, and so is joining with no number', () => {
    const work = withAna([LESSON]);
    expect(refusal(work, work.start)).toBe('forbidden');
    const rename = { type: 'rename', name: 'Bo', studentNumber: '2' };
    expect(refusal(work, () => work.student('ana', rename))).toBe('forbidden');
    expect(refusal(work, () => work.enrol('bo', ' '))).toBe('invalid-command');
  });

  test('a room is kept from its latest deadline on', () => {
    const work = withAna([LESSON]);
    expect(keptFrom(work.room)).toBe(DUE);
    work.teacher({ type: 'deadline', student: 1, due: DUE + 90 * DAY });
    work.restart();
    expect(keptFrom(work.room)).toBe(DUE + 90 * DAY);
  });
});

describe.each(['all', 'one'])('with %s of the seats', (seats) => {
  const lessons = LESSONS.filter((one) => !one.replacedByPuzzle).map(({ id }) => ({ lesson: id }));
  const ready = READY_COURSES.flatMap(({ course }) => course.rounds).filter((one) => !one.puzzle);
  const mixed = [{ ...LESSON, questions: [...QUESTION_KINDS] }, { ...LESSON, traitor: true }, POLL];

  test('faultless work gets full marks in every round, and a restart changes nothing', () => {
    const rounds = [...lessons, ...ready, ...mixed];
    const work = withAna(rounds, { seats });
    for (let round = 1; round <= rounds.length; round += 1) {
      expect(work.begin('ana', round), JSON.stringify(rounds[round - 1])).toBeDefined();
      work.finish('ana', round);
    }
    expect(work.result('ana').rounds.filter(({ right }) => right !== 100)).toEqual([]);
    const before = [work.view('ana'), work.results(), [...moveRows(work.room, 'en')]];
    work.restart();
    expect([work.view('ana'), work.results(), [...moveRows(work.room, 'en')]]).toEqual(before);
  });
});

describe('marks', () => {
  test('are the mean of the rounds, with work left undone as missed', () => {
    const work = withAna([FIXED, CHOICE, POLL, { puzzle: 'dead-leader' }]);
    const run = work.begin('ana');
    expect(work.attempt('ana').outOf).toBe(4);
    work.step('ana');
    work.step('ana', 1, NOTHING);
    work.step('ana');
    work.student('ana', { type: 'hint', run, input: work.rightCommand('ana').input, stage: 1 });
    work.step('ana');
    work.begin('ana', 2);
    work.step('ana', 2);

    const { rounds, total } = work.result('ana');
    expect(rounds).toEqual([
      { round: 1, right: 25, hinted: 25, wrong: 25, missed: 25 },
      { round: 2, right: 100, hinted: 0, wrong: 0, missed: 0 },
      { round: 4, right: 0, hinted: 0, wrong: 0, missed: 100 },
    ]);
    expect([score(total), participation(total)]).toEqual([42, 58]);
    expect(work.console().misconceptions[0]).toMatchObject({ count: 1, example: { run } });
    work.teacher({ type: 'count-round', round: 4, counted: false });
    expect(scoreOf(work)).toBe(63);
  });

  test('a puzzle counts only when the server can play its solution', () => {
    const work = withAna([{ puzzle: 'dead-leader' }, { puzzle: 'raft-one-term' }]);
    const claim = (round) => () =>
      work.student('ana', {
        type: 'hand-in-solution',
        run: work.begin('ana', round),
        solution: 'impossible',
      });
    expect(claim(1)).toThrow('solves nothing');
    claim(2)();
    expect(scoreOf(work)).toBe(50);
  });

  test('stopping sooner never scores more, and giving up uses the attempt', () => {
    const work = withAna([{ ...LESSON, questions: ['winner'] }], { attempts: 2 });
    work.begin('ana');
    const scores = [];
    while (work.task('ana')) {
      scores.push(scoreOf(work));
      work.step('ana');
    }
    expect(scores).toEqual([...scores].sort((a, b) => a - b));
    expect([scores[0], scores.at(-1) < 100, scoreOf(work)]).toEqual([0, true, 100]);

    const run = work.begin('ana');
    work.student('ana', { type: 'begin', round: 1, attempt: 3 });
    expect(work.task('ana').run).toBe(run);
    work.giveUp('ana');
    expect(refusal(work, () => work.begin('ana'))).toBe('not-now');
    expect(scoreOf(work)).toBe(100);
  });

  test.each([{ mode: 'consequences' }, { traitor: true }])(
    'wrecking a run gains nothing over giving it up: %j',
    (how) => {
      const work = withAna([{ ...LESSON, ...how }], { attempts: 10 });
      let forfeited = 0;
      for (let attempts = 0; attempts < 10; attempts += 1) {
        work.begin('ana');
        const attempt = work.attempt('ana');
        const { outOf, table } = attempt;
        // The traitor may have ended the run before the student's first turn.
        if (!table) {
          work.finish('ana');
          continue;
        }
        const betrayedAlready = table.steps.some(({ move }) => move.verdict === 'wrong');
        while (work.task('ana')?.type === 'play') work.step('ana', 1, NOTHING);
        const own = table.steps.flatMap(({ move }, step) => (move.bot ? [] : step));
        for (const step of own) expect(attempt.questions[0]?.key.right ?? []).not.toContain(step);
        work.finish('ana');
        if (!betrayedAlready) expect([attempt.outOf, attempt.marks.length]).toEqual([outOf, outOf]);
        forfeited += attempt.forfeited;
      }
      expect(forfeited).toBeGreaterThan(0);
    },
  );

  test('the best attempt counts, in the moves’ export too', () => {
    const work = withAna([LESSON], { attempts: 3 });
    work.begin('ana');
    work.step('ana');
    work.giveUp('ana');
    const best = work.begin('ana');
    work.finish('ana');
    expect(work.round('ana').attempts.map((one) => one.best)).toEqual([false, true]);
    const counted = [...moveRows(work.room, 'en')].filter((row) => row.at(-1) === 1);
    expect(new Set(counted.map((row) => row[2]))).toEqual(new Set([best]));
  });

  test('students and attempts get set-ups of their own, unless the round says otherwise', () => {
    const own = { scenario: { ...FIXED.scenario, processes: [1, 2, 3, 4] } };
    const work = withAna([LESSON, own, FIXED], { attempts: 3 });
    work.enrol('bo');
    for (const round of [1, 2]) {
      const drawn = ['ana', 'ana', 'ana', 'bo'].map((device) => {
        work.begin(device, round);
        const { scenario } = work.attempt(device, round).setUp;
        work.giveUp(device, round);
        return JSON.stringify(scenario);
      });
      expect(new Set(drawn).size).toBe(4);
    }
    expect(work.round('ana', 3).allowed).toBe(1);
  });

  test('no clock moves for a student, and endless wrong tries store no more', () => {
    const work = withAna([LESSON]);
    work.begin('ana');
    const { length } = work.log;
    work.drop(['ana']);
    work.wait(DAY);
    expect(work.log.length).toBe(length);
    for (let tries = 0; tries < 30; tries += 1) work.step('ana', 1, NOTHING);
    expect(work.log.length).toBe(length + 10);
    expect(work.touched.everyone).toBe(false);
  });
});

test('late work counts and is flagged, until an extension covers it', () => {
  const work = withAna([CHOICE, CHOICE]);
  work.enrol('bo');
  const answer = (device, round) => work.begin(device, round) && work.step(device, round);
  answer('ana', 1);
  work.now = DUE + 1;
  answer('ana', 2);
  answer('bo', 1);
  const ends = (rows) => [...rows].map((row) => row.slice(-2));
  const flagged = [
    ['Late', 'Score by the deadline (%)'],
    [1, 50],
    [1, 0],
  ];
  expect(scoreOf(work)).toBe(100);
  expect(ends(studentRows(work.room, 'en'))).toEqual(flagged);
  expect(ends(gradebookOf(work.room, 'score', 'en').rows)).toEqual(flagged);

  work.teacher({ type: 'deadline', student: 1, due: DUE + DAY });
  expect(work.results().map(({ homework }) => homework.late)).toEqual([false, true]);
  expect([work.view('ana').due, work.view('bo').due]).toEqual([DUE + DAY, DUE]);
});

describe('two claims to a number', () => {
  function contested() {
    const work = new TestHomework([CHOICE, CHOICE]);
    work.enrol('first', '0042', 'Ana');
    work.begin('first');
    work.step('first', 1, { reply: 0 });
    work.enrol('second', '42', 'Ana');
    for (const round of [1, 2]) {
      work.begin('second', round);
      work.step('second', round);
    }
    return work;
  }

  test('are neither merged nor locked out', () => {
    const work = contested();
    expect(work.console().homework.claims).toEqual([[1, 2]]);
    expect([scoreOf(work, 'first'), scoreOf(work, 'second')]).toEqual([0, 100]);
  });

  test('joined, they gain no attempt, and can be parted again', () => {
    const work = contested();
    work.teacher({ type: 'give-back', student: 1, device: 2 });
    expect(work.console().homework.claims).toEqual([]);
    expect(work.results().map(({ total }) => score(total))).toEqual([50]);
    expect(work.view('second').score).toBe(50);
    work.teacher({ type: 'undo-give-back', student: 1, device: 2 });
    expect(work.results().map(({ total }) => score(total))).toEqual([0, 100]);
  });

  test('one that is set aside leaves the results, and comes back whole', () => {
    const work = contested();
    work.teacher({ type: 'remove', student: 2 });
    expect(work.results().map(({ id }) => id)).toEqual([1]);
    work.teacher({ type: 'restore', student: 2 });
    expect(scoreOf(work, 'second')).toBe(100);
  });
});

describe('secrecy', () => {
  const TELLING = /"(key|right|verdict|expected|traitor|modelAnswer|score|answer)":|987654321/;

  test.each([
    { ...LESSON, mode: 'consequences', questions: [...QUESTION_KINDS] },
    { ...LESSON, traitor: true, closedBook: true },
    CHOICE,
  ])('nothing tells an answer before the attempt is over: %j', (round) => {
    const work = withAna([round], { attempts: 2 });
    const run = work.begin('ana');
    while (work.task('ana')) {
      const { type } = work.task('ana');
      const shown = JSON.stringify([work.view('ana').rounds, work.view('guest'), work.projector()]);
      expect(shown).not.toMatch(TELLING);
      expect(work.view('ana').score).toBe(0);
      expect(runFileOf(work.room, run, false)).toBeUndefined();
      expect(refusal(work, () => work.student('ana', { type: 'review', run }))).toBe('not-now');
      if (type === 'play') {
        const { history } = work.student('ana', { type: 'seat-history', run });
        expect(history.filter(({ verdict }) => verdict)).toEqual([]);
      }
      expect(work.step('ana')).toEqual({});
    }
    const { review } = work.student('ana', { type: 'review', run });
    expect(review.questions[0].keyed.key.right).not.toEqual([]);
    expect(review.traitor !== undefined).toBe(round.traitor === true);
  });

  test('a reply is final, and play waits for the predictions', () => {
    const work = withAna([FIXED]);
    const run = work.begin('ana');
    const early = { type: 'hint', run, input: 0, stage: 3 };
    expect(refusal(work, () => work.student('ana', early))).toBe('not-offered');
    const right = work.rightCommand('ana');
    work.step('ana', 1, { reply: 1 });
    expect(refusal(work, () => work.student('ana', right))).toBe('not-now');
  });

  test('another student’s attempt is out of reach, and their moves reach nobody else', () => {
    const work = withAna([FIXED]);
    work.enrol('bo');
    const before = work.view('bo');
    const run = work.begin('ana');
    expect(refusal(work, () => work.student('bo', work.rightCommand('ana')))).toBe('unknown-run');
    work.finish('ana');
    expect([...work.touched.students]).toEqual(['ana']);
    expect(refusal(work, () => work.student('bo', { type: 'review', run }))).toBe('unknown-run');
    expect(work.view('bo')).toEqual(before);
  });

  test('the model answer waits until it can help no further attempt', () => {
    const work = withAna([LESSON], { attempts: 2 });
    const answers = [1, 2].map(() => {
      const run = work.begin('ana');
      work.giveUp('ana');
      return work.student('ana', { type: 'review', run }).review.modelAnswer !== undefined;
    });
    expect(answers).toEqual([false, true]);
  });
});
