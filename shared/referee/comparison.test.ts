import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { allOffered, isOver } from '../sim/inputs';
import { resultOf } from '../sim/result';
import { botMove } from './bots';
import { compare } from './comparison';
import { appliedRecords, moveRecords, playMove, replayRunFile, startRun, toRunFile } from './run';
import { playTable, tables } from './testing/random-table';
import { atMove, FIVE_IS_DOWN, forgottenOk, playStory } from './testing/stories';
import { starting } from '../sim/testing/scenarios';
import { isWrong, openingPosition, stepsToKeep, timelineOf } from './timeline';

function forAllTables(check) {
  fc.assert(fc.property(tables, check), { seed: 4, numRuns: 300 });
}

/** What a step did, whatever way its player wrote it. */
function deedOf(record) {
  if (record.type === 'fault') return record.step;
  const { input, applied, leader, tick } = record;
  return { input, sends: applied.sends, leader, tick };
}

function transcript({ rows }) {
  return rows.map(({ type, table, correct }) => {
    const { step } = table ?? correct;
    if (type === 'fault') return JSON.stringify(step);
    return `${type}: P${step.process} on ${step.on.from ?? step.on}`;
  });
}

describe('over random scenarios, orders, slips and live faults', () => {
  test('the correct run is legal, faultless and complete', () => {
    forAllTables((table) => {
      const { correct } = compare(playTable(table, 'consequences', 0.15));
      const judged = replayRunFile(correct.world.algorithm, toRunFile(correct));
      expect(moveRecords(judged).filter(({ verdict }) => verdict !== 'right')).toEqual([]);
      expect(isOver(judged.world)).toBe(true);
      expect(resultOf(judged.world)).toEqual(resultOf(correct.world));
    });
  });

  test('a faultless run is its own correct run', () => {
    forAllTables((table) => {
      const run = playTable(table, 'consequences', 0);
      const { correct, rows } = compare(run);
      expect(correct.records.map(deedOf)).toEqual(run.records.map(deedOf));
      expect(rows.filter(({ type }) => type !== 'same' && type !== 'fault')).toEqual([]);
    });
  });

  test('a guided run that stops early is a prefix of its correct run', () => {
    forAllTables((table) => {
      const whole = playTable(table, 'guided', 0.3);
      const file = toRunFile(whole);
      const steps = file.steps.slice(0, table.seed % (file.steps.length + 1));
      const run = replayRunFile(whole.world.algorithm, { ...file, steps });
      const applied = appliedRecords(run).map(deedOf);
      expect(compare(run).correct.records.slice(0, applied.length).map(deedOf)).toEqual(applied);

      const { rows, diverges } = timelineOf(run);
      expect(diverges).toBe(false);
      expect(rows.flatMap((row) => row.table ?? [])).toEqual(run.records);
    });
  });

  test('the two runs first differ at the first mistake', () => {
    let mistaken = 0;
    forAllTables((table) => {
      const run = playTable(table, 'consequences', 0.15);
      const first = run.records.findIndex(isWrong);
      if (first < 0) return;
      mistaken += 1;
      const { correct, rows } = compare(run);
      const before = ({ records }) => records.slice(0, first).map(deedOf);
      expect(before(correct)).toEqual(before(run));
      expect(correct.records[first].input).toEqual(run.records[first].input);
      expect(deedOf(correct.records[first])).not.toEqual(deedOf(run.records[first]));
      expect(rows.findIndex(({ type }) => type !== 'same' && type !== 'fault')).toBe(first);
      expect(rows[first].type).toBe('mistake');
    });
    expect(mistaken).toBeGreaterThan(150);
  });

  test('the rows hold both runs whole, pair a process with itself, and blame only the wrong', () => {
    const seen = new Set();
    forAllTables((table) => {
      const run = playTable(table, 'consequences', 0.15);
      const { correct, rows } = compare(run);
      expect(rows.flatMap((row) => row.table ?? [])).toEqual(run.records);
      expect(rows.flatMap((row) => row.correct ?? [])).toEqual(correct.records);
      for (const row of rows) {
        seen.add(row.type);
        if (!row.table || !row.correct) continue;
        expect(row.type === 'mistake').toBe(isWrong(row.table));
        if (row.type === 'fault') expect(row.correct.step).toEqual(row.table.step);
        else
          expect(row.correct.step).toMatchObject({
            process: row.table.step.process,
            on: row.table.step.on,
          });
      }
    });
    expect(seen.size).toBe(6);
  });
});

