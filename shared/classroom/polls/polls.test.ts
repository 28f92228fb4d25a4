import { describe, expect, test } from 'vitest';
import { runFileOf } from '..';
import { algorithmNamed } from '../../algorithms';
import { simulate } from '../../sim/simulate';
import { LESSONS } from '../../teaching/lessons';
import { FIVE_AND_A_DEAD_SIXTH, refusal, startedTable, TestRoom } from '../testing/test-room';

const CHOICE = { question: 'How many may fail?', choices: ['One', 'Two', 'Three'], answer: 'Two' };
const NOTHING = { sends: [] };

const say = (hall, device, reply, index = 0, poll = hall.view(device).poll.id) =>
  hall.student(device, { type: 'reply', poll, index, reply });
const bars = (hall) => hall.projector().poll.bars;

function expectNoKey(hall) {
  const polls = [hall.projector(), ...hall.devices().map(hall.view)].map(({ poll }) => poll);
  expect(polls).not.toContain(undefined);
  expect(JSON.stringify(polls)).not.toMatch(/"(key|right|rule|runs)"/);
}

function expectRestartKeeps(hall) {
  const views = () => JSON.parse(JSON.stringify([hall.view('s1'), hall.projector()]));
  const before = views();
  hall.restart();
  expect(views()).toEqual(before);
}

function predicting(round) {
  const hall = new TestRoom({ course: { title: 'Week 7', rounds: [round] } });
  hall.join(10);
  hall.teacher({ type: 'ask-predictions', open: true });
  return hall;
}

describe('a prediction', () => {
  test('is kept through the round, and revealed a question at a time with its run', () => {
    const round = { lesson: 'coordinator-crashed', questions: ['winner', 'messages'] };
    const hall = new TestRoom({ course: { title: 'Week 7', rounds: [round] } });
    hall.join(3);
    hall.next();
    const { id, questions } = hall.view('s1').poll;
    const { scenario } = questions[1];
    const { total, leader } = simulate(algorithmNamed('bully'), scenario);
    say(hall, 's1', total + 1, 1);
    say(hall, 's1', total, 1);
    say(hall, 's2', total + 2, 1);
    say(hall, 's3', total + 2, 1);
    expect(refusal(hall, () => say(hall, 's1', 'many', 1))).toBe('invalid-command');
    hall.teacher({ type: 'plan', plan: { ...round, mode: 'consequences' } });
    expect(hall.projector().poll).toMatchObject({ answered: [0, 3], bars: [] });
    expectNoKey(hall);

    hall.next();
    expect(hall.view('s1').poll).toBeUndefined();
    expect(refusal(hall, () => say(hall, 's1', 1, 1, id))).toBe('not-now');
    hall.next();
    hall.wait(1);
    const marks = hall.results();
    hall.next();
    expect(bars(hall)).toEqual([{ reply: leader, count: 0, right: true }]);
    hall.next();
    expect(bars(hall)).toEqual([
      { reply: total + 2, count: 2, right: false },
      { reply: total, count: 1, right: true },
    ]);
    const { key, given } = hall.view('s1').poll;
    expect([key.runs[0].scenario, given[1].reply]).toEqual([scenario, total]);
    expectRestartKeeps(hall);
    hall.next();
    expect([hall.projector().show, hall.projector().poll]).toEqual(['summary', undefined]);
    hall.next({ back: true });
    expect(hall.projector().poll.index).toBe(0);
    expect(hall.results()).toEqual(marks);
  });

  test('sums up the counts that have no bar', () => {
    const hall = predicting({ lesson: 'coordinator-crashed', questions: ['messages'] });
    const guesses = [0, 0, 900, 900, 901, 901, 902, 902, 1, 903];
    hall.devices().forEach((device, at) => say(hall, device, guesses[at]));
    hall.start();
    hall.next();
    hall.next();
    expect(bars(hall).map(({ count }) => count)).toEqual([2, 2, 2, 2, 0]);
    expect(hall.projector().poll.othersTooLow).toBe(1);
  });

  test('about who notices is never the best or the worst case, which are other rounds', () => {
    for (let seed = 0; seed < 10; seed++) {
      const hall = new TestRoom({ lesson: 'coordinator-crashed', seed });
      hall.join(1);
      hall.teacher({ type: 'ask-predictions', open: true });
      const { scenario } = hall.view('s1').poll.questions[0];
      expect([8, 13, 20]).toContain(simulate(algorithmNamed('bully'), scenario).total);
    }
  });

  test('can be asked before every lesson', () => {
    for (const { id } of LESSONS.filter((lesson) => !lesson.replacedByPuzzle)) {
      expect(predicting({ lesson: id }).view('s1').poll.questions, id).not.toEqual([]);
    }
  });

  test.each([true, false])("shows no table's ring (vary: %s)", (vary) => {
    const hall = predicting({ lesson: 'ring-list', vary });
    const shown = hall.view('s1').poll.questions[0].scenario.processes;
    hall.start();
    for (const { scenario } of hall.room.runs.values()) {
      expect(scenario.processes.toSorted()).not.toEqual(shown.toSorted());
    }
  });

  test("does not tell who else is down in a teacher's scenario", () => {
    const hall = predicting({ scenario: { ...FIVE_AND_A_DEAD_SIXTH, down: [3, 6] } });
    const { processes, down } = hall.view('s1').poll.questions[0].scenario;
    const ranked = processes.toSorted((a, b) => a - b);
    expect(down.map((id) => ranked.indexOf(id) + 1).sort()).toEqual([4, 6]);
  });

  test('of an older log is in its round’s summary', () => {
    const hall = new TestRoom();
    hall.join(5);
    const prediction = { winner: 'second', messages: 20 };
    const events = [
      { type: 'predictions-asked', open: true },
      { type: 'predicted', student: 1, prediction },
    ];
    hall.log.push(JSON.stringify({ at: hall.now, events }));
    hall.restart();
    hall.start();
    hall.playOut();
    expect(hall.teacher({ type: 'summary' }).summary.guesses).toEqual([prediction]);
    hall.teacher({ type: 'ask-predictions', open: true });
    expect(hall.view('s1').poll.questions).toHaveLength(2);
  });
});

