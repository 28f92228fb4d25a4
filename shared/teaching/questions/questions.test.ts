import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { algorithmNamed, algorithmOfRun } from '../../algorithms';
import { idsUpTo, starting } from '../../model/scenario';
import { finishWithBots } from '../../referee/bots';
import { judgeMove, moveRecords, replayRunFile, startRun } from '../../referee/run';
import { check } from '../../sim/check';
import { everyChoice } from '../../sim/reduction';
import { resultOf } from '../../sim/result';
import { search } from '../../sim/search';
import { scenarios, worstCase } from '../../sim/testing/scenarios';
import { LESSONS } from '../lessons';
import { drawSetUp } from '../variation';
import {
  askAbout,
  askChoice,
  askMistake,
  askNext,
  askWhileWaiting,
  groupReplies,
  isMarked,
  isRight,
  QUICK,
  readReply,
  rulesMetIn,
  THOROUGH,
} from '.';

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

  test('a table too large for a few hundred orders is not asked about', () => {
    expect(askAbout(worstCase('bully', 13), ['messages'])[0].key.right).toEqual([155]);
    expect(askAbout(worstCase('bully', 20), ['messages'])).toEqual([]);
    const effort = { ...THOROUGH, maxStates: 10 };
    expect(askAbout(worstCase('bully', 20), ['messages'], { effort })[0].key.right).toEqual([379]);
  });

  test.each([
    ['by the search', QUICK],
    ['by sampled orders alone', { ...QUICK, maxStates: 1, orders: 100 }],
  ])('%s, just what the full search agrees on is asked', (_name, effort) => {
    let refused = 0;
    const property = fc.property(scenarios({ most: 4, budget: 60 }), (given) => {
      const scenario = {
        ...given,
        events: [...starting(given.processes.slice(1, 2)), ...given.events],
      };
      const algorithm = algorithmNamed(scenario.algorithm);
      const options = { choices: everyChoice, maxStates: 600 };
      const full = search(algorithm, scenario, { ...options, tally: ({ total }) => `${total}` });
      if (!full.complete) return;
      const results = full.runs.map(({ world }) => resultOf(world));
      const one = (values) => (new Set(values).size === 1 ? values[0] : undefined);
      const { outcomes } = check(algorithm, scenario, options);
      const asked = (kind) => askAbout(scenario, [kind], { effort })[0]?.key.right[0];
      expect(asked('winner')).toBe(one(results.map(({ leader }) => leader)));
      expect(asked('outcomes')).toEqual(outcomes);
      if (outcomes.includes('endless')) expect(asked('messages')).toBeUndefined();
      else expect(asked('messages')).toBe(one(results.map(({ total }) => total)));
      if (results.length > 1) refused += 1;
    });
    fc.assert(property, { seed: 13, numRuns: 150 });
    expect(refused).toBeGreaterThan(3);
  });
});

describe.each(LESSONS)('in $id', ({ id, algorithms: [algorithm] }) => {
  const draws = idsUpTo(4).map((seed) => [
    seed,
    drawSetUp({ lesson: id }, { seed, index: 0 }).scenario,
  ]);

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

  test('a waiting student’s question has exactly one right option, and not always the first', () => {
    const places = new Set();
    for (let turn = 0; turn < 16; turn += 1) {
      const keyed = askWhileWaiting({ algorithm, met: [], seed: id.length, turn });
      const right = keyed.question.options.map((option) => isRight(keyed, option));
      expect(right.filter(Boolean)).toHaveLength(1);
      expect(right.length).toBeGreaterThan(1);
      places.add(right.indexOf(true));
    }
    expect(places.size).toBeGreaterThan(1);
  });
});

test('a waiting student is first asked the rules that their seat won’t meet, each once', () => {
  const met = rulesMetIn({ ...worstCase('bully', 6), events: starting([3]) }).get(3);
  expect(met).toEqual(['start', 'ok', 'ok-late', 'coordinator']);
  const rules = [0, 1, 2, 3].map(
    (turn) => askWhileWaiting({ algorithm: 'bully', met, seed: 9, turn }).key.rule,
  );
  expect(new Set([...met, ...rules]).size).toBe(8);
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
