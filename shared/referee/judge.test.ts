import { describe, expect, test } from 'vitest';
import { algorithmNamed } from '../algorithms';
import { parseAnswer } from '../algorithms/testing/transcript';
import { resultOf } from '../sim/result';
import { processOf } from '../sim/state';
import { offered } from '../sim/testing/by-hand';
import { starting, worstCase } from '../sim/testing/scenarios';
import { cloneWorld } from '../sim/world';
import { finishWithBots } from './bots';
import { judgeMove, playMove, playStep, startRun } from './run';

const begin = (scenario, mode = 'guided') =>
  startRun(algorithmNamed(scenario.algorithm), scenario, mode);

/** Lets any value be written on any kind, so that impossible messages can be spelled too. */
function writerOf(answer) {
  const fields = (answer.includes('[') ? ['ids'] : ['id', 'by']).map((name) => ({ name }));
  return { kinds: ['election', 'ok', 'elected'].map((name) => ({ name, fields })) };
}

const move = (process, on, answer) => ({
  process,
  on: typeof on === 'number' ? { from: on } : on,
  ...parseAnswer(writerOf(answer), answer),
});

/** P2 has an Election from P1 to answer, with "ok→1, election→3, election→4". */
function bullyRun(mode?) {
  const run = begin(worstCase('bully', 4), mode);
  playMove(run, move(1, 'start', 'election→2, election→3, election→4'));
  return run;
}

/** P5 has an Election with 7 on it to pass on. */
function ringRun(algorithm, mode?) {
  const run = begin({ algorithm, processes: [7, 5, 9], events: starting(7) }, mode);
  playMove(run, move(7, 'start', `election${algorithm === 'ring-list' ? '[7]' : '(7)'}→next`));
  return run;
}

const sorts = ({ differences }) =>
  differences.map(({ type, kind }) => `${type} ${kind ?? ''}`.trim());

describe('a verdict', () => {
  test.each([
    ['election→4, ok→1, election→3', []],
    ['ok→1, election→3, election→4, names 4', []],
    ['election→3, election→4', ['missing ok']],
    ['nothing', ['missing ok', 'missing election']],
    ['ok→1, election→3', ['misaddressed election']],
    ['ok→3, election→3, election→4', ['misaddressed ok']],
    ['ok→1, ok→1, election→3, election→4', ['misaddressed ok']],
    ['ok→1, election→3, election→4, coordinator→1', ['extra coordinator']],
    ['ok→1, election→3, election→4, names 2', ['misnamed']],
  ])('on "%s" finds %j', (answer, found) => {
    const judgement = judgeMove(bullyRun(), move(2, 1, answer));
    expect(sorts(judgement)).toEqual(found);
    expect(judgement.verdict).toBe(found.length === 0 ? 'right' : 'wrong');
    expect(judgement.rule).toBe('election');
  });

  test.each([
    ['ring', 'election(7)→next', []],
    ['ring', 'election(7)→next, names 7', []],
    ['ring-chang-roberts', 'election(7)→next, names 7', []],
    ['ring', 'election(7)→next, names 5', ['misnamed']],
    ['ring', 'election(5)→next', ['miswritten election']],
    ['ring', 'election(7)→previous', ['misaddressed election']],
    ['ring-list', 'election[7 5]→next', []],
    ['ring-list', 'election[5 7]→next', ['miswritten election']],
    ['ring-list', 'election[7 5]→next, names 7', ['misnamed']],
  ])('in %s on "%s" finds %j', (algorithm, answer, found) => {
    expect(sorts(judgeMove(ringRun(algorithm), move(5, 7, answer)))).toEqual(found);
  });

  test('needs no naming of a leader who is named already, but needs that of a new one', () => {
    const sitting = begin({ algorithm: 'bully', processes: [0, 1], events: starting(1) });
    expect(playMove(sitting, move(1, 'start', 'coordinator→0')).verdict).toBe('right');
    expect(playMove(sitting, move(0, 1, 'nothing')).verdict).toBe('right');

    const scenario = { ...worstCase('bully-coulouris', 1), processes: [0, 1], events: starting(0) };
    expect(judgeMove(begin(scenario), move(0, 'start', 'nothing')).differences).toEqual([
      { type: 'misnamed', expected: 0, given: 1, before: 1 },
    ]);
  });
});

