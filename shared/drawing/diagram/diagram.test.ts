import fc from 'fast-check';
import { expect, test } from 'vitest';
import { replayRunFile, toRunFile } from '../../referee/run';
import { playTable, tables } from '../../referee/testing/random-table';
import { atMove, FIVE_IS_DOWN, forgottenOk, playStory } from '../../referee/testing/stories';
import { starting } from '../../sim/testing/scenarios';
import { timelineOf } from '../../referee/timeline';
import { sceneOf } from '../../sim/scene';
import { Scenes } from '../scenes';
import { Frame } from './frame';
import { spaceTimeOf } from './of-track';
import { pastOf } from './space-time';
import { soleTrack, tracksOf } from '../track';

const diagramsOf = (run) => tracksOf(timelineOf(run)).map((track) => spaceTimeOf(track));
const ghostsIn = ({ flights }) => flights.filter(({ status }) => status === 'ghost');

function forAllTracks(check) {
  const property = fc.property(tables, fc.constantFrom('guided', 'consequences'), (table, mode) => {
    for (const track of tracksOf(timelineOf(playTable(table, mode, 0.1)))) check(track);
  });
  fc.assert(property, { seed: 7, numRuns: 120 });
}

test('a forgotten OK is a ghost that lands where the correct run answers it', () => {
  const [table, correct] = diagramsOf(forgottenOk());
  expect(ghostsIn(table)).toMatchObject([
    { from: { process: 4, column: 5 }, to: { process: 3, column: 7 }, message: { kind: 'ok' } },
  ]);
  expect(table.marks.filter(({ type }) => type === 'mistake')).toMatchObject([{ process: 4 }]);
  expect(table.spans.filter(({ type }) => type === 'rivalry')).toMatchObject([{ from: 9, to: 14 }]);
  expect(ghostsIn(correct)).toEqual([]);
  expect(correct.spans.map(({ type }) => type)).toEqual(['down', 'leads']);
});

test('a refused try is marked, and leaves no ghost', () => {
  const [only, ...others] = diagramsOf(forgottenOk('guided'));
  expect(others).toEqual([]);
  expect(only.marks[4]).toEqual({ type: 'refused', process: 4, column: 5, step: 4 });
  expect(ghostsIn(only)).toEqual([]);
});

test('on a ring, a ghost skips a dead process', () => {
  const scenario = { algorithm: 'ring', processes: [5, 1, 2], down: [1], events: starting(5) };
  const [track] = tracksOf(timelineOf(playStory(scenario, { slip: atMove(1, { sends: [] }) })));
  expect(new Scenes(track).at(1).arrows).toMatchObject([{ from: 5, to: 2, status: 'ghost' }]);
});

test('arrows that would lie on one another are bowed apart', () => {
  const [{ flights }] = diagramsOf(playStory(FIVE_IS_DOWN));
  expect(flights.slice(0, 3).map(({ bowed }) => bowed)).toEqual([false, true, false]);
});

test('every message is drawn once and forward in time, and the lanes end as the run does', () => {
  forAllTracks((track) => {
    const { flights, named } = spaceTimeOf(track);
    const { total, processes } = track.run.world;
    expect(flights.filter(({ status }) => status !== 'ghost')).toHaveLength(total);
    expect(flights.filter(({ from, to }) => to.column <= from.column)).toEqual([]);
    const live = processes.filter(({ up }) => up);
    expect(named).toEqual(new Map(live.map(({ id, leader }) => [id, leader])));
  });
});

test('scrubbing back and forth shows what playing from the beginning shows', () => {
  forAllTracks((track) => {
    const scenes = new Scenes(track);
    const { length } = track.records;
    for (const position of [length, length >> 1, 0, length - (length >> 3)]) {
      const steps = track.records.slice(0, position).flatMap((record) => record?.step ?? []);
      const { world } = replayRunFile(track.run.world.algorithm, {
        ...toRunFile(track.run),
        steps,
      });
      expect(scenes.at(position).nodes).toEqual(sceneOf(world, [], true).nodes);
    }
  });
});

test('the frame of a long run keeps the position in sight, and finds it under a click', () => {
  const events = [...starting(5), { at: 1, crash: 5 }];
  const run = playStory({ algorithm: 'ring', processes: [5, 1, 2], delay: 1, events });
  const [diagram] = diagramsOf(run);
  for (const position of [1, 500, diagram.columns]) {
    const frame = new Frame(run.world.algorithm, diagram, { width: 336, height: 120 }, position);
    expect(frame.shows(position)).toBe(true);
    expect(frame.columnAt(frame.x(position))).toBe(position);
    expect(frame.last - frame.first).toBeLessThan(20);
    expect(frame.showsEnd).toBe(position === diagram.columns);
  }
});

test('unmarked, a mistake looks like any other step', () => {
  const { marks, flights, spans } = spaceTimeOf(soleTrack(forgottenOk()), { unmarked: true });
  expect(new Set(marks.map(({ type }) => type))).toEqual(new Set(['step', 'timeout']));
  expect(ghostsIn({ flights })).toEqual([]);
  expect(spans.map(({ type }) => type)).not.toContain('rivalry');
});

test('with the future hidden, two runs that have been the same so far look the same', () => {
  const pasts = [forgottenOk(), playStory(FIVE_IS_DOWN)].map((run) => {
    const past = pastOf(spaceTimeOf(soleTrack(run)), 4, run.records[4].input);
    return { ...past, columns: 0 };
  });
  expect(pasts[0]).toEqual(pasts[1]);
  expect(pasts[0].question).toEqual({ column: 5, process: 4 });
  expect(pasts[0].marks).toHaveLength(4);
});

test('a cut Raft shows the cut’s span, the terms, a stale leader and its routine heartbeats', () => {
  const election = { 1: [7], 2: [12], 3: [9], 4: [13], 5: [14] };
  const events = [
    { at: 15, partition: [[1, 2]] },
    { at: 40, heal: true },
  ];
  const run = playStory({
    algorithm: 'raft',
    processes: [1, 2, 3, 4, 5],
    delay: 1,
    timeouts: { election },
    events,
  });
  const { spans, terms, flights, lanes } = spaceTimeOf(soleTrack(run));
  const [cut] = spans.filter(({ type }) => type === 'partition');
  expect(cut.sides).toEqual([
    [1, 2],
    [3, 4, 5],
  ]);
  expect(cut.to).toBeLessThan(run.records.length);
  expect(spans.filter(({ type }) => ['stale', 'rivalry'].includes(type))).toMatchObject([
    { type: 'stale', process: 1 },
  ]);
  for (const id of lanes)
    expect(terms.filter(({ process }) => process === id).map(({ term }) => term)).toEqual([1, 2]);
  expect(flights).toHaveLength(run.world.total);
  expect(flights.filter(({ routine }) => routine).length).toBeGreaterThan(20);
  expect(flights.filter(({ from, to }) => to.column <= from.column)).toEqual([]);
});
