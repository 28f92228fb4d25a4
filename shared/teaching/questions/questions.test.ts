import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { algorithmNamed, algorithmOfRun } from '../../algorithms';
import { idsUpTo, starting } from '../../model/scenario';
import { finishWithBots } from '../../referee/bots';
import { judgeMove, moveRecords, replayRunFile, startRun } from '../../referee/run';
import { resultOf } from '../../sim/result';
import { distinct, theOne, walkEveryOrder } from '../../sim/testing/every-order';
import { scenarios, worstCase } from '../../sim/testing/scenarios';
import { LESSONS } from '../lessons';
import { taskOf } from '../rounds';
import { drawSetUp } from '../variation';
import {
  askAbout,
  askMistake,
  askNext,
  askRecall,
  groupReplies,
  isMarked,
  isRight,
  readReply,
  tryToAsk,
} from '.';
import { outcomesOffered } from './question';
import { describeReply, titleOf } from './question-text';
import { describeSetUp } from './set-up-text';

const ABOUT_SET_UP = ['winner', 'messages', 'ticks', 'outcomes'];
const answers = (scenario, asking?) =>
  Object.fromEntries(
    askAbout(scenario, ABOUT_SET_UP, asking).map(({ question, key }) => [
      question.kind,
      key.right[0],
    ]),
  );
const replay = (file) => replayRunFile(algorithmOfRun(file), file);
const faultless = (scenario) =>
  finishWithBots(startRun(algorithmNamed(scenario.algorithm), scenario, 'guided'));
const race = {
  ...worstCase('bully', 4),
  events: [...starting([3]), { at: 2, recover: 4 }],
  delay: 1,
};

describe('about a set-up', () => {
  test('the answers are the textbook’s, and the turnaround is at delay 1', () => {
    const scenario = { ...worstCase('bully-coulouris', 6), events: starting([3]) };
    expect(answers(scenario)).toEqual({ winner: 5, messages: 12, ticks: 4, outcomes: ['elected'] });
    expect(askAbout(scenario, ['ticks'])[0].question).toEqual({
      kind: 'ticks',
      scenario: { ...scenario, delay: 1 },
    });
  });

  test('a race has no winner to ask for, and a run for each of its outcomes', () => {
    expect(answers(race)).not.toHaveProperty('winner');
    const [{ key }] = askAbout(race, ['outcomes']);
    expect(key.right).toEqual([['elected', 'split']]);
    expect(key.runs.map((run) => resultOf(replay(run).world).outcome).sort()).toEqual(key.right[0]);
  });

  test('a token that circles has no winner and no count', () => {
    const events = [...starting([1]), { at: 2, crash: 4 }];
    const scenario = { algorithm: 'ring', processes: [1, 4, 2, 3], delay: 1, events };
    expect(answers(scenario)).toEqual({ winner: null, outcomes: ['endless'] });
  });

  test.each([10, 14])('a leader who returns among %i can be elected, or split them', (size) => {
    const events = [{ at: 0, recover: size }, ...starting([size - 1])];
    const scenario = { ...worstCase('bully-coulouris', size), delay: 1, events };
    expect(answers(scenario).outcomes).toEqual(['elected', 'split']);
    expect(answers(scenario)).not.toHaveProperty('winner');
  });

  test('Raft with no majority has no last move, and its other keys state their cut-off', () => {
    const { scenario } = drawSetUp({ lesson: 'raft-no-majority' }, { seed: 1, index: 0 });
    expect(tryToAsk(scenario, ['ticks'])).toEqual([{ kind: 'ticks', leftOut: 'endless' }]);
    const asked = askAbout(scenario, ['outcomes', 'winner', 'messages']);
    expect(asked).toHaveLength(3);
    expect(outcomesOffered(asked[0].question)).not.toContain('endless');
    for (const { question } of asked) {
      const { clock } = describeSetUp(algorithmNamed('raft'), question.scenario, 'en');
      expect(clock).toContainEqual(expect.stringMatching(/^The clock stops after tick \d+/));
    }
  });

  test('what the search does not finish is not asked, however alike its first orders are', () => {
    const scenario = { ...worstCase('bully', 13), delay: 1 };
    expect(answers(scenario).messages).toBe(155);
    expect(tryToAsk(scenario, ABOUT_SET_UP, { effort: { maxStates: 100 } })).toEqual(
      ABOUT_SET_UP.map((kind) => ({ kind, leftOut: 'too-large' })),
    );
  });

  test('just what a walk of every order agrees on is asked', () => {
    let refused = 0;
    const property = fc.property(scenarios({ most: 4, budget: 60 }), (given) => {
      const events = [...starting(given.processes.slice(1, 2)), ...given.events];
      const scenario = { ...given, events, delay: 1 };
      const { ends } =
        walkEveryOrder(algorithmNamed(given.algorithm), scenario, { most: 400 }) ?? {};
      if (!ends) return;
      const outcomes = distinct(ends.map(({ outcome }) => outcome));
      const one = (field) => theOne(ends.map((end) => end[field]));
      const counts = outcomes.includes('endless')
        ? {}
        : { messages: one('total'), ticks: one('ticks') };
      const asked = answers(scenario);
      expect(asked).toEqual({ winner: one('leader'), outcomes, ...counts });
      if (Object.keys(asked).length < ABOUT_SET_UP.length) refused += 1;
    });
    fc.assert(property, { seed: 13, numRuns: 150 });
    expect(refused).toBeGreaterThan(3);
  });
});

/** What no key can be proved for, at five seats. Every other question is asked. */
const LEFT_OUT = {
  'ring-winner-dies': ['messages: endless', 'ticks: endless'],
  'raft-split-vote': ['ticks: order'],
  'raft-no-majority': ['ticks: endless'],
  'echo-competing-waves': ['messages: order'],
};

