import { describe, expect, test } from 'vitest';
import { algorithmNamed } from '../algorithms';
import { defaultInput } from '../sim/inputs';
import { starting, worstCase } from '../sim/testing/scenarios';
import { botMove } from './bots';
import { hintFor, refusalFor } from './hints';
import { historyEntry, knowledgeOf, recentlySent } from './knowledge';
import { judgeMove, playMove, startRun } from './run';

function after(moves, scenario, mode = 'guided') {
  const run = startRun(algorithmNamed(scenario.algorithm), scenario, mode);
  while (run.world.moves < moves) playMove(run, botMove(run.world, defaultInput(run.world)));
  return run;
}

describe('what a process knows', () => {
  test('is the same whoever else is down', () => {
    const scenario = worstCase('bully', 4);
    for (const id of [1, 2]) {
      const known = knowledgeOf(after(1, scenario), id);
      expect(knowledgeOf(after(1, { ...scenario, down: [3] }), id)).toEqual(known);
      expect(known).toMatchObject({ leader: 4, knownIds: [1, 2, 3, 4] });
    }
  });

  test('on a ring is the ids that it has seen, and a side in place of a sender', () => {
    const scenario = { algorithm: 'ring', processes: [70, 50, 60, 90], events: starting(70) };
    expect(knowledgeOf(after(1, scenario), 60)).toMatchObject({ knownIds: [60], inputs: [] });
    const known = knowledgeOf(after(2, scenario), 60);
    expect(known.inputs).toMatchObject([{ from: 'previous', message: { id: 70 }, offered: true }]);
    expect(JSON.stringify(known)).not.toMatch(/50|90/);
    expect(knowledgeOf(after(3, scenario), 60).knownIds).toEqual([60, 70]);
  });

  test('includes its phase and timer, except in consequences mode', () => {
    const scenario = worstCase('bully', 3);
    expect(knowledgeOf(after(1, scenario), 1).memory).toMatchObject({
      states: ['asking'],
      facts: [['remembers', 3]],
      timerSet: true,
    });
    expect(knowledgeOf(after(1, scenario, 'consequences'), 1).memory).toBeUndefined();
  });

  test('lists the first 100 inputs of a flood, and every offered one', () => {
    const events = starting(...Array(30).fill(1), 2);
    const run = after(0, { algorithm: 'bully', processes: [1, 2, 3], events }, 'consequences');
    const oks = Array(6).fill({ to: 3, kind: 'ok' });
    for (const { start } of events) playMove(run, { process: start, on: 'start', sends: oks });
    const { inputs } = knowledgeOf(run, 3);
    expect(inputs).toHaveLength(101);
    expect(inputs.filter(({ offered }) => offered).map(({ from }) => from)).toEqual([1, 2]);
  });

  test('of a past move is what it answered, with the verdict only if that may be told', () => {
    const run = after(0, worstCase('bully', 3));
    const record = playMove(run, { process: 1, on: 'start', sends: [] });
    const entry = { input: { serial: 0, type: 'start' }, answer: { sends: [] }, applied: false };
    expect(historyEntry(record, false)).toEqual(entry);
    expect(historyEntry(record, true)).toEqual({ ...entry, verdict: 'wrong' });
  });
});

describe('what a process has sent', () => {
  const sends = (kind, ...receivers) => receivers.map((to) => ({ to, kind }));

  test('is its latest messages of each kind, until it names a leader', () => {
    const run = after(0, { algorithm: 'bully', processes: [1, 2, 3, 4], events: starting(1, 2) });
    const seen = [];
    for (let input; (input = defaultInput(run.world));) {
      playMove(run, botMove(run.world, input));
      if (input.process === 3) seen.push(recentlySent(run, 3));
    }
    expect(seen[0]).toEqual([...sends('ok', 1), ...sends('election', 4)]);
    expect(seen[1]).toEqual([...sends('election', 4), ...sends('ok', 2)]);
    expect(seen.at(-1)).toEqual([]);
  });

  test('leaves out a refused try', () => {
    const run = after(0, worstCase('bully', 3));
    playMove(run, { process: 1, on: 'start', sends: sends('ok', 2) });
    expect(recentlySent(run, 1)).toEqual([]);
  });

  test.each([
    ['right, and partly lost', sends('election', 3, 2)],
    ['wrong', sends('coordinator', 3, 2)],
  ])('in consequences mode is just what was given, if %s', (_, given) => {
    const run = after(0, worstCase('bully', 3), 'consequences');
    playMove(run, { process: 1, on: 'start', sends: given });
    expect(recentlySent(run, 1)).toEqual(given);
  });
});

describe('help comes in three stages, with the answer last', () => {
  const run = after(1, worstCase('bully', 3));
  const answer = {
    sends: [
      { to: 1, kind: 'ok' },
      { to: 3, kind: 'election' },
    ],
  };

  test('hints', () => {
    expect([1, 2, 3].map((stage) => hintFor(run.world, defaultInput(run.world), stage))).toEqual([
      { stage: 1, rule: 'election' },
      { stage: 2, rule: 'election' },
      { stage: 3, rule: 'election', answer },
    ]);
  });

  test.each([
    [[], undefined, { slip: 'missing' }],
    [[{ to: 1, kind: 'coordinator' }], undefined, { slip: 'extra', kind: 'coordinator' }],
    [[{ to: 3, kind: 'ok' }], 2, { slip: 'misaddressed', kind: 'ok' }],
    [answer.sends, 2, { slip: 'named-early' }],
  ])('a first refusal names only a message that the player sent (%#)', (sends, leader, told) => {
    const move = { process: 2, on: { from: 1 }, sends, leader };
    expect(refusalFor(judgeMove(run, move), 1)).toEqual({ tries: 1, ...told });
  });

  test('refusals', () => {
    const move = { process: 2, on: { from: 1 }, sends: answer.sends.slice(1), leader: 2 };
    const slip = 'incomplete';
    expect([1, 2, 3].map((tries) => refusalFor(judgeMove(run, move), tries))).toEqual([
      { tries: 1, slip },
      { tries: 2, slip, rule: 'election' },
      { tries: 3, slip, rule: 'election', answer },
    ]);
  });
});
