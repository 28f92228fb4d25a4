import { describe, expect, test } from 'vitest';
import { algorithmNamed } from '../algorithms';
import { BUGS as BULLY_BUGS } from '../algorithms/bully/program/bugs';
import { PROGRAM_TASKS, programTaskNamed } from '../algorithms/program-tasks';
import { BUGS as RING_BUGS } from '../algorithms/ring/program/bugs';
import { Scenes } from '../drawing/scenes';
import { soleTrack } from '../drawing/track';
import { InvalidFile } from '../model/problems';
import { hashToUnit } from '../model/random';
import { BUGS } from './bugs';
import { measureCosts } from './costs';
import { explain } from './explain';
import { parseFailure, replayFailure } from './failure';
import { firstFailureOf, judgeProgram, planOf, plansOf } from './judge';
import { following, programOf } from './testing/programs';
import { tellTimers, timerSpansOf } from './timers';
import { runTrial } from './trial';

const [bully, ring] = [programTaskNamed('bully'), programTaskNamed('ring')];
const only = (task, name) => ({
  ...task,
  levels: task.levels.filter((level) => level.name === name),
});
const failureOf = async (task, program) => firstFailureOf(await judgeProgram(task, program));

/** P1 starts among 1, 2 and 12, of which 12 is down. */
async function trialOf(create, task = bully, events = [{ at: 0, start: 1 }]) {
  const program = programOf(create);
  const trial = await runTrial(task, program, planOf(task, [1, 2, 12], { down: [12], events }, 0));
  return {
    ...trial,
    read: program.read,
    why: trial.flaw && explain(task.algorithm, trial.flaw).en,
  };
}
const onStart =
  (...lines) =>
  () =>
  ([word]) =>
    word === 'start' ? lines : [];

test.each([
  ['bully', 'bully', []],
  ['bully', 'bully-coulouris', []],
  ['bully', 'bully-tanenbaum', []],
  ['bully', 'bully-restart', ['thrift']],
  ['ring', 'ring-chang-roberts', []],
  ['ring', 'ring', ['thrift']],
])('in the task %s, %s fails %j', async (task, variant, failed) => {
  const program = following(algorithmNamed(variant));
  const results = await judgeProgram(programTaskNamed(task), program, { everyLevel: true });
  expect(results.filter(({ failure }) => failure).map(({ name }) => name)).toEqual(failed);
});

describe('the levels', () => {
  /** Each form that a level takes with four processes, with ids as ranks. */
  function formsOf(task, name) {
    const level = { ...task.levels.find((one) => one.name === name), sizes: [4, 4] };
    const plans = [1, 2, 3, 4, 5].flatMap((seed) => [...plansOf(task, level, seed)]);
    const forms = plans.map(({ scenario: { processes, down = [], events }, mostMessages = '' }) => {
      const rank = (id) => processes.filter((other) => other <= id).length;
      const told = events.map(
        ({ at, ...fault }) => `${Object.keys(fault)} ${rank(Object.values(fault)[0])}@${at}`,
      );
      return `${down.map(rank).join('')}: ${told.join(', ')} ${mostMessages}`.trim();
    });
    return [...new Set(forms)].sort();
  }

  test('have their names and sizes', () => {
    const sizes = PROGRAM_TASKS.map(({ levels }) =>
      levels.map(({ name, sizes }) => `${name} ${sizes.join('-')}`).join(),
    );
    expect(sizes).toEqual([
      'alone 2-4,one-crash 3-6,gaps 4-6,several-notice 3-6,winner-dies 4-6,again 3-6,returns 3-6,thrift 8-8',
      'one-starter 2-6,several-start 2-6,gaps 3-6,again 3-6,thrift 8-8',
    ]);
    expect(
      [...plansOf(bully, bully.levels[0])].map(({ scenario }) => scenario.processes.length),
    ).toEqual([2, 3, 4].flatMap((size) => Array(20).fill(size)));
  });

  test.each([
    ['alone', ['234: start 1@0']],
    ['one-crash', [1, 2, 3].map((id) => `4: start ${id}@0`)],
    ['gaps', ['24: start 1@0', '34: start 1@0']],
    ['winner-dies', [1, 2, 3].map((at) => `34: start 1@0, crash 2@${at}`)],
    [
      'again',
      [1, 2, 3].flatMap((a) => [1, 2].map((b) => `4: start ${a}@0, crash 3@1000, start ${b}@1000`)),
    ],
    [
      'returns',
      [
        '14: start 2@0, recover 1@1000',
        ...[1, 2, 3].map((id) => `${id}: recover ${id}@0`),
        '4: start 2@0, recover 4@1000',
      ],
    ],
    ['thrift', ['4: start 1@0 72', '4: start 3@0 16']],
  ])('%s draws its forms and no other', (name, forms) => {
    expect(formsOf(bully, name)).toEqual(forms);
  });

  test('several notice: two or more survivors, one at tick 0 and none after tick 1', () => {
    for (const form of formsOf(bully, 'several-notice'))
      expect(form).toMatch(/^4: start [123]@0(, start [123]@[01]){1,2}$/);
  });
});

