import type { Run } from '../../../shared/referee/run';
import type { Scene, SceneNode } from '../../../shared/sim/scene';
import { sceneOf } from '../../../shared/sim/scene';
import type { Envelope, World } from '../../../shared/sim/state';
import { processOf } from '../../../shared/sim/state';
import { say } from '../../lib/language.svelte';
import { PUZZLE_WORDS } from '../../locales/puzzle';

/** Everything sent, in an order that a fault put in afterwards does not shift, as it does serials. */
export function messagesOf({ records }: Run): Envelope[] {
  return records.flatMap((record) => [
    ...(record.type === 'move' ? record.envelopes : []),
    ...record.happenings.flatMap((one) => (one.type === 'routine' ? one.produced.envelopes : [])),
  ]);
}

/** What the step at `index` lost. For a `lose`, that is the doing of the move after it. */
function lostAt(run: Run, index: number): Envelope[] {
  const step = run.records[index]?.step;
  const { happenings = [] } = run.records[step && 'lose' in step ? index + 1 : index] ?? {};
  const serials = happenings.map((one) => one.type === 'lost' && one.serial);
  return messagesOf(run).filter(({ serial, routine }) => !routine && serials.includes(serial));
}

/** Says what waits to be acted on, and leaves out what the picture shows or nobody needs told. */
function captioned(world: World, node: SceneNode): SceneNode {
  const { algorithm } = world;
  const {
    self,
    own: [own],
  } = processOf(world, node.id);
  const { memory, leader } = algorithm.init(self);
  const usual = algorithm.summarize(self, memory, leader).states;
  const states = node.states?.filter((state) => !usual.includes(state));
  const facts = node.term === undefined ? [] : node.facts;
  return { ...node, states, facts, name: own && say(PUZZLE_WORDS).waiting[own.type] };
}

/** An arrow's serial is its place in `messagesOf`. */
export function sceneOfTry(run: Run, latest: number): Scene {
  const scene = sceneOf(run.world, lostAt(run, latest), true);
  const serials = messagesOf(run).map(({ serial }) => serial);
  return {
    ...scene,
    nodes: scene.nodes.map((node) => captioned(run.world, node)),
    arrows: scene.arrows.map((arrow) => ({ ...arrow, serial: serials.indexOf(arrow.serial) })),
  };
}
