// An election played alone: bots answer at once, in the default order, up to the student's turn.
import { algorithmNamed } from '../../algorithms';
import type { ProcessId } from '../../model/message';
import { derivedSeed, pick, seededRandom } from '../../model/random';
import { playableProcesses } from '../../model/scenario';
import { botMove } from '../../referee/bots';
import type { Run } from '../../referee/run';
import { appliedRecords, playMove, startRun } from '../../referee/run';
import { nextInput } from '../../sim/simulate';
import type { PendingInput } from '../../sim/state';
import type { Order, Prepared } from '../../teaching/prepare';
import { prepare } from '../../teaching/prepare';
import { traitorMove } from '../../teaching/traitor';
import type { Job } from '../context';
import type { PlayTask, Traitor } from '../tasks/play/play';
import { tableOf } from '../tasks/play/play';

/** A run is stopped at these, for some never end. A traitor's has to be looked through afterwards. */
const MOST_MOVES = { own: 60, all: 200, withTraitor: 60 };

/** So many times each possible traitor is tried, for a run that gives the student enough to do. */
const TRAITOR_DRAWS = 6;
const ENOUGH_INPUTS = 2;

function nextIn(run: Run, own: readonly ProcessId[], traitor?: Traitor): PendingInput | undefined {
  if (run.world.moves >= MOST_MOVES[traitor ? 'withTraitor' : 'all']) return undefined;
  const input = nextInput(run.world);
  if (!input || !own.includes(input.process)) return input;
  const made = appliedRecords(run).filter(
    (record) => record.type === 'move' && own.includes(record.step.process),
  );
  return made.length < MOST_MOVES.own ? input : undefined;
}

export function ownSeats({ seats }: PlayTask): ProcessId[] {
  return [...seats.values()].flatMap(({ id, student }) => (student ? id : []));
}

/** Undefined once the play is over. */
export function inputInTurn(play: PlayTask): PendingInput | undefined {
  return nextIn(tableOf(play).run, ownSeats(play), play.traitor);
}

/** The steps that broke a rule and were carried out, which in guided mode none is. */
export function appliedSlips({ mode, steps }: PlayTask): { step: number; bot: boolean }[] {
  if (mode === 'guided') return [];
  return steps.flatMap(({ move }, step) =>
    move?.verdict === 'wrong' ? { step, bot: move.bot } : [],
  );
}

/** The process of each marked input that a student who makes no slip gets. */
function markedInputs(
  { scenario, rules }: Prepared,
  own: ProcessId[],
  traitor?: Traitor,
): ProcessId[] {
  const run = startRun(algorithmNamed(scenario.algorithm, rules), scenario, 'consequences');
  const marked: ProcessId[] = [];
  for (let input = nextIn(run, own, traitor); input; input = nextIn(run, own, traitor)) {
    const betrays = traitor?.seat === input.process;
    const move = betrays ? traitorMove(run, input, traitor.seed) : botMove(run.world, input);
    if (playMove(run, move).verdict !== 'unscored' && own.includes(input.process)) {
      marked.push(input.process);
    }
  }
  return marked;
}

/** One with at least half as much to do as the busiest. */
function busySeat(inputs: readonly ProcessId[], seed: number): ProcessId | undefined {
  const load = (seat: ProcessId): number => inputs.filter((other) => other === seat).length;
  const seats = [...new Set(inputs)];
  const most = Math.max(...seats.map(load));
  return pick(
    seededRandom(seed),
    seats.filter((seat) => 2 * load(seat) >= most),
  );
}

interface Cast {
  own: ProcessId[];
  traitor?: Traitor;
  markedInputs: number;
}

export type Variation = Prepared & Cast;

function castAlone(prepared: Prepared, seed: number, traitor?: Traitor): Cast {
  const loyal = playableProcesses(prepared.scenario).filter((id) => id !== traitor?.seat);
  const seat = busySeat(markedInputs(prepared, loyal, traitor), seed) ?? loyal[0];
  const own = seat === undefined ? prepared.scenario.processes : [seat];
  return { own, traitor, markedInputs: markedInputs(prepared, own, traitor).length };
}

/** A traitor who strikes at once can leave the student no move, and the round's mark to one guess. */
function castWithTraitor(prepared: Prepared, seed: number): Cast {
  let best: Cast | undefined;
  for (let draw = 0; draw < TRAITOR_DRAWS; draw += 1) {
    for (const spoiler of prepared.spoilers) {
      const cast = castAlone(prepared, seed, { ...spoiler, seed: derivedSeed(seed, draw) });
      if (cast.markedInputs >= ENOUGH_INPUTS) return cast;
      if (!best || cast.markedInputs > best.markedInputs) best = cast;
    }
  }
  return best ?? castAlone(prepared, seed);
}

export const VARIATION: Job<Order & { oneSeat: boolean }, Variation> = {
  name: 'variation',
  work({ oneSeat, ...order }) {
    const prepared = prepare(order);
    const seed = derivedSeed(order.seed, order.index);
    if (order.round.traitor) return { ...prepared, ...castWithTraitor(prepared, seed) };
    if (oneSeat) return { ...prepared, ...castAlone(prepared, seed) };
    const own = prepared.scenario.processes;
    return { ...prepared, own, markedInputs: markedInputs(prepared, own).length };
  },
};