describe('rows', () => {
  test('a forgotten OK is one mistake, and what follows from it is nobody’s', () => {
    expect(transcript(compare(forgottenOk())).slice(4)).toEqual([
      'mistake: P4 on 3',
      'same: P2 on 4',
      'correct-only: P3 on 4',
      'table-only: P3 on timeout',
      'same: P4 on timeout',
      'table-only: P1 on 3',
      'table-only: P2 on 3',
      'same: P1 on 4',
      'same: P2 on 4',
      'same: P3 on 4',
    ]);
  });

  test('a miswritten token is the twin of the right one, and passing it on is a knock-on', () => {
    const scenario = { algorithm: 'ring', processes: [5, 1, 2], events: starting(5) };
    const slip = atMove(1, { sends: [{ to: 'next', kind: 'election', id: 2 }] });
    expect(transcript(compare(playStory(scenario, { slip }))).slice(0, 3)).toEqual([
      'mistake: P5 on start',
      'knock-on: P1 on 5',
      'knock-on: P2 on 1',
    ]);
  });

  test('of two messages to one receiver, the equal one gets the twin', () => {
    const sends = [{ to: 3, kind: 'ok' }, ...[3, 4, 5].map((to) => ({ to, kind: 'election' }))];
    const rows = transcript(compare(playStory(FIVE_IS_DOWN, { slip: atMove(1, { sends }) })));
    expect(rows.slice(0, 3)).toEqual([
      'mistake: P2 on start',
      'table-only: P3 on 2',
      'same: P3 on 2',
    ]);
  });

  test('an earlier message on the twin’s link is played first, and no other', () => {
    const scenario = { algorithm: 'ring', processes: [1, 2, 3], events: starting(1, 1, 3) };
    const run = startRun(playStory(scenario).world.algorithm, scenario, 'consequences');
    const move = (process, change) => {
      const input = allOffered(run.world).find((offered) => offered.process === process);
      playMove(run, { ...botMove(run.world, input), ...change });
    };
    move(1, { sends: [] });
    move(1);
    move(2);
    expect(transcript(compare(run)).slice(0, 4)).toEqual([
      'mistake: P1 on start',
      'same: P1 on start',
      'correct-only: P2 on 1',
      'same: P2 on 1',
    ]);
  });

  test('a teacher’s step is mirrored at its row, and so is the input that it gives', () => {
    const slip = atMove(1, { sends: [] });
    const run = playStory(FIVE_IS_DOWN, { slip, faults: { 1: [{ recover: 5 }] } });
    expect(transcript(compare(run)).slice(0, 3)).toEqual([
      'mistake: P2 on start',
      '{"recover":5}',
      'same: P5 on recover',
    ]);
  });
});

describe('the timeline', () => {
  test('opens at the first mistake, or at the step asked for', () => {
    const timeline = timelineOf(forgottenOk());
    expect(openingPosition(timeline)).toBe(5);
    // Row 7 is in the correct run only.
    expect(openingPosition(timeline, 6)).toBe(8);
    expect(openingPosition(timelineOf(playStory(FIVE_IS_DOWN)))).toBe(0);
  });

  test('plays on from before a move, and from after a fault', () => {
    const timeline = timelineOf(forgottenOk());
    expect([0, 1, 5, 7, 8, 14].map((at) => stepsToKeep(timeline, at))).toEqual([0, 0, 4, 6, 6, 12]);
    const crashed = playStory(FIVE_IS_DOWN, { faults: { 2: [{ crash: 4 }] } });
    expect(stepsToKeep(timelineOf(crashed), 3)).toBe(3);
  });
});
