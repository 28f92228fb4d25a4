import { describe, expect, test } from 'vitest';
import { mayOpenRun } from '../../exports';
import { QUESTION_KINDS } from '../../teaching/questions/question';
import { CHOICE, DAY, DUE, FIXED, LESSON, withAna } from '../testing/test-homework';
import { refusal } from '../testing/test-room';

const TELLING = /"(key":\{|(right|verdict|expected|secretRole|modelAnswer|answer)":)|987654321/;
const MINUTE = 60_000;

test.each([
  { ...LESSON, mode: 'consequences', questions: [...QUESTION_KINDS] },
  { ...LESSON, traitor: true, closedBook: true },
])('nothing tells an answer before the attempt is over: %j', (round) => {
  const work = withAna([round], { attempts: 2 });
  const attempt = work.begin('ana');
  while (work.task('ana')) {
    const { kind, id: task } = work.task('ana');
    const shown = JSON.stringify([work.view('ana').rounds, work.view('guest'), work.projector()]);
    expect(shown).not.toMatch(TELLING);
    expect(mayOpenRun(work.room, attempt, false, work.now)).toBe(false);
    expect(refusal(work, () => work.review('ana', attempt))).toBe('not-now');
    if (kind === 'play') {
      const { history } = work.student('ana', { type: 'history', task });
      expect(history.filter(({ verdict }) => verdict)).toEqual([]);
    }
    expect(work.step('ana')).toEqual({});
  }
  const review = work.review('ana', attempt);
  expect(review.questions[0].keyed.key.right).not.toEqual([]);
  expect(review.traitor !== undefined).toBe(round.traitor === true);
});

test('no lesson’s title or briefing stands over its questions, in any attempt', () => {
  const work = withAna([{ lesson: 'split-brain', questions: ['outcomes'] }], { attempts: 2 });
  const isTold = () => /split|brain/i.test(work.round('ana').title.en) || !!work.round('ana').text;
  expect(isTold()).toBe(false);
  for (const attempt of [1, 2]) {
    work.begin('ana');
    expect([attempt, work.task('ana').kind, isTold()]).toEqual([attempt, 'question', false]);
    work.step('ana');
    expect([work.task('ana').kind, isTold()]).toEqual(['play', true]);
    work.giveUp('ana');
  }
});

test('a reply is final, and play waits for the predictions', () => {
  const work = withAna([FIXED]);
  const early = { type: 'hint', task: work.begin('ana'), input: 0, stage: 3 };
  expect(refusal(work, () => work.student('ana', early))).toBe('not-offered');
  const right = work.rightCommand('ana');
  work.step('ana', 1, { reply: 1 });
  expect(refusal(work, () => work.student('ana', right))).toBe('not-now');
});

test('another student’s attempt is out of reach, and their moves reach nobody else', () => {
  const work = withAna([LESSON]);
  work.enrol('bo');
  const before = work.view('bo');
  const attempt = work.begin('ana');
  expect(refusal(work, () => work.student('bo', work.rightCommand('ana')))).toBe('not-offered');
  work.finish('ana');
  expect([work.touched.everyone, ...work.touched.students]).toEqual([false, 1]);
  expect(refusal(work, () => work.review('bo', attempt))).toBe('unknown-run');
  expect(work.view('bo')).toEqual(before);
});

test('the model answer waits until it can help no further attempt', () => {
  const work = withAna([LESSON], { attempts: 2 });
  const answers = [1, 2].map(() => {
    const attempt = work.begin('ana');
    work.giveUp('ana');
    return work.review('ana', attempt).modelAnswer !== undefined;
  });
  expect(answers).toEqual([false, true]);
});

describe.each([CHOICE, FIXED])('a round that is the same for everyone: %j', (round) => {
  test('looks the same after a right and a wrong reply', () => {
    const [right, wrong] = [{}, { reply: 'choices' in round ? 0 : 1 }].map((reply) => {
      const work = withAna([round, LESSON]);
      work.begin('ana');
      work.step('ana', 1, reply);
      work.finish('ana');
      return work;
    });
    expect(wrong.scoreOf('ana')).toBeLessThan(right.scoreOf('ana'));
    expect(wrong.view('ana')).toEqual(right.view('ana'));
  });

  test('holds its key until the last deadline, extensions included', () => {
    const work = withAna([round]);
    const attempt = work.complete('ana');
    work.extend(work.idOf(work.enrol('bo')), DUE + DAY);
    work.now = DUE + DAY + MINUTE - 1;
    expect(work.view('ana')).toMatchObject({ score: undefined, heldUntil: DUE + DAY });
    expect(refusal(work, () => work.review('ana', attempt))).toBe('not-now');
    expect(mayOpenRun(work.room, attempt, false, work.now)).toBe(false);
    work.now += 1;
    expect(work.view('ana').score).toBe(100);
    expect(work.review('ana', attempt).questions).toHaveLength(1);
  });

  test('earns nothing once its key is out', () => {
    const work = withAna([round]);
    work.now = DUE + MINUTE;
    work.complete('ana');
    expect([work.round('ana').key, work.scoreOf('ana')]).toEqual(['released', 0]);
  });
});

test('a fixed run earns only the moves that were made before its key was out', () => {
  const work = withAna(Array(2).fill({ ...FIXED, questions: [] }));
  work.begin('ana', 1);
  work.step('ana', 1);
  work.now = DUE + MINUTE;
  work.finish('ana', 1);
  work.complete('ana', 2);
  work.restart();
  expect(work.result('ana').rounds.map(({ score }) => score)).toEqual([33, 0]);
});
