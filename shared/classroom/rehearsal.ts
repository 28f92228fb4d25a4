import { algorithmNamed } from '../algorithms';
import type { ProcessId } from '../model/message';
import { derivedSeed } from '../model/random';
import type { Scenario } from '../model/scenario';
import type { Plan } from '../protocol';
import { RequestError } from '../protocol';
import { nextInput } from '../sim/simulate';
import { applyMove, createWorld, reactionTo } from '../sim/world';
import type { ElectionRound } from '../teaching/course/course';
import type { Draw } from '../teaching/variation';
import { drawSetUp } from '../teaching/variation';
import { electionOf } from './plans';
import type { Room } from './room';

/** A scenario, and what its faultless run takes. */
export interface Rehearsal {
  scenario: Scenario;
  moves: number;
  /** Moves and messages together. */
  traffic: number;
  /** The longest chain of moves that must follow one another. */
  depth: number;
}

/** Far beyond any round that people can play, so counting further would only keep the server busy. */
const ENOUGH_TRAFFIC = 4_000;

export function rehearse(scenario: Scenario): Rehearsal {
  const world = createWorld(algorithmNamed(scenario.algorithm), scenario);
  const sentAtDepth = new Map<number, number>();
  const busyUntil = new Map<ProcessId, number>();
  let depth = 0;
  let tickBegan = 0;
  let tick = world.now;

  for (let input = nextInput(world); input; input = nextInput(world)) {
    // The clock moves only when the whole table has gone quiet.
    if (world.now > tick) [tick, tickBegan] = [world.now, depth];
    const ready = Math.max(tickBegan, sentAtDepth.get(input.serial) ?? 0);
    const done = Math.max(ready, busyUntil.get(input.process) ?? 0) + 1;
    const { envelopes } = applyMove(world, input, reactionTo(world, input));
    for (const { serial } of envelopes) sentAtDepth.set(serial, done);
    busyUntil.set(input.process, done);
    depth = Math.max(depth, done);
    if (world.moves + world.total > ENOUGH_TRAFFIC) {
      const { budget, processes } = world;
      return { scenario, moves: budget, traffic: 2 * budget, depth: budget / processes.length };
    }
  }
  return { scenario, moves: world.moves, traffic: world.moves + world.total, depth };
}

/** The tables of a round, and every view of the console, ask for the same few. */
const rehearsals = new WeakMap<Plan, Map<string, Rehearsal>>();

function requireElection(plan: Plan): ElectionRound {
  const round = electionOf(plan);
  if (!round) throw new RequestError('no-tables');
  return round;
}

function usualRehearsal(plan: Plan, draw: Draw): Rehearsal {
  const known = rehearsals.get(plan) ?? new Map<string, Rehearsal>();
  const key = plan.scenario ? 'as written' : `${draw.seats}/${draw.seed}`;
  const round = { ...requireElection(plan), vary: false };
  const rehearsal = known.get(key) ?? rehearse(plan.scenario ?? drawSetUp(round, draw).scenario);
  rehearsals.set(plan, known.set(key, rehearsal));
  return rehearsal;
}

/** `round` counts from 1. */
export function seedOfRound({ lecture }: Room, round: number): number {
  return derivedSeed(lecture.seed, round);
}

/** What a table plays, and its place on the summary's axis. Equal arguments give the same. */
export function drawnRehearsal(plan: Plan, draw: Draw): Rehearsal & { x?: number } {
  if (!plan.vary) return usualRehearsal(plan, draw);
  const { scenario, x } = drawSetUp(requireElection(plan), draw);
  return { ...rehearse(scenario), x };
}

/** Of the planned round's usual set-up, which is every table's unless they differ. */
export function plannedRehearsal(room: Room, seats: number): Rehearsal {
  const seed = seedOfRound(room, room.rounds.length + 1);
  return usualRehearsal(room.plan, { seed, index: 0, seats });
}
