import type { StepRecord } from '../../../shared/referee/run';
import { findOffered } from '../../../shared/sim/inputs';
import type { Scene, SceneArrow } from '../../../shared/sim/scene';
import { sceneOf } from '../../../shared/sim/scene';
import type { Envelope, PendingInput, World } from '../../../shared/sim/state';
import { liveIds, processOf } from '../../../shared/sim/state';
import {
  applyFault,
  applyMove,
  cloneWorld,
  createWorld,
  reactionTo,
} from '../../../shared/sim/world';
import type { Track } from './track';
import { ghostsOf } from './track';

const MOST_KEYFRAMES = 100;
const SHORTEST_STRIDE = 25;

/** Returns the messages that the step sent. */
function playAgain(world: World, record: StepRecord | undefined): Envelope[] {
  if (record?.type === 'fault') applyFault(world, record.step);
  if (record?.type !== 'move' || !record.applied) return [];
  const { process, on } = record.step;
  const input = findOffered(processOf(world, process), on) as PendingInput;
  return applyMove(world, input, reactionTo(world, input), record.applied).envelopes;
}

/** A track's network at any position. Keyframes keep scrubbing through a long run quick. */
export class Film {
  private readonly stride: number;
  private readonly keyframes: World[];

  constructor(private readonly track: Track) {
    const { algorithm, scenario } = track.run.world;
    this.stride = Math.max(SHORTEST_STRIDE, Math.ceil(track.records.length / MOST_KEYFRAMES));
    this.keyframes = [createWorld(algorithm, scenario)];
  }

  private worldAt(position: number): World {
    const { stride, keyframes } = this;
    const nearest = Math.min(Math.floor(position / stride), keyframes.length - 1);
    const world = cloneWorld(keyframes[nearest] as World);
    for (let played = nearest * stride + 1; played <= position; played += 1) {
      playAgain(world, this.track.records[played - 1]);
      if (played === keyframes.length * stride) keyframes.push(cloneWorld(world));
    }
    return world;
  }

  sceneAt(position: number): Scene {
    const record = this.track.records[position - 1];
    const world = this.worldAt(Math.max(0, position - 1));
    const live = liveIds(world);
    const ghosts = ghostsOf(this.track.run, record, (id) => live.includes(id)).map(
      (ghost, index): SceneArrow => ({ ...ghost, serial: -1 - index, status: 'ghost' }),
    );
    const scene = sceneOf(world, playAgain(world, record), true);
    return { ...scene, arrows: [...scene.arrows, ...ghosts] };
  }
}
