import { describe, expect, test } from 'vitest';
import { moveRows, runFileOf, studentRows } from '.';
import { TestRoom, refusal, startedTable } from './testing/test-room';

const NOTHING = { sends: [] };

describe('guided mode', () => {
  test('refusals give the sort of slip, then the rule, then the answer, and outlive a restart', () => {
    const hall = startedTable();
    const { answer } = hall.rightMove('s1');
    const sorts = ['missing'];
    expect(hall.move('s1', NOTHING).refusal).toEqual({ tries: 1, sorts });
    expect(hall.move('s1', NOTHING).refusal).toEqual({ tries: 2, sorts, rule: 'start' });
    hall.restart();
    expect(hall.view('s1').seat.help[0].refusal.tries).toBe(2);
    expect(hall.move('s1', NOTHING).refusal).toEqual({ tries: 3, sorts, rule: 'start', answer });
    expect(hall.console().tables[0]).toMatchObject({ moves: 0, mistakes: 1 });
    expect(hall.move('s1')).toEqual({ verdict: 'right' });
  });

  test('only the third hint holds the answer', () => {
    const hall = startedTable();
    const { run, input, answer } = hall.rightMove('s1');
    const hints = [1, 2, 3, 3].map((stage) => {
      hall.student('s1', { type: 'hint', run, input, stage });
      return hall.view('s1').seat.help[0].hint;
    });
    const last = { stage: 3, rule: 'start', answer };
    expect(hints).toEqual([{ stage: 1, rule: 'start' }, { stage: 2, rule: 'start' }, last, last]);
  });

  test('a retry gets its first reply after a restart, and a double tap costs nothing', () => {
    const hall = startedTable();
    const move = hall.rightMove('s1');
    hall.student('s1', move, 'once');
    hall.restart();
    expect(hall.student('s1', move, 'once')).toEqual({ verdict: 'right' });
    expect(refusal(hall, () => hall.student('s1', move, 'twice'))).toBe('not-offered');
    expect(hall.console().tables[0]).toMatchObject({ moves: 1, mistakes: 0 });
  });

  test('nobody moves for another seat, or in another role', () => {
    const hall = startedTable();
    const move = hall.rightMove('s1');
    const toSelf = { sends: [{ to: 1, kind: 'ok' }] };
    expect(refusal(hall, () => hall.student('s2', move))).toBe('not-offered');
    expect(refusal(hall, () => hall.student('stranger', move))).toBe('forbidden');
    expect(refusal(hall, () => hall.teacher(move))).toBe('forbidden');
    expect(refusal(hall, () => hall.student('s1', { type: 'finish' }))).toBe('forbidden');
    expect(refusal(hall, () => hall.send({ role: 'projector' }, { type: 'results' }))).toBe(
      'forbidden',
    );
    expect(refusal(hall, () => hall.student('s1', { type: 'bot-move' }))).toBe('invalid-command');
    expect(refusal(hall, () => hall.move('s1', toSelf))).toBe('impossible-answer');
  });

  test('one "nothing" covers the other waiting messages, and stops where it is wrong', () => {
    const hall = startedTable();
    for (const device of ['s1', 's2', 's3', 's4', 's5']) hall.move(device);
    const cover = (device) => {
      const [first, ...others] = hall.view(device).seat.inputs.map(({ serial }) => serial);
      const move = { ...hall.rightMove(device), input: first, answer: NOTHING, also: others };
      return hall.student(device, move);
    };
    expect(cover('s1')).toEqual({ verdict: 'right' });
    expect(hall.view('s1').seat.inputs).toEqual([]);
    expect(hall.console().tables[0].moves).toBe(9);
    expect(cover('s5').verdict).toBe('wrong');
    expect(hall.console().tables[0]).toMatchObject({ moves: 9, mistakes: 1 });
  });

  test('a move is told only to those whose inputs it changes', () => {
    const hall = startedTable();
    hall.move('s1');
    hall.move('s4');
    expect(hall.touched).toMatchObject({ everyone: false, students: new Set(['s1', 's4', 's5']) });
  });
});

