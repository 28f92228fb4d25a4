import { describe, expect, test } from 'vitest';
import { refusal, TestRoom } from '../testing/test-room';

const BULLY = { lesson: 'coordinator-crashed', questions: ['winner', 'messages'] };
const CHOICE = { question: 'Which?', choices: ['This', 'That'], answer: 'That' };
const shown = (room) => room.projector().screen;

function lectureOf(rounds, students = 10) {
  const room = new TestRoom({ course: { title: 'Elections', rounds } });
  room.join(students);
  return room;
}

function lectureAt(at, rounds = [BULLY], students = 10) {
  const room = lectureOf(rounds, students);
  room.nextUntil(at);
  return room;
}

describe('Next', () => {
  test.each([
    [BULLY, 'predict play replay answers summary discuss model-answer'],
    [{ lesson: 'raft-first-election' }, 'play replay discuss model-answer'],
    [
      { lesson: 'split-brain', questions: ['winner'] },
      'play talk reveal replay answers summary discuss model-answer',
    ],
    [{ puzzle: 'two-crowns' }, 'puzzle solution'],
    [CHOICE, 'ask'],
    [{ slide: 'Why a leader?', text: 'One decides.' }, 'slide'],
    [{ story: 'ring' }, 'story recap'],
  ])('leads %j through %s to the finale, as it said it would', (round, phases) => {
    const room = lectureOf([round]);
    const seen = [];
    for (let next; (next = room.projector().place.next);) {
      room.next();
      if (next.to !== 'round') expect(shown(room).at).toBe(next.to);
      if (seen.at(-1) !== shown(room).at) seen.push(shown(room).at);
    }
    expect(seen.join(' ')).toBe(`${phases} finale`);
    expect(room.screen('s1').at).toBe('finale');
    expect(refusal(room, room.next)).toBe('no-change');
  });

  test('is one step for a double click', () => {
    const room = lectureOf([BULLY]);
    const press = () => room.teacher({ type: 'next', after: 0 });
    expect([refusal(room, press), refusal(room, press)]).toEqual(['accepted', 'repeated']);
  });

  test('steps through a replay from its first move, or skips the rest', () => {
    const room = lectureAt('replay');
    expect(shown(room).position).toBe(1);
    room.next();
    expect(shown(room)).toMatchObject({ at: 'replay', position: 2 });
    room.next({ skip: true });
    expect(shown(room).at).toBe('answers');
  });

  test('has bots finish the tables, at no cost', () => {
    const room = lectureAt('play');
    expect(room.projector().place.next.interrupts).toBe(true);
    room.next();
    expect(room.tables().map(({ outcome }) => outcome)).toEqual(['elected', 'elected']);
    expect(room.results().filter(({ worked }) => worked)).toEqual([]);
  });
});

describe('Back', () => {
  test('undoes each Next, between answers too, as far as the run that began', () => {
    const room = lectureAt('play', [BULLY, CHOICE]);
    room.playOut();
    const screens = [];
    while (room.projector().place.next) {
      screens.push([shown(room), room.screen('s1')]);
      room.next();
    }
    while (screens.length > 0) {
      room.back();
      expect([shown(room), room.screen('s1')]).toEqual(screens.pop());
    }
    expect(refusal(room, room.back)).toBe('no-change');
  });

  test('leaves Predict, and Next finds the replies again', () => {
    const room = lectureAt('predict');
    room.reply('s1', 1, 17);
    room.back();
    expect([shown(room).at, room.screen('s1').at]).toEqual(['lobby', 'lobby']);
    room.next();
    expect(room.view('s1').tasks[1].reply).toBe(17);
    expect(room.console().rounds).toHaveLength(1);
  });
});