describe('the lines', () => {
  test('a process reads its ids, its inputs, and a new init when it recovers', async () => {
    const events = [
      { at: 0, start: 1 },
      { at: 5, recover: 12 },
    ];
    const { read } = await trialOf(onStart('send 1 ok', ' timer  t 3 '), bully, events);
    expect(read).toEqual([
      'init 1 1 2 12',
      'init 2 1 2 12',
      'start',
      'message 1 ok',
      'timeout t',
      'init 12 1 2 12',
      'recover',
    ]);
    const onRing = await trialOf(onStart('send next elected 12'), ring);
    expect(onRing.read).toEqual(['init 1', 'init 2', 'start', 'message previous elected 12']);
  });

  test('timers ring in the order set, and setting one replaces it', async () => {
    const lines = [
      'timer b 2',
      'timer 2 2',
      'timer 1 2',
      'timer gone 2',
      'timer b 2',
      'cancel gone',
      'cancel never',
      'timer __proto__ 1',
    ];
    const { read } = await trialOf(onStart(...lines));
    expect(read.slice(3)).toEqual(['__proto__', '2', '1', 'b'].map((name) => `timeout ${name}`));
  });

  test('a timer that is cancelled before its timeout is read never reaches the program', async () => {
    const { read } = await trialOf(
      () =>
        ([word]) =>
          word === 'start' ? ['timer a 1', 'timer b 1'] : ['cancel b'],
    );
    expect(read.slice(3)).toEqual(['timeout a']);
  });

  test.each(
    [
      [bully, 'hello there', /“hello there” to standard output/],
      [bully, 'send 3 ok', /no process “3”: the ids are 1, 2, 12/],
      [bully, 'send 2 OK', /small letters, are: election, ok, coordinator/],
      [bully, 'send 2 ok 1', /the form is “send 2 ok”/],
      [bully, 'send 2', /the form is “send TO KIND”/],
      [bully, 'leader', /the form is “leader ID”/],
      [bully, 'leader 7', /no process “7”/],
      [bully, 'timer t', /the form is “timer NAME TICKS”/],
      ...['0', '101', '2.5', '-1'].map((ticks) => [bully, `timer t ${ticks}`, /from 1 to 100/]),
      [ring, 'send next election', /the form is “send next election ID”/],
      [ring, 'send next election 3', /no process “3”/],
      [ring, 'send previous election 1', /only to “next”/],
    ].map(([task, line, why]) => [line, task, why]),
  )('"%s" breaks the protocol', async (line, task, why) => {
    expect((await trialOf(onStart(line), task)).why).toMatch(why);
  });
});

