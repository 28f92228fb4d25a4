import { describe, expect, it } from 'vitest';
import { algorithmNamed } from '../algorithms';
import { botMove } from './bots';
import { countMarks, figuresOf } from './marks';
import { letBotsFinish, makeMove, offersAt, openTable, submit, takeHint } from './table';
import { endingAt, historyAt, restoreTable, rulesToRevise, saveTable, seatAt } from './table-views';

const bully = algorithmNamed('bully');
const SCENARIO = {
  algorithm: 'bully',
  processes: [1, 2, 3, 4],
  down: [4],
  events: [{ at: 0, start: 1 }],
};
const open = (mode = 'guided') => openTable(bully, SCENARIO, mode);
const next = (table) => offersAt(table)[0];
const rightMove = (table) => botMove(table.run.world, next(table));
const answer = (table, given = rightMove(table)) =>
  submit(table, { input: next(table).serial, answer: given });

describe('a table', () => {
  it('marks an input once, by its first answer, and keeps accuracy apart from participation', () => {
    const table = open();
    expect(answer(table, { sends: [] })).toMatchObject({ verdict: 'wrong', refusal: { tries: 1 } });
    expect(answer(table)).toEqual({ verdict: 'right' });
    takeHint(table, next(table).serial);
    answer(table);
    answer(table);
    makeMove(table, rightMove(table), { bot: true, ignored: true });
    letBotsFinish(table);

    const marks = countMarks(table.steps);
    expect(marks).toEqual({ right: 1, hinted: 1, wrong: 1, missed: 1 });
    expect(figuresOf(marks)).toEqual({ score: 25, accuracy: 33, participation: 75 });
    expect(endingAt(table)).toMatchObject({ outcome: 'elected', leader: 3, named: [3] });
  });

  it('gives no more for asking twice for one stage of a hint', () => {
    const table = open();
    for (let tap = 0; tap < 3; tap += 1) takeHint(table, next(table).serial, 1);
    expect(seatAt(table, 1).help).toEqual([{ input: 0, hint: { stage: 1, rule: 'start' } }]);
  });

  it('counts a rule that a hint revealed as one to revise, though a bot then answered', () => {
    const table = open();
    takeHint(table, next(table).serial, 3);
    letBotsFinish(table);
    expect(rulesToRevise(table.steps)).toEqual([table.steps[0].move.rule]);
    expect(figuresOf(countMarks(table.steps)).accuracy).toBeUndefined();
  });

  it("refuses another seat's input", () => {
    expect(() => submit(open(), { input: 0, answer: { sends: [] } }, 2)).toThrow('not offered');
  });

  it('tells no verdict in consequences mode until the run is over', () => {
    const table = open('consequences');
    expect(answer(table, { sends: [] })).toEqual({});
    expect(historyAt(table, 1, false)[0].verdict).toBeUndefined();
    letBotsFinish(table);
    expect(historyAt(table, 1)[0].verdict).toBe('wrong');
  });

  it('goes on from its saved form with the same hints, tries and marks', () => {
    const table = open();
    answer(table);
    takeHint(table, next(table).serial);
    answer(table, { sends: [] });
    const restored = restoreTable(bully, JSON.parse(JSON.stringify(saveTable(table))));
    expect(seatAt(restored, 2)).toEqual(seatAt(table, 2));
    answer(restored);
    expect(countMarks(restored.steps)).toEqual({ right: 1, hinted: 0, wrong: 1, missed: 0 });
  });
});
