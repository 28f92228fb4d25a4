import type { ProcessId } from '../model/message';
import type { StepRecord } from '../referee/run';
import { findOffered } from '../sim/inputs';
import type { Scene, SceneArrow } from '../sim/scene';
import { sceneOf } from '../sim/scene';
import type { Envelope, Happening, PendingInput, World } from '../sim/state';
import { processOf, sideOf } from '../sim/state';
import { applyFault, applyMove, cloneWorld, createWorld, reactionTo } from '../sim/world';
import type { Options } from './network/picture';
import type { Track } from './track';
import { ghostsOf } from './track';

const MOST_CHECKPOINTS = 100;
const SHORTEST_STRIDE = 25;

/** Returns the messages that the step sent. */
export function playAgain(world: World, record: StepRecord | undefined): Envelope[] {
  if (record?.type === 'fault') applyFault(world, record.step);
  if (record?.type !== 'move' || !record.applied) return [];
  const { process, on } = record.step;
  const input = findOffered(processOf(world, process), on) as PendingInput;
  return applyMove(world, input, reactionTo(world, input), record.applied).envelopes;
}

/** Of the routine messages that were sent between two steps, the last on each link. */
function lastPulses(happenings: readonly Happening[]): Envelope[] {
  const sent = happenings.flatMap((one) => (one.type === 'routine' ? one.produced.envelopes : []));
  return [...new Map(sent.map((one) => [`${one.from}>${one.process}`, one])).values()];
}

/** What a network's picture points out after the move at a position. */
export function emphasisAt(
  track: Track,
  position: number,
): Pick<Options, 'highlight' | 'slip' | 'justSent'> {
  const move = track.records[position - 1];
  if (move?.type !== 'move') return {};
  return {
    highlight: move.input.process,
    slip: move.verdict === 'wrong' ? (move.applied ? 'mistake' : 'refused') : undefined,
    justSent: move.envelopes.map(({ serial }) => serial),
  };
}

/** A track's network at any position. Checkpoints keep scrubbing through a long run quick. */
export class Scenes {
  private readonly stride: number;
  private readonly checkpoints: World[];

  constructor(private readonly track: Track) {
    const { algorithm, scenario } = track.run.world;
    this.stride = Math.max(SHORTEST_STRIDE, Math.ceil(track.records.length / MOST_CHECKPOINTS));
    this.checkpoints = [createWorld(algorithm, scenario)];
  }

  private worldAt(position: number): World {
    const { stride, checkpoints } = this;
    const nearest = Math.min(Math.floor(position / stride), checkpoints.length - 1);
    const world = cloneWorld(checkpoints[nearest] as World);
    for (let played = nearest * stride + 1; played <= position; played += 1) {
      playAgain(world, this.track.records[played - 1]);
      if (played === checkpoints.length * stride) checkpoints.push(cloneWorld(world));
    }
    return world;
  }

  /** After the last step that left the network cut, if one did. */
  lastWhileCut(): Scene | undefined {
    const world = this.worldAt(0);
    let last = world.sides.size > 0 ? 0 : undefined;
    for (const [index, record] of this.track.records.entries()) {
      playAgain(world, record);
      if (world.sides.size > 0) last = index + 1;
    }
    return last === undefined ? undefined : this.at(last);
  }

  at(position: number): Scene {
    const record = this.track.records[position - 1];
    const world = this.worldAt(Math.max(0, position - 1));
    const canReach = (from: ProcessId, to: ProcessId): boolean =>
      processOf(world, to).up && sideOf(world, to) === sideOf(world, from);
    const ghosts = ghostsOf(this.track.run, record, canReach).map((ghost, index): SceneArrow => ({
      ...ghost,
      serial: -1 - index,
      status: 'ghost',
    }));
    const happenings = record?.happenings ?? [];
    const scene = sceneOf(world, [...playAgain(world, record), ...lastPulses(happenings)], true);
    // The scene takes a message that is nowhere to be found for lost, but the game may have read it.
    const read = new Set(happenings.map((one) => one.type === 'routine' && one.input.serial));
    const arrows = scene.arrows.map((arrow): SceneArrow =>
      read.has(arrow.serial) ? { ...arrow, status: 'waiting' } : arrow,
    );
    return { ...scene, arrows: [...arrows, ...ghosts] };
  }
}
