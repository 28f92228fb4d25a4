import { defaultInput, isBudgetSpent } from './inputs';
import type { World } from './state';
import { stateKeyMaker } from './state-key';
import { applyMove, cloneWorld, reactionTo } from './world';

/** A run with this many inputs waiting for each pair of processes is a flood, which only grows. */
const FLOOD_FOR_EACH_PAIR = 4;

/** Enough for a few laps round a ring, and soon spent on a flood of messages. */
function mostKeyCharacters({ processes }: World): number {
  return 100 * processes.length ** 2 + 100_000;
}

/** Whether the run, played on by the rules with no budget, is seen to meet a state again. */
function goesRound(stopped: World): boolean {
  if (stopped.waiting > FLOOD_FOR_EACH_PAIR * stopped.processes.length ** 2) return false;
  const world = { ...cloneWorld(stopped), budget: Infinity };
  const keyOf = stateKeyMaker(false);
  const seen = new Set<string>();
  let left = mostKeyCharacters(world);
  for (let input = defaultInput(world); input && left > 0; input = defaultInput(world)) {
    const key = keyOf(world);
    if (seen.has(key)) return true;
    seen.add(key);
    left -= key.length;
    applyMove(world, input, reactionTo(world, input));
  }
  return false;
}

const verdicts = new WeakMap<World, boolean>();

/** The moves at which the budget stopped a run that does not repeat. Its outcome is `endless` too. */
export function stoppedAt(world: World): number | undefined {
  if (world.waiting === 0 || !isBudgetSpent(world)) return undefined;
  if (!verdicts.has(world)) verdicts.set(world, goesRound(world));
  return verdicts.get(world) ? undefined : world.moves;
}