describe('a run fails', () => {
  test('in Bully, for a leader under a live higher one, even if that is put right', async () => {
    expect((await trialOf(onStart('leader 1'))).why).toMatch(/P1 made itself leader.*P2 is higher/);
  });

  test('not on a ring, where a process may name itself for the time being', async () => {
    const hopeful = following(ring.algorithm, (lines, [word], id) =>
      word === 'start' ? [`leader ${id}`, ...lines] : lines,
    );
    expect(await failureOf(only(ring, 'one-starter'), hopeful)).toBeUndefined();
  });

  test('for an Election that gets neither OK nor Coordinator at once', async () => {
    const answering =
      (...answer) =>
      (id) =>
      ([word, , kind]) => {
        if (word === 'start') return ['send 2 election'];
        return kind === 'election' ? ['leader 2', ...answer] : id === 1 ? ['leader 2'] : [];
      };
    expect((await trialOf(answering())).why).toMatch(/With no OK, P1 will take it for dead/);
    expect((await trialOf(answering('send 1 coordinator'))).why).toBeUndefined();
  });

  test('on a ring, if all name the winner but one never got Elected', async () => {
    const { why } = await trialOf(
      (id) =>
        ([word, , , carried]) => {
          if (word === 'start') return ['send next election 1'];
          return id === 2 && carried === '2' ? [] : ['leader 2', 'send next election 2'];
        },
      ring,
    );
    expect(why).toMatch(/Nobody ever gets Elected 2/);
  });

  test('after 5,000 inputs, and shows one lap', async () => {
    const circling = following(ring.algorithm, (lines, [, , kind, id]) =>
      kind === 'elected' ? [`leader ${id}`, `send next elected ${id}`] : lines,
    );
    const { why, steps } = await failureOf(ring, circling);
    expect(circling.read.filter((line) => !line.startsWith('init'))).toHaveLength(5000);
    const [, from, to] = /steps (\d+) to (\d+) are one lap/.exec(why.en).map(Number);
    expect([to - from, steps.length]).toEqual([2, to]);
  });

  test('for messages that multiply, and shows only their beginning', async () => {
    const flood = programOf((id, ids) => () => Array(300).fill(`send ${ids[0]} ok`));
    const { why, steps } = await failureOf(bully, flood);
    expect(why.en).toMatch(/messages multiply/);
    expect(steps.length).toBeLessThanOrEqual(60);
  });
});

test('the counts of a textbook program lie on the textbook’s curves', async () => {
  for (const task of PROGRAM_TASKS) {
    for (const { points } of await measureCosts(task, following(task.algorithm))) {
      expect(points.map(({ messages }) => messages)).toEqual(
        points.map(({ textbook }) => textbook),
      );
    }
  }
});

describe('a failure', () => {
  const forgetful = () =>
    following(bully.algorithm, (lines, [, , kind]) =>
      kind === 'ok' ? ['cancel election'] : lines,
    );

  test('opens where it shows, and tells the timers', async () => {
    const failure = await failureOf(only(bully, 'winner-dies'), forgetful());
    expect(failure.why.en).toMatch(/^P\d+ said OK and crashed\. P\d+ has no timer running/);
    const { run } = replayFailure(failure);
    const told = (position) => tellTimers(run, timerSpansOf(run), position, 'en').join(' ');
    expect(told(1)).toBe('It set “election” to ring at tick 2.');
    expect(told(failure.at)).toMatch(/^It cancelled “election”\. P\d+ has no timer running\.$/);
  });

  test('is refused as a file if a step of it can’t be played', async () => {
    const failure = await failureOf(only(bully, 'winner-dies'), forgetful());
    for (const change of [{ process: 99 }, { on: 'timeout' }, { lines: ['send 99 ok'] }]) {
      expect(() =>
        parseFailure({ ...failure, steps: [{ ...failure.steps[0], ...change }] }),
      ).toThrow(InvalidFile);
    }
  });

  test('of any spoilt program is told in whole sentences, survives as a file, and replays', async () => {
    const bugs = new Set();
    for (let seed = 0; seed < 120; seed += 1) {
      const task = PROGRAM_TASKS[seed % 2];
      const level = task.levels[(seed >> 1) % task.levels.length];
      let written = 0;
      const spoilt = following(task.algorithm, (lines, _words, id) =>
        lines.flatMap((line) => {
          const draw = hashToUnit(seed, written++);
          return draw < 0.1 ? [] : draw < 0.11 ? `leader ${id}` : line;
        }),
      );
      const failure = await failureOf(only(task, level.name), spoilt);
      bugs.add(failure.bug.en);
      expect(Object.values(failure.why).join()).not.toMatch(
        /[{}]|undefined|NaN| {2}| [.,]|being created/,
      );
      expect(failure.at).toBeLessThanOrEqual(failure.steps.length);
      const { run } = replayFailure(parseFailure(JSON.parse(JSON.stringify(failure))));
      const { nodes } = new Scenes(soleTrack(run)).at(failure.steps.length);
      expect(nodes.map(({ leader }) => leader)).toEqual(
        run.world.processes.map(({ leader }) => leader),
      );
    }
    expect(bugs.size).toBeGreaterThan(10);
  });
});

test('every translation of an explanation has the same blanks', () => {
  const blanks = (text) => [...new Set(text.toLowerCase().match(/\{\w+\}/g))].sort();
  for (const { why } of [BUGS, BULLY_BUGS, RING_BUGS].flatMap(Object.values)) {
    expect([blanks(why.es), blanks(why.pt)], why.en).toEqual([blanks(why.en), blanks(why.en)]);
  }
});