describe('secrets', () => {
  test('consequences mode withholds verdicts, phase and record until the run is over', () => {
    const hall = startedTable({ mode: 'consequences' });
    const verdicts = () => hall.student('s1', { type: 'history' }).history.map((h) => h.verdict);
    expect(hall.move('s1', NOTHING)).toEqual({});
    expect(hall.view('s1')).toMatchObject({ record: undefined, seat: { memory: undefined } });
    expect(verdicts()).toEqual([undefined]);
    expect(runFileOf(hall.room, hall.view('s1').table.run, false)).toBeUndefined();
    expect(refusal(hall, () => hall.student('s1', { type: 'summary' }))).toBe('not-now');

    hall.playOut();
    expect(hall.view('s1').table.ending).toMatchObject({ outcome: 'split', named: [1, 6] });
    expect(verdicts()).toEqual(['wrong', 'right']);
  });

  test('on a ring a student is told no id that the process has not seen', () => {
    const processes = [701, 702, 703, 704, 705];
    const events = [{ at: 0, start: 703 }];
    const hall = startedTable({ scenario: { algorithm: 'ring', processes, down: [], events } });
    for (const device of ['s3', 's4', 's5', 's1']) hall.move(device);
    expect(new Set(JSON.stringify(hall.view('s2')).match(/70\d/g))).toEqual(
      new Set(['702', '705']),
    );
  });

  test('the projector hides names, who is down and slips, until told otherwise', () => {
    const hall = startedTable();
    hall.move('s1', NOTHING);
    const shown = () => JSON.stringify(hall.projector());
    expect(shown()).not.toMatch(/"s1"|"down"|"bot":true|missing/);
    hall.teacher({ type: 'projector', projector: { names: true, reveal: true } });
    for (const secret of ['"s1"', '"down":true', 'missing']) expect(shown()).toContain(secret);
    hall.start();
    expect(shown()).not.toContain('"down"');
  });
});

describe('results', () => {
  test('mark each input by its first answer, and the export agrees', () => {
    const hall = startedTable();
    hall.move('s1');
    hall.move('s2', NOTHING);
    hall.move('s2');
    const { run, input } = hall.rightMove('s3');
    hall.student('s3', { type: 'hint', run, input, stage: 1 });
    hall.move('s3');
    hall.teacher({ type: 'finish' });
    hall.wait(0);

    const [, ...students] = studentRows(hall.room, 'en');
    expect(students.map((row) => row.slice(0, 8))).toEqual([
      ['s1', '', 1, 1, 0, 0, 0, 100],
      ['s2', '', 1, 0, 0, 1, 0, 0],
      ['s3', '', 1, 0, 1, 0, 0, 0],
      ['s4', '', 0, 0, 0, 0, 0, ''],
      ['s5', '', 0, 0, 0, 0, 0, ''],
    ]);
    const [header, ...moves] = moveRows(hall.room, 'es');
    expect(moves).toHaveLength(27);
    expect(header).toHaveLength(moves[0].length);
    expect(moves[1].slice(7)).toEqual([
      ...['s2', '', 2, 'student', 'from 1', 'election', '', '', 'wrong', 1, 0, 'wrong', 1],
    ]);
  });

  test('count one misconception across tables, with an example', () => {
    const hall = new TestRoom({ lesson: 'coordinator-crashed' });
    hall.join(10);
    hall.start();
    for (const table of [1, 2]) {
      const starter = hall
        .devices()
        .find((d) => hall.view(d).table.number === table && hall.rightMove(d));
      hall.move(starter);
      const from = hall.view(starter).seat.id;
      hall.move(hall.deviceAt(4, table), { sends: [{ to: from, kind: 'ok' }] });
    }
    const [counted, ...others] = hall.console().misconceptions;
    expect(others).toEqual([]);
    expect(counted).toMatchObject({ type: 'missing', kind: 'election', count: 2, tables: 2 });
    const { steps } = runFileOf(hall.room, counted.example.run, true);
    expect(steps[counted.example.step].process).toBe(4);
  });

  test('set predictions beside the truth', () => {
    const hall = startedTable();
    const predict = (device, winner, messages) =>
      hall.student(device, { type: 'predict', winner, messages });
    expect(refusal(hall, () => predict('s1', 'none', 1))).toBe('not-now');
    hall.teacher({ type: 'ask-predictions', open: true });
    predict('s1', 'highest', 10);
    predict('s2', 'second', 30);
    hall.start();
    hall.playOut();
    expect(hall.student('s2', { type: 'summary' }).summary.predictions).toEqual({
      winners: { highest: 1, second: 1, lower: 0, none: 0 },
      messages: [10, 30],
      actualWinners: { highest: 0, second: 1, lower: 0, none: 0 },
      actualMessages: [29],
      mine: { winner: 'second', messages: 30 },
    });
  });
});