describe('asking the hall', () => {
  function asked() {
    const hall = startedTable();
    const ask = { type: 'ask-hall', run: hall.view('s1').table.run, steps: 2 };
    expect(refusal(hall, () => hall.teacher(ask))).toBe('unknown-run');
    hall.playOut();
    const { steps } = runFileOf(hall.room, ask.run, true);
    expect(refusal(hall, () => hall.teacher({ ...ask, steps: steps.length }))).toBe(
      'nothing-to-ask',
    );
    hall.teacher(ask);
    return { hall, ask, steps };
  }

  test('groups, votes again and reveals, with the future hidden and no marks', () => {
    const { hall, ask, steps } = asked();
    const [marks, right] = [hall.results(), { sends: steps[2].sends }];
    expect(hall.projector().poll.past.steps).toEqual(steps.slice(0, 2));
    say(hall, 's1', right);
    say(hall, 's2', NOTHING);
    say(hall, 's3', NOTHING);
    expect(refusal(hall, () => hall.teacher(ask))).toBe('repeated');
    expect(bars(hall)).toEqual([]);

    hall.next();
    expect(refusal(hall, () => say(hall, 's2', right))).toBe('not-now');
    say(hall, hall.join(1)[0], NOTHING);
    expect(bars(hall).map(({ count }) => count)).toEqual([3, 1]);
    expectNoKey(hall);

    const first = hall.view('s1').poll.id;
    hall.next({ back: true });
    expect(refusal(hall, () => say(hall, 's4', NOTHING, 0, first))).toBe('not-now');
    say(hall, 's1', right);
    say(hall, 's2', { sends: right.sends.toReversed() });
    hall.next();
    expectNoKey(hall);
    hall.next();
    expect(bars(hall)).toMatchObject([
      { count: 2, before: 1, right: true },
      { count: 0, before: 3, right: false },
    ]);
    expect(refusal(hall, () => say(hall, 's5', right))).toBe('not-now');
    expectRestartKeeps(hall);

    hall.next();
    expect([hall.view('s1').poll, hall.console().lecture.step]).toEqual([undefined, 'play']);
    expect(hall.results().slice(0, 5)).toEqual(marks);
  });

  test('never covers a seat that is played for marks, and ends with the next round', () => {
    const { hall } = asked();
    hall.teacher({ type: 'fault', fault: { crashLeader: { notices: 1 } } });
    expect(hall.view('s1').poll).toBeUndefined();
    hall.start();
    expect(hall.projector().poll).toBeUndefined();
  });
});

test("a course's own question keeps its answer until the reveal", () => {
  const hall = new TestRoom({ course: { title: 'Week 7', rounds: [CHOICE] } });
  hall.join(3);
  hall.next();
  say(hall, 's1', 1);
  say(hall, 's2', 2);
  say(hall, 's3', 2);
  hall.teacher({ type: 'remove', student: 3 });
  hall.next();
  expectNoKey(hall);
  expect(JSON.stringify([hall.view('s1'), hall.projector()])).not.toContain('"answer"');
  hall.next();
  expect(bars(hall).map(({ count, right }) => [count, right])).toEqual([
    [0, false],
    [1, true],
    [1, false],
  ]);
  expect(refusal(hall, hall.next)).toBe('no-change');
});
