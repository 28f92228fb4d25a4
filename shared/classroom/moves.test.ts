import { describe, expect, test } from 'vitest';
import { moveRows, runFileOf, studentRows } from '.';
import { TestRoom, refusal, startedTable } from './testing/test-room';

const NOTHING = { sends: [] };

describe('guided mode', () => {
  test('refusals give the sort of slip, then the rule, then the answer, and outlive a restart', () => {
    const room = startedTable();
    const { answer } = room.rightMove('s1');
    const sorts = ['missing'];
    expect(room.move('s1', NOTHING).refusal).toEqual({ tries: 1, sorts });
    expect(room.move('s1', NOTHING).refusal).toEqual({ tries: 2, sorts, rule: 'start' });
    room.restart();
    expect(room.view('s1').seat.help[0].refusal.tries).toBe(2);
    expect(room.move('s1', NOTHING).refusal).toEqual({ tries: 3, sorts, rule: 'start', answer });
    expect(room.console().tables[0]).toMatchObject({ moves: 0, mistakes: 1 });
    expect(room.move('s1')).toEqual({ verdict: 'right' });
  });

  test('only the third hint holds the answer', () => {
    const room = startedTable();
    const { run, input, answer } = room.rightMove('s1');
    const hints = [1, 2, 3, 3].map((stage) => {
      room.student('s1', { type: 'hint', run, input, stage });
      return room.view('s1').seat.help[0].hint;
    });
    const last = { stage: 3, rule: 'start', answer };
    expect(hints).toEqual([{ stage: 1, rule: 'start' }, { stage: 2, rule: 'start' }, last, last]);
  });

  test('a retry gets its first reply after a restart, and a double tap costs nothing', () => {
    const room = startedTable();
    const move = room.rightMove('s1');
    room.student('s1', move, 'once');
    room.restart();
    expect(room.student('s1', move, 'once')).toEqual({ verdict: 'right' });
    expect(refusal(room, () => room.student('s1', move, 'twice'))).toBe('not-offered');
    expect(room.console().tables[0]).toMatchObject({ moves: 1, mistakes: 0 });
  });

  test('nobody moves for another seat, or in another role', () => {
    const room = startedTable();
    const move = room.rightMove('s1');
    const toSelf = { sends: [{ to: 1, kind: 'ok' }] };
    expect(refusal(room, () => room.student('s2', move))).toBe('not-offered');
    expect(refusal(room, () => room.student('stranger', move))).toBe('forbidden');
    expect(refusal(room, () => room.teacher(move))).toBe('forbidden');
    expect(refusal(room, () => room.student('s1', { type: 'finish' }))).toBe('forbidden');
    expect(refusal(room, () => room.send({ role: 'projector' }, { type: 'results' }))).toBe(
      'forbidden',
    );
    expect(refusal(room, () => room.student('s1', { type: 'bot-move' }))).toBe('invalid-command');
    expect(refusal(room, () => room.move('s1', toSelf))).toBe('impossible-answer');
  });

  test('a move is told only to those whose inputs it changes', () => {
    const room = startedTable();
    room.move('s1');
    room.move('s4');
    expect(room.touched).toMatchObject({ everyone: false, students: new Set(['s1', 's4', 's5']) });
  });

  test('a choice for the projector is news for the room, which screens get at once', () => {
    const room = startedTable();
    room.teacher({ type: 'projector', projector: { table: 1 } });
    expect(room.touched.everyone).toBe(true);
  });
});

describe('secrets', () => {
  test('consequences mode withholds verdicts, phase and record until the run is over', () => {
    const room = startedTable({ mode: 'consequences' });
    const verdicts = () => room.student('s1', { type: 'history' }).history.map((h) => h.verdict);
    expect(room.move('s1', NOTHING)).toEqual({});
    expect(room.view('s1')).toMatchObject({ record: undefined, seat: { memory: undefined } });
    expect(verdicts()).toEqual([undefined]);
    expect(runFileOf(room.room, room.view('s1').table.run, false)).toBeUndefined();
    expect(refusal(room, () => room.student('s1', { type: 'summary' }))).toBe('not-now');

    room.playOut();
    expect(room.view('s1').table.ending).toMatchObject({ outcome: 'split', named: [1, 6] });
    expect(verdicts()).toEqual(['wrong', 'right']);
  });

  test('on a ring a student is told no id that the process has not seen', () => {
    const processes = [701, 702, 703, 704, 705];
    const events = [{ at: 0, start: 703 }];
    const room = startedTable({ scenario: { algorithm: 'ring', processes, down: [], events } });
    for (const device of ['s3', 's4', 's5', 's1']) room.move(device);
    expect(new Set(JSON.stringify(room.view('s2')).match(/70\d/g))).toEqual(
      new Set(['702', '705']),
    );
  });

  test('the projector hides names, who is down and slips, until told otherwise', () => {
    const room = startedTable();
    room.move('s1', NOTHING);
    const shown = () => JSON.stringify(room.projector());
    expect(shown()).not.toMatch(/"s1"|"down"|"bot":true|missing/);
    room.teacher({ type: 'projector', projector: { names: true, reveal: true } });
    for (const secret of ['"s1"', '"down":true', 'missing']) expect(shown()).toContain(secret);
    room.start();
    expect(shown()).not.toContain('"down"');
  });
});

describe('results', () => {
  test('mark each input by its first answer, and the export agrees', () => {
    const room = startedTable();
    room.move('s1');
    room.move('s2', NOTHING);
    room.move('s2');
    const { run, input } = room.rightMove('s3');
    room.student('s3', { type: 'hint', run, input, stage: 1 });
    room.move('s3');
    room.teacher({ type: 'finish' });
    room.wait(0);

    const [, ...students] = studentRows(room.room, 'en');
    expect(students.map((row) => row.slice(0, 8))).toEqual([
      ['s1', '', 1, 1, 0, 0, 0, 100],
      ['s2', '', 1, 0, 0, 1, 0, 0],
      ['s3', '', 1, 0, 1, 0, 0, 0],
      ['s4', '', 0, 0, 0, 0, 0, ''],
      ['s5', '', 0, 0, 0, 0, 0, ''],
    ]);
    const [header, ...moves] = moveRows(room.room, 'es');
    expect(moves).toHaveLength(27);
    expect(header).toHaveLength(moves[0].length);
    expect(moves[1].slice(7)).toEqual([
      ...['s2', '', 2, 'student', 'from 1', 'election', '', '', 'wrong', 1, 0, 'wrong', 1],
    ]);
  });

  test('count one misconception across tables, with an example', () => {
    const room = new TestRoom({ lesson: 'coordinator-crashed' });
    room.join(10);
    room.start();
    for (const table of [1, 2]) {
      const starter = room
        .devices()
        .find((d) => room.view(d).table.number === table && room.rightMove(d));
      room.move(starter);
      const from = room.view(starter).seat.id;
      room.move(room.deviceAt(4, table), { sends: [{ to: from, kind: 'ok' }] });
    }
    const [counted, ...others] = room.console().misconceptions;
    expect(others).toEqual([]);
    expect(counted).toMatchObject({ type: 'missing', kind: 'election', count: 2, tables: 2 });
    const { steps } = runFileOf(room.room, counted.example.run, true);
    expect(steps[counted.example.step].process).toBe(4);
  });
});
