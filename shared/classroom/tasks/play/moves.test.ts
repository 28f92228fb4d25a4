import { describe, expect, test } from 'vitest';
import { ALGORITHMS } from '../../../algorithms';
import { LIMITS } from '../../../model/limits';
import { parseRunFile } from '../../../model/schema';
import { ROOM_LIMITS } from '../../../protocol';
import { refusal, startedTable, TestRoom } from '../../testing/test-room';

const NOTHING = { sends: [] };

describe('guided mode', () => {
  test('refusals give the slip, then the rule, then the answer, and outlive a restart', () => {
    const room = startedTable();
    const { answer } = room.rightMove('s1');
    const refused = () => room.move('s1', NOTHING).refusal;
    const [first, second] = [refused(), refused()];
    room.restart();
    expect(room.seat('s1').help[0].refusal).toEqual(second);
    expect([first, second, refused()].map((one) => [one.tries, one.rule, one.answer])).toEqual([
      [1, undefined, undefined],
      [2, 'start', undefined],
      [3, 'start', answer],
    ]);
    expect(room.tables()[0]).toMatchObject({ moves: 0, mistakes: 1 });
    expect(room.move('s1')).toEqual({ verdict: 'right' });
  });

  test('only the third hint holds the answer, and a repeat gives no more', () => {
    const room = startedTable();
    const { task, input, answer } = room.rightMove('s1');
    const hints = [1, 1, 2, 3].map((stage) => {
      room.student('s1', { type: 'hint', task, input, stage });
      return room.seat('s1').help[0].hint;
    });
    const first = { stage: 1, rule: 'start' };
    expect(hints).toEqual([first, first, { ...first, stage: 2 }, { ...first, stage: 3, answer }]);
  });

  test('a closed book gives no hints', () => {
    const room = new TestRoom({ lesson: 'coordinator-crashed', closedBook: true });
    const devices = room.join(5);
    room.start();
    const device = devices.find((one) => room.rightMove(one));
    const { task, input } = room.rightMove(device);
    const hint = () => room.student(device, { type: 'hint', task, input, stage: 1 });
    expect(refusal(room, hint)).toBe('forbidden');
  });

  test('a retry gets its first receipt after a restart, and a double tap costs nothing', () => {
    const room = startedTable();
    const move = room.rightMove('s1');
    room.student('s1', move, 'once');
    room.restart();
    expect(room.student('s1', move, 'once')).toEqual({ verdict: 'right' });
    expect(refusal(room, () => room.student('s1', move, 'twice'))).toBe('not-offered');
    expect(room.tables()[0]).toMatchObject({ moves: 1, mistakes: 0 });
  });

  test('nobody moves for another seat, or in another role', () => {
    const room = startedTable();
    const move = room.rightMove('s1');
    const refusals = [
      () => room.student('s2', move),
      () => room.student('stranger', move),
      () => room.teacher(move),
      () => room.student('s1', { type: 'finish' }),
      () => room.send({ role: 'projector' }, { type: 'results' }),
      () => room.student('s1', { type: 'bot-move' }),
      () => room.move('s1', { sends: [{ to: 1, kind: 'ok' }] }),
    ].map((action) => refusal(room, action));
    expect(refusals).toEqual([
      'not-offered',
      ...Array(4).fill('forbidden'),
      'invalid-command',
      'impossible-answer',
    ]);
  });

  test('a move is told only to those whose inputs it changes, as news of that task', () => {
    const room = startedTable();
    room.move('s1');
    room.move('s4');
    const { everyone, students, players } = room.touched;
    expect([everyone, students, players]).toEqual([false, new Set(), new Set([1, 4, 5])]);
  });

  test('a reply to a question after the run is told to its sender alone', () => {
    const room = startedTable();
    room.playOut();
    room.reply('s2');
    const { everyone, students, players } = room.touched;
    expect([everyone, students, players]).toEqual([false, new Set([2]), new Set()]);
  });
});

describe('secrets', () => {
  test('consequences mode withholds verdicts, memory and marks until the run is over', () => {
    const room = startedTable({ mode: 'consequences' });
    const { task } = room.rightMove('s1');
    expect(room.move('s1')).toEqual({});
    expect(room.move('s2', NOTHING)).toEqual({});
    expect(room.seat('s2').memory).toBeUndefined();
    expect(JSON.stringify(room.view('s2'))).not.toMatch(/wrong|verdict/);
    expect(room.mayOpen(task)).toBe(false);
    expect(refusal(room, () => room.student('s2', { type: 'take-home' }))).toBe('not-now');

    room.playOut();
    expect(room.screen('s2').marks.wrong).toBe(1);
    expect(room.mayOpen(task)).toBe(true);
  });

  test('on a ring a student is told no id that the process has not seen', () => {
    const processes = [701, 702, 703, 704, 705];
    const events = [{ at: 0, start: 703 }];
    const room = startedTable({ scenario: { algorithm: 'ring', processes, down: [], events } });
    for (const device of ['s3', 's4', 's5', 's1']) room.move(device);
    const told = JSON.stringify(room.view('s2')).match(/70\d/g);
    expect(new Set(told)).toEqual(new Set(['702', '705']));
    expect(room.view('s2').table.members.map(({ name }) => name)).toEqual(room.devices());
  });

  test('the projector hides names, who is down and slips, until told otherwise', () => {
    const room = startedTable();
    room.move('s1', NOTHING);
    const shown = () => JSON.stringify(room.projector());
    expect(shown()).not.toMatch(/"s1"|"down"|"bot":true|missing/);
    room.configure({ showNames: true });
    room.teacher({ type: 'show-secrets', shown: true });
    for (const secret of ['"s1"', '"down":true']) expect(shown()).toContain(secret);
    room.start();
    expect(shown()).not.toContain('"down"');
  });
});

test('a student takes home each rule that they slipped on, with their move', () => {
  const room = startedTable();
  room.move('s1');
  const { answer } = room.rightMove('s2');
  room.move('s2', NOTHING);
  room.playOut();
  const slipsOf = (device) => room.student(device, { type: 'take-home' }).takeHome.slips;
  expect(slipsOf('s1')).toEqual([]);
  expect(slipsOf('s2')).toMatchObject([
    { rule: 'election', process: 2, answer: NOTHING, expected: { sends: answer.sends } },
  ]);
});

test('the longest list that a student can send grows into a run file that opens again', () => {
  const room = startedTable({ mode: 'consequences', scenario: { algorithm: 'ring-list' } });
  const send = (length) =>
    room.move('s1', { sends: [{ to: 'next', kind: 'election', ids: Array(length).fill(1) }] });
  expect(refusal(room, () => send(1_000))).toBe('impossible-answer');
  send(LIMITS.repeatsOnList + 1);
  room.playOut();
  expect(parseRunFile(room.runFile(room.runAt().id), ALGORITHMS).steps).toHaveLength(11);
  expect(room.tables()).toMatchObject([{ outcome: 'elected', mistakes: 1 }]);
});

test('a room that is nearly used up refuses to start, and stops a table rather than freeze it', () => {
  const room = startedTable();
  room.room.traffic = ROOM_LIMITS.traffic - 3;
  expect(refusal(room, room.start)).toBe('room-used-up');
  room.move('s1');
  expect(room.screen('s2').ending.outcome).toBe('unfinished');
  room.teacher({ type: 'move-class', code: 'HXP49' });
  expect(room.view('s2').movedTo).toBe('HXP49');
});