describe.each(LESSONS)('in $id', ({ id, algorithms }) => {
  const draws = idsUpTo(4).map((seed) => [
    seed,
    drawSetUp({ lesson: id }, { seed, index: 0 }).scenario,
  ]);

  test('a table of five is asked every question that has one answer', () => {
    for (const algorithm of algorithms) {
      const { scenario } = drawSetUp({ lesson: id, algorithm }, { seed: 1, index: 0 });
      const leftOut = tryToAsk(scenario, ABOUT_SET_UP).flatMap(({ kind, leftOut: why }) =>
        why ? `${kind}: ${why}` : [],
      );
      expect(leftOut, algorithm).toEqual(LEFT_OUT[id] ?? []);
    }
  });

  test('next shows one input and the memory, and its feedback ends with the right move', () => {
    for (const [seed, scenario] of draws) {
      const [keyed] = askAbout(scenario, ['next'], { seed });
      const { knowledge } = keyed.question;
      expect(knowledge.inputs).toHaveLength(1);
      expect(knowledge.memory).toBeDefined();
      const last = moveRecords(replay(keyed.key.runs[0])).at(-1);
      expect(last).toMatchObject({ verdict: 'right', input: { process: knowledge.id } });
      expect(isRight(keyed, last.step)).toBe(true);
      expect(isRight(keyed, { sends: [] })).toBe(false);
    }
  });

  test('mistake has exactly one wrong step, and tells no verdict', () => {
    for (const [seed, scenario] of draws) {
      const [{ question, key }] = askAbout(scenario, ['mistake'], { seed });
      const verdicts = moveRecords(replay(question.run)).map(({ verdict }) => verdict);
      expect(verdicts.flatMap((verdict, step) => (verdict === 'wrong' ? step : []))).toEqual(
        key.right,
      );
      expect(key.right).toHaveLength(1);
      expect(verdicts.length).toBeGreaterThanOrEqual(5);
      expect(JSON.stringify(question)).not.toMatch(/wrong|verdict/);
    }
  });
});

test('a table is asked what happened in its own run, in the past tense', () => {
  const events = [...starting([1]), { at: 1, crash: 3 }];
  const run = faultless({ ...worstCase('bully', 4), events, delay: 1 });
  const told = askRecall(run, ABOUT_SET_UP).map(({ question, key }) => [
    titleOf(question, 'en'),
    describeReply(question, key.right[0], 'en'),
  ]);
  expect(told).toEqual([
    ['Who ended up as leader?', 'P2'],
    ['How many messages did your table send?', `${run.world.total}`],
    ['How did your election end?', 'A rightful leader'],
    ['What went wrong during your election?', 'A process crashed'],
  ]);
});

describe('marking', () => {
  const ringRun = faultless({ algorithm: 'ring', processes: [4, 9, 2], events: starting([4]) });
  const token = (id) => ({ sends: [{ to: 'next', kind: 'election', id }] });

  test('next agrees with the referee, who lets a provisional leader pass', () => {
    const keyed = askNext(ringRun, 0);
    const start = startRun(ringRun.world.algorithm, ringRun.world.scenario, 'guided');
    const replies = [token(4), { ...token(4), leader: 4 }, { ...token(4), leader: 9 }, token(9)];
    const verdicts = replies.map(
      (reply) => judgeMove(start, { process: 4, on: 'start', ...reply }).verdict,
    );
    expect(verdicts).toEqual(['right', 'right', 'wrong', 'wrong']);
    expect(groupReplies(keyed, [token(9), ...replies.slice(0, 2)])).toEqual([
      { reply: token(4), count: 2, right: true },
      { reply: token(9), count: 1, right: false },
    ]);
    expect(askNext(ringRun, ringRun.records.length)).toBeUndefined();
  });

  test('outcomes count in any order, and only all of them', () => {
    const [keyed] = askAbout(race, ['outcomes']);
    expect(isRight(keyed, ['split', 'elected'])).toBe(true);
    expect(isRight(keyed, ['split'])).toBe(false);
  });

  test('in a faultless run, the right reply to mistake is none', () => {
    expect([null, 0].map((reply) => isRight(askMistake(ringRun), reply))).toEqual([true, false]);
  });

  test('a teacher’s question is marked unless it is a poll', () => {
    const askChoice = (round) => taskOf({ kind: 'choice', ...round }).keyed;
    const poll = { question: 'Which?', choices: ['This', 'That'] };
    const keyed = askChoice({ ...poll, answer: 'That' });
    expect(keyed.question).toEqual(askChoice(poll).question);
    expect([0, 1].map((reply) => isRight(keyed, reply))).toEqual([false, true]);
    expect([keyed, askChoice(poll)].map(isMarked)).toEqual([true, false]);
  });

  test('only what fits a question is read as a reply', () => {
    const read = (question, sent) => sent.map((value) => readReply(question, value));
    const none = undefined;
    expect(read({ kind: 'winner', scenario: race }, [4, null, 7, '4'])).toEqual([
      4,
      null,
      none,
      none,
    ]);
    expect(read({ kind: 'messages', scenario: race }, [0, -1, 1.5, null])).toEqual([
      0,
      none,
      none,
      none,
    ]);
    expect(read({ kind: 'outcomes', scenario: race }, [['split'], [], ['won']])).toEqual([
      ['split'],
      none,
      none,
    ]);
    expect(read({ kind: 'choice', text: '', choices: ['a', 'b'] }, [1, 2])).toEqual([1, none]);
    const odd = [{ kind: 'rude words' }, { kind: 'election' }].map((payload) => ({
      sends: [{ to: 'next', ...payload }],
    }));
    expect(read(askNext(ringRun, 0).question, [token(9), ...odd])).toEqual([token(9), none, none]);
  });
});
