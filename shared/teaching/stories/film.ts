// A shot as pictures, one for each tick, all read off the simulator.
import { payloadOf } from '../../model/message';
import type { ProcessId } from '../../model/message';
import type { Localized } from '../../model/language';
import type { SetUp } from '../../model/story';
import type { Scene, SceneArrow, SceneNode } from '../../sim/scene';
import { sceneOf } from '../../sim/scene';
import { playOut } from '../../sim/simulate';
import type { Envelope, World } from '../../sim/state';
import { processOf, sideOf } from '../../sim/state';
import { createWorld } from '../../sim/world';
import type { Shot } from './script';

export interface Frame {
  scene: Scene;
  notes: Map<ProcessId, Localized[]>;
  /** Whether a message sets off in it. */
  sends: boolean;
}

/** Keeps the messages of different runs apart, so that each is seen to set off. */
const SERIALS_IN_A_RUN = 10_000;

/** When all of that tick's moves have been made. */
export function worldAfter({ rules, ...scenario }: SetUp, tick: number): World {
  // Without its pulse, a run goes on for as long as the story watches.
  const unending = { ...rules, pulse: undefined };
  const stopped = { algorithm: rules.name, delay: 1, ...scenario, horizon: tick };
  return playOut(createWorld(unending, stopped));
}

/** A picture shows the messages as arrived, so its timers too have run on by a tick. */
function timerLeft(world: World, id: ProcessId, tick: number): number | undefined {
  const timer = world.timers.find(({ process }) => process === id);
  return timer && (timer.dueAt - tick - 1) / (timer.dueAt - timer.setAt);
}

function nodeOf(shot: Shot, world: World, tick: number, node: SceneNode): SceneNode {
  const { id, down, leader, stale } = node;
  const timed = shot.timers?.includes(id) && leader !== id;
  const timer = timed ? timerLeft(world, id, tick) : undefined;
  return {
    id,
    down,
    stale,
    leader: leader !== id && shot.hides?.includes('names') ? null : leader,
    timer,
    thinking: timer === 0 || (tick === shot.until && shot.spotlight?.includes(id)),
    // Having states, even none, leaves room beside the process for its notes.
    states: [],
  };
}

function arrowOf(shot: Shot, world: World, envelope: Envelope): SceneArrow {
  const { serial, from, process: to, message } = envelope;
  const arrives = processOf(world, to).up && sideOf(world, from) === sideOf(world, to);
  return {
    serial: shot.run * SERIALS_IN_A_RUN + serial,
    from,
    to,
    message: shot.hides?.includes('fields') ? { kind: message.kind } : payloadOf(message),
    status: arrives ? 'waiting' : 'lost',
    side: typeof message.to === 'number' ? undefined : message.to,
  };
}

/** The last frame tells it all without motion: it keeps the shot's latest message on each link. */
export function filmOf(shot: Shot): Frame[] {
  const latest = new Map<string, SceneArrow>();
  const frames: Frame[] = [];
  for (let tick = shot.from; tick <= shot.until; tick += 1) {
    const world = worldAfter(shot.setUp, tick);
    const sent = [...world.inFlight.values()]
      .flat()
      .filter(({ sentAt }) => sentAt === tick)
      .map((envelope) => arrowOf(shot, world, envelope))
      .filter(({ from, to, message: { kind } }) => shot.draws?.({ from, to, kind }) ?? true);
    for (const arrow of sent) latest.set(`${arrow.from}>${arrow.to}`, arrow);

    const whole = sceneOf(world, [], true);
    const nodes = whole.nodes.map((node) => nodeOf(shot, world, tick, node));
    const live = whole.nodes.filter(({ down }) => !down);
    frames.push({
      scene: { ...whole, nodes, arrows: [...latest.values()] },
      notes: new Map(live.map((node) => [node.id, shot.notes?.(node) ?? []])),
      sends: sent.length > 0,
    });
  }
  return frames;
}
