import { expect, test } from 'vitest';
import { algorithmNamed } from '../../algorithms';
import { shapedGraph } from '../../model/graph-shapes';
import { idsUpTo, starting } from '../../model/scenario';
import { playStory } from '../../referee/testing/stories';
import { sceneOf } from '../../sim/scene';
import { distance, overlap } from '../geometry';
import { Scenes } from '../scenes';
import { idsUnseenAt, soleTrack } from '../track';
import { layOutGraph } from './graph-layout';
import { layOut, shapeOf } from './layout';
import { pictureOf } from './picture';
import { hasFlag } from './processes';

/** The picture on a projector of 1024 by 768. */
const WALL = { width: 650, height: 360 };
const SIZES = idsUpTo(30).slice(1);

const inThirds = (ids) => [0, 1, 2].map((rest) => ids.filter((id) => id % 3 === rest));
const SHAPES = {
  everyone: () => ({ topology: 'everyone' }),
  ring: () => ({ topology: 'ring' }),
  cut: (ids) => ({ topology: 'everyone', sides: [ids.slice(0, ids.length / 2)] }),
  islands: (ids) => ({ topology: 'everyone', clusters: inThirds(ids) }),
  grid: (ids) => ({ topology: 'graph', edges: shapedGraph('grid', ids) }),
  tree: (ids) => ({ topology: 'graph', edges: shapedGraph('tree', ids) }),
  line: (ids) => ({ topology: 'graph', edges: shapedGraph('line', ids) }),
  star: (ids) => ({ topology: 'graph', edges: shapedGraph('star', ids) }),
};

function layoutOf(name, count) {
  const ids = idsUpTo(count);
  return layOut({ ids, captioned: count <= 8, ...SHAPES[name](ids) }, WALL, layOutGraph);
}

function pairsOf(all) {
  return all.flatMap((one, at) => all.slice(0, at).map((other) => [one, other]));
}

test.each(Object.keys(SHAPES))(
  '%s: 2 to 30 processes fit a projector, unshrunk and apart',
  (name) => {
    for (const count of SIZES) {
      const { size, radius, places } = layoutOf(name, count);
      expect(size, `${count} processes`).toEqual(WALL);
      const points = [...places.values()];
      const nearest = Math.min(...pairsOf(points).map(([a, b]) => distance(a, b)));
      expect(nearest, `${count} processes`).toBeGreaterThan(2 * radius);
      const margins = points.flatMap(({ x, y }) => [x, y, WALL.width - x, WALL.height - y]);
      expect(Math.min(...margins)).toBeGreaterThanOrEqual(radius);
    }
  },
);

test('a cut runs between its sides', () => {
  const { cuts, places } = layoutOf('cut', 5);
  expect(idsUpTo(5).filter((id) => places.get(id).x < cuts[0])).toEqual([1, 2]);
});

test('a graph is always drawn the same, and a grid with no crossing', () => {
  const { places } = layoutOf('grid', 12);
  expect(layoutOf('grid', 12).places).toEqual(places);
  const turn = (a, b, c) => Math.sign((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x));
  const splits = ([a, b], [c, d]) => turn(a, b, c) * turn(a, b, d) < 0;
  const lines = shapedGraph('grid', idsUpTo(12)).map((ends) => ends.map((id) => places.get(id)));
  expect(pairsOf(lines).filter(([a, b]) => splits(a, b) && splits(b, a))).toEqual([]);
});

test.each(['bully', 'ring-list', 'hirschberg-sinclair'])(
  '%s: no message covers a process or another message, and a large table has one caption',
  (name) => {
    const algorithm = algorithmNamed(name);
    for (const count of [2, 5, 9, 30]) {
      const processes = idsUpTo(count);
      const track = soleTrack(
        playStory({ algorithm: name, processes, delay: 1, events: starting([1, 2]) }),
      );
      const scenes = new Scenes(track);
      const layout = layOut(shapeOf(algorithm.topology, scenes.at(0)), WALL);
      for (const position of [1, 2, 3, track.records.length >> 1]) {
        const highlight = track.records[position - 1].input.process;
        const options = { language: 'en', highlight, captionOf: ({ id }) => [`<${id}>`] };
        const picture = pictureOf(algorithm, scenes.at(position), layout, options);
        const side = 2 * layout.radius;
        const bodies = picture.processes.map(({ place }) => ({
          ...place,
          width: side,
          height: side,
        }));
        const tokens = picture.messages.flatMap(({ token }) => token?.box ?? []);
        if (position === 1) expect(tokens).not.toEqual([]);
        expect(pairsOf(tokens).filter(([a, b]) => overlap(a, b))).toEqual([]);
        expect(tokens.filter((token) => bodies.some((body) => overlap(token, body)))).toEqual([]);
        expect(picture.captions.match(/&#60;\d+&#62;/g)).toHaveLength(count > 8 ? 1 : count);
      }
    }
  },
);

test('of a fan of RequestVotes one is spelled out, and all carry their term', () => {
  const track = soleTrack(playStory({ algorithm: 'raft', processes: idsUpTo(5), delay: 1 }));
  const scene = new Scenes(track).at(1);
  const layout = layOut(shapeOf('everyone', scene), WALL);
  const options = { language: 'en', captionOf: () => [] };
  const { messages } = pictureOf(algorithmNamed('raft'), scene, layout, options);
  const written = messages.map(({ token }) => token.markup.replaceAll(/<.*?>/g, ''));
  expect(written.sort()).toEqual([...Array(3).fill('(term 1)'), 'RequestVote (term 1)']);
});

test('each cluster’s coordinator has a flag, even for the hall, and the leader only a crown', () => {
  const clusters = [
    [1, 2],
    [3, 4],
    [5, 6],
  ];
  const scenario = { processes: idsUpTo(6), clusters, events: starting([1, 3, 5]) };
  const { world } = playStory({ algorithm: 'bully-clusters', ...scenario });
  const flagged = (reveal) =>
    sceneOf(world, [], reveal)
      .nodes.filter(hasFlag)
      .map(({ id }) => id);
  expect(flagged(true)).toEqual([2, 4]);
  expect(flagged(false)).toEqual([2, 4, 6]);
});

test('a ring’s ids appear as its messages go round', () => {
  const track = soleTrack(
    playStory({ algorithm: 'ring', processes: [4, 2, 9, 7], events: starting([4]) }),
  );
  expect([0, 1, 2, 3].map((position) => idsUnseenAt(track, position))).toEqual([
    [4, 2, 9, 7],
    [9, 7],
    [7],
    [],
  ]);
});