describe('the effect', () => {
  test('of a right answer is as the rule gives it', () => {
    const record = playMove(bullyRun('consequences'), move(2, 1, 'election→4, election→3, ok→1'));
    expect(record.envelopes.map(({ process }) => process)).toEqual([1, 3, 4]);
  });

  test.each(['election(7)→next, names 7', 'election(7)→previous, names 7'])(
    'of "%s" leaves the naming for the time being out',
    (answer) => {
      expect(playMove(ringRun('ring', 'consequences'), move(5, 7, answer)).leader).toBeNull();
    },
  );

  test('of a wrong answer in guided mode is a record, and nothing else', () => {
    const run = bullyRun();
    const before = cloneWorld(run.world);
    const record = playMove(run, move(2, 1, 'coordinator→1, names 2'));
    expect(record).toMatchObject({ verdict: 'wrong', applied: null, envelopes: [], leader: 4 });
    expect(cloneWorld(run.world)).toEqual(before);
    expect(resultOf(finishWithBots(run).world)).toMatchObject({ outcome: 'elected', total: 11 });
  });

  test('of one in consequences mode is its messages and leader, with the rule’s memory and timer', () => {
    const run = bullyRun('consequences');
    const record = playMove(run, move(2, 1, 'coordinator→3, coordinator→1, names 2'));
    expect(record.envelopes.map(({ process }) => process)).toEqual([3, 1]);
    expect(record.timers).toMatchObject([{ process: 2, dueAt: 2 }]);
    expect(processOf(run.world, 2)).toMatchObject({
      leader: 2,
      memory: { phase: 'asking', coordinator: 4 },
    });
    // Whoever believes the false claim, as the rule says to, is right.
    expect(playMove(run, move(1, 2, 'names 2')).verdict).toBe('right');
    // Nor is P2 blamed again for the leader that it still names.
    playMove(run, move(3, 2, 'election→4'));
    playStep(run, { start: 2 });
    expect(playMove(run, move(2, 'start', 'nothing')).verdict).toBe('right');
  });
});

describe('an impossible step is refused, with no effect and no verdict', () => {
  const nine = Array(9).fill('ok→1').join(', ');
  const [bully, ring, list] = [bullyRun, () => ringRun('ring'), () => ringRun('ring-list')];
  const blocked = () => {
    const run = bullyRun();
    playStep(run, { start: 2 });
    return run;
  };
  const spent = () => begin({ ...worstCase('bully', 3), budget: 0 });

  test.each([
    [bully, move(2, 3, 'nothing'), 'not-offered', 'process 2 is offered no message from 3'],
    [bully, move(1, 'timeout', 'nothing'), 'not-offered', 'process 1 is offered no "timeout"'],
    [bully, move(4, 1, 'nothing'), 'not-offered', 'it is down'],
    [blocked, move(2, 1, 'nothing'), 'not-offered', 'its "start" comes first'],
    [spent, move(1, 'start', 'nothing'), 'budget-spent', 'the budget of 0 moves is spent'],
    [bully, move(8, 1, 'nothing'), 'unknown-id', 'there is no process 8'],
    [bully, move(2, 1, 'ok→8'), 'unknown-id', 'there is no process 8'],
    [bully, move(2, 1, 'names 0'), 'unknown-id', 'there is no process 0'],
    [ring, move(5, 7, 'election(8)→next'), 'unknown-id', 'there is no process 8'],
    [list, move(5, 7, 'election[7 8]→next'), 'unknown-id', 'there is no process 8'],
    [list, move(5, 7, 'elected(7 by 8)→next'), 'unknown-id', 'there is no process 8'],
    [bully, { crash: 8 }, 'unknown-id', 'there is no process 8'],
    [bully, { slow: { from: 1, to: 8, delay: 1 } }, 'unknown-id', 'there is no process 8'],
    [bully, move(2, 1, 'elected→1'), 'impossible-answer', '(known: election, ok, coordinator)'],
    [bully, move(2, 1, 'ok→2'), 'impossible-answer', 'cannot send to itself'],
    [bully, move(2, 1, 'ok→next'), 'impossible-answer', 'goes to a process id'],
    [bully, move(2, 1, 'ok(2)→1'), 'impossible-answer', '"ok" has no "id"'],
    [bully, move(2, 1, nine), 'impossible-answer', 'at most 8 messages'],
    [ring, move(5, 7, 'election(7)→9'), 'impossible-answer', '"next" or "previous"'],
    [ring, move(5, 7, 'election→next'), 'impossible-answer', '"election" needs "id"'],
  ])('%#: $2, $3', (make, step, code, cause) => {
    const run = make();
    const [world, records] = [cloneWorld(run.world), [...run.records]];
    expect(() => playStep(run, step)).toThrow(
      expect.objectContaining({ code, message: expect.stringContaining(cause) }),
    );
    expect([cloneWorld(run.world), run.records]).toEqual([world, records]);
  });

  test('but twice as many messages as processes are merely wrong', () => {
    const run = bullyRun('consequences');
    expect(playMove(run, move(2, 1, nine.slice('ok→1, '.length))).verdict).toBe('wrong');
    expect(offered(run.world)).toContain('P1 ok from 2');
  });
});