describe('the projector shows what the teacher was told it does', () => {
  test('at Discuss: a projected run, and then the question again', () => {
    const room = lectureAt('discuss');
    const { id: run } = room.runAt(2);
    room.teacher({ type: 'project', run });
    expect(shown(room)).toMatchObject({ at: 'replay', run });
    room.teacher({ type: 'resume' });
    expect(shown(room).at).toBe('discuss');
  });

  test('after a crash, a cut or a heal at Discuss: the table, and no replay', () => {
    const room = lectureAt('discuss');
    for (const fault of [{ crashLeader: {} }, { partition: [[1, 2]] }, { heal: true }]) {
      room.fault(fault, { table: 1 });
      expect(shown(room)).toMatchObject({ at: 'play', focus: { run: room.runAt().id } });
      room.nextUntil('discuss');
    }
  });

  test.each(['play', 'replay', 'answers', 'discuss'])(
    'at %s: a table, which a second press leaves as it is',
    (at) => {
      const room = lectureAt(at);
      const project = () => room.teacher({ type: 'show-table', table: 2 });
      project();
      if (shown(room).position) room.next();
      const before = shown(room);
      expect((before.focus ?? before).table).toBe(2);
      expect([project(), shown(room)]).toEqual([{ unchanged: true }, before]);
    },
  );

  test('during an aside: the table, in place of the aside', () => {
    const room = lectureAt('play');
    room.teacher({ type: 'show', aside: 'join' });
    room.teacher({ type: 'show-table', table: 2 });
    expect(room.teacher({ type: 'resume' })).toEqual({ unchanged: true });
    expect(room.teacher({ type: 'show-secrets', shown: false })).toEqual({ unchanged: true });
    expect(shown(room)).toMatchObject({ at: 'play', focus: { table: 2 } });
  });

  test('a table that still plays, which is also the one that the console aims at', () => {
    const room = lectureAt('play', [{ lesson: 'raft-first-election' }]);
    room.teacher({ type: 'finish', table: 1 });
    expect([shown(room).focus.table, room.console().delivery.focus.table]).toEqual([2, 2]);
    expect(room.teacher({ type: 'show-table', table: 2 })).toEqual({ unchanged: true });
    room.teacher({ type: 'show-table', table: 1 });
    expect([shown(room).focus.table, room.console().delivery.focus.table]).toEqual([1, 1]);
  });

  test('a run of an earlier round, but none that is still played', () => {
    const room = lectureAt('replay');
    const { id: run } = room.runAt();
    room.start();
    const project = (id) => room.teacher({ type: 'project', run: id });
    expect(refusal(room, () => project(room.runAt().id))).toBe('unknown-run');
    project(run);
    expect(shown(room)).toMatchObject({ at: 'replay', run, isReady: true });
  });

  test('one point for each table, though faults made further runs', () => {
    const room = lectureAt('replay');
    room.fault({ crashLeader: {} }, { table: 1 });
    room.nextUntil('summary');
    expect(shown(room).summary).toMatchObject({ tables: 2, counts: [{ table: 1 }, { table: 2 }] });
  });
});

describe('a question to the hall', () => {
  test('is grouped, voted on again and revealed, and only then has a key', () => {
    const room = lectureAt('ask', [CHOICE]);
    const everything = () => JSON.stringify([room.projector(), room.view('s1')]);
    room.reply('s1', 0, 0);
    expect(shown(room)).toMatchObject({ asked: 10, replied: 1, bars: [] });
    room.next();
    expect(refusal(room, () => room.reply('s1', 0, 1))).toBe('not-now');
    room.press('revote');
    room.reply('s1', 0, 1);
    room.next();
    expect(everything()).not.toMatch(/"key"|"answer"|"right":true/);
    room.next();
    expect(shown(room)).toMatchObject({ replied: 1, repliedBefore: 1, key: { right: [1] } });
    expect(room.view('s1').tasks[0].right).toBe(true);
    expect(room.results()[0].worked).toBe(false);
  });

  test('counts only those who were asked, and covers no seat that is played', () => {
    const room = lectureAt('play');
    room.teacher({ type: 'finish', table: 1 });
    room.teacher({ type: 'ask-hall', run: room.runAt(1).id, steps: 1 });
    expect(shown(room)).toMatchObject({ at: 'ask', asked: 5 });
    expect(shown(room).past.steps).toHaveLength(1);
    expect([room.screen('s1').at, room.screen('s6').at]).toEqual(['ask', 'play']);
  });
});

