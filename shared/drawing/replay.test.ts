import { expect, test } from 'vitest';
import { narrate } from '../referee/narration';
import { timelineOf } from '../referee/timeline';
import { drawDiagram } from './diagram/draw';
import { Frame } from './diagram/frame';
import { spaceTimeOf } from './diagram/of-track';
import { pastOf } from './diagram/space-time';
import { layOut, shapeOf } from './network/layout';
import { drawStill } from './network/still';
import { Scenes } from './scenes';
import { faultyRuns, SHIPPED_RUNS } from './testing/runs';
import { tracksOf } from './track';

const SIZE = { width: 650, height: 360 };
const NO_NUMBER = /NaN|Infinity|undefined/;

function networkOf(algorithm, scene) {
  const layout = layOut(shapeOf(algorithm.topology, scene), SIZE);
  return drawStill(algorithm, scene, layout, { language: 'en', captionOf: () => [] });
}

function expectToPlayToItsEnd(track) {
  const { algorithm, processes, messages, total } = track.run.world;
  const scenes = new Scenes(track);
  const diagram = spaceTimeOf(track);
  const faults = [];
  for (let position = 0; position <= track.records.length; position += 1) {
    const scene = scenes.at(position);
    // A screen tells arrows apart by their serials, and stops at the first that it meets twice.
    const serials = new Set(scene.arrows.map(({ serial }) => serial));
    if (serials.size < scene.arrows.length) faults.push(`${position}: an arrow is drawn twice`);
    const frame = new Frame(algorithm, diagram, SIZE, position);
    const drawn =
      networkOf(algorithm, scene) +
      drawDiagram(algorithm, pastOf(diagram, position), frame, { position });
    if (NO_NUMBER.test(drawn)) faults.push(`${position}: something has no place`);
  }
  expect(faults).toEqual([]);

  const named = new Map(processes.filter(({ up }) => up).map(({ id, leader }) => [id, leader]));
  const live = scenes.at(track.records.length).nodes.filter(({ down }) => !down);
  expect(new Map(live.map(({ id, leader }) => [id, leader]))).toEqual(named);
  expect(diagram.named).toEqual(named);
  const sent = diagram.flights.filter(({ status }) => status !== 'ghost');
  expect(sent).toHaveLength(total);
  for (const [kind, count] of Object.entries(messages)) {
    expect(sent.filter(({ message }) => message.kind === kind)).toHaveLength(count);
  }
}

test.each([...SHIPPED_RUNS, ...faultyRuns(30)])('%s plays to its end in both views', (_, play) => {
  const timeline = timelineOf(play());
  for (const track of tracksOf(timeline)) expectToPlayToItsEnd(track);
  const told = timeline.rows.map((_row, index) => narrate(timeline, index + 1, 'en').text);
  expect(told.filter((text) => NO_NUMBER.test(text))).toEqual([]);
});