describe('a table', () => {
  test('predicts its own run, sees each other’s replies, and earns a point but no mark', () => {
    const room = lectureAt('predict');
    for (const [device, table] of [
      ['s1', 1],
      ['s6', 2],
    ]) {
      expect(room.view(device).tasks[0].question.scenario).toEqual(room.runAt(table).scenario);
    }
    room.reply('s2', 0, null);
    expect(room.view('s1').tasks[0].others).toBeUndefined();
    for (const device of ['s1', 's3']) room.reply(device);
    expect(room.view('s1').tasks[0].others).toHaveLength(2);
    room.next();
    room.next();
    expect(room.screen('s1').points).toEqual({ table: 1, points: 1, outOf: 2 });
    expect(room.results()[0].worked).toBe(false);
    room.nextUntil('finale');
    expect(shown(room).standings.map(({ points }) => points)).toEqual([1, 0]);
  });

  test.each(['ring-several-starters', 'winner-dies', 'split-brain'])(
    'is asked about %s only after its run, since the set-up has a secret',
    (lesson) => {
      const room = lectureOf([{ lesson, questions: ['messages'] }], 5);
      room.next();
      expect(room.screen('s1').at).toBe('play');
      room.playOut();
      expect(room.view('s1').tasks[0].question.kind).toBe('recall');
      expect(JSON.stringify([room.projector(), room.view('s1')])).not.toMatch(/"ending"|"total"/);
    },
  );

  test('keeps its result until all are ready for the second run, in which nobody is silent', () => {
    const room = lectureAt('play', [{ lesson: 'coordinator-crashed', runs: 2 }], 30);
    room.playOut();
    room.wait(600_000);
    expect(room.screen('s1').at).toBe('result');
    const [first, others] = [room.devices().slice(0, 5), room.devices().slice(5)];
    for (const device of first) room.student(device, { type: 'ready', run: room.runAt().id });
    expect([room.screen('s1').at, room.screen(others[0]).at]).toEqual(['play', 'result']);
    room.playOut();
    room.next();
    room.playOut();
    const senders = [...room.room.runs.values()].flatMap(({ steps }) =>
      steps.flatMap(({ step, player }) => (step.sends?.length ? player : [])),
    );
    expect(new Set(senders).size).toBe(30);
  });
});

test('in a story the hall’s commonest answer is played, right or wrong', () => {
  const room = lectureAt('story', [{ story: 'bully' }], 3);
  while (shown(room).replied === undefined) room.next();
  const places = [0, 1].map((choice) => {
    for (const device of ['s1', 's2']) room.reply(device, 0, choice);
    room.reply('s3', 0, 1 - choice);
    expect(shown(room).votes).toBeUndefined();
    room.next();
    const voted = shown(room).place;
    room.back();
    room.next({ choice });
    expect(shown(room).place).toEqual(voted);
    room.back();
    return voted;
  });
  expect(places[0]).not.toEqual(places[1]);
});

test('a puzzle keeps each student’s best solution, and ends with one even if nobody solved it', () => {
  const room = lectureAt('puzzle', [{ puzzle: 'two-crowns' }]);
  expect(refusal(room, () => room.reply('s1', 0, []))).toBe('invalid-command');
  room.next();
  const { isSolved, file } = shown(room);
  expect(isSolved).toBe(false);
  const solution = file.steps.map((step) =>
    'on' in step ? { process: step.process, on: step.on } : step,
  );
  expect(refusal(room, () => room.reply('s1', 0, solution))).toBe('not-now');
  room.back();
  room.reply('s1', 0, solution);
  expect(room.reply('s1', 0, solution)).toEqual({ unchanged: true });
  room.restart();
  expect(shown(room).solvers).toEqual([{ cost: room.view('s1').tasks[0].cost }]);
  room.teacher({ type: 'remove', student: 1 });
  expect(shown(room).solvers).toEqual([]);
});

test('the model answer reaches only the console until it is revealed', () => {
  const room = lectureAt('discuss');
  const answers = () => [shown(room), room.screen('s1')].map(({ modelAnswer }) => modelAnswer?.en);
  expect(answers()).toEqual([undefined, undefined]);
  expect(room.console().delivery.screen.modelAnswer.en).toEqual(expect.any(String));
  room.next();
  expect(answers()).toEqual([expect.any(String), expect.any(String)]);
});

test('the course can be replaced in mid-lecture, and a bad one changes nothing', () => {
  const room = lectureAt('play');
  const replace = (rounds) => room.teacher({ type: 'course', course: { title: 'New', rounds } });
  expect(refusal(room, () => replace([{ lesson: 'none' }]))).toBe('invalid-course');
  replace([{ slide: 'Passed' }, CHOICE]);
  expect(room.screen('s1').at).toBe('play');
  room.nextUntil('ask');
  expect(room.console().rounds.map(({ kind }) => kind)).toEqual(['election', 'choice']);
});

test('set-ups follow the seed, and differ by table in a course but not in a lesson alone', () => {
  const setUps = (request) => {
    const room = new TestRoom(request);
    room.join(15);
    room.start();
    return [1, 2, 3].map((table) => JSON.stringify(room.runAt(table).scenario));
  };
  const course = { title: 'One', rounds: [{ lesson: 'coordinator-crashed' }] };
  expect(new Set(setUps(course.rounds[0])).size).toBe(1);
  expect(new Set(setUps({ course })).size).toBe(3);
  expect(setUps({ course, seed: 1 })).toEqual(setUps({ course }));
  expect(setUps({ course, seed: 2 })).not.toEqual(setUps({ course }));
});
