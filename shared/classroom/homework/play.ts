// An election played alone: bots answer at once, in the default order, up to the student's turn.
import { algorithmNamed } from '../../algorithms';
import type { ProcessId } from '../../model/message';
import type { Move } from '../../model/run-file';
import { botMove } from '../../referee/bots';
import type { Run } from '../../referee/run';
import { appliedRecords, playMove, startRun } from '../../referee/run';
import type { Table } from '../../referee/table';
import { nextInput } from '../../sim/simulate';
import type { PendingInput } from '../../sim/state';
import { cloneWorld } from '../../sim/world';
import type { KeyedQuestion } from '../../teaching/questions';
import { askMistake } from '../../teaching/questions';
import { traitorMove } from '../../teaching/traitor';
import type { Act, SetUp } from '../homework-state';

/** A run is stopped at these, for some never end. A traitor's has to be looked through afterwards. */
const MOST_MOVES = { own: 60, all: 200, withTraitor: 60 };

type Seating = Omit<SetUp, 'inputs'>;

function isOwn({ seat }: Seating, process: ProcessId): boolean {
  return process === (seat ?? process);
}

function nextIn(run: Run, seating: Seating): PendingInput | undefined {
  if (run.world.moves >= MOST_MOVES[seating.traitor ? 'withTraitor' : 'all']) return undefined;
  const input = nextInput(run.world);
  if (!input || !isOwn(seating, input.process)) return input;
  const own = appliedRecords(run).filter(
    (record) => record.type === 'move' && isOwn(seating, record.step.process),
  );
  return own.length < MOST_MOVES.own ? input : undefined;
}

function botsMove(run: Run, { traitor }: Seating, input: PendingInput): Move {
  const betrays = traitor?.seat === input.process;
  return betrays ? traitorMove(run, input, traitor.seed) : botMove(run.world, input);
}

/** The process whose input the student is to answer. */
export function seatInTurn({ world }: Run): ProcessId {
  return (nextInput(world) as PendingInput).process;
}

/** The process of each marked input that a student who makes no slip gets. */
export function markedInputs(seating: Seating): ProcessId[] {
  const { scenario, rules } = seating;
  const run = startRun(algorithmNamed(scenario.algorithm, rules), scenario, 'consequences');
  const marked: ProcessId[] = [];
  for (let input = nextIn(run, seating); input; input = nextIn(run, seating)) {
    const { verdict } = playMove(run, botsMove(run, seating, input));
    if (verdict !== 'unscored' && isOwn(seating, input.process)) marked.push(input.process);
  }
  return marked;
}

/** The student's moves and all that follows from them. The run is left as it is. */
export function actsAfter(run: Run, seating: Seating, own: readonly Move[]): Act[] {
  const trial: Run = { ...run, world: cloneWorld(run.world), records: [...run.records] };
  const played = (move: Move, bot?: true): Act => {
    return { type: 'moved', move, verdict: playMove(trial, move).verdict, bot };
  };
  const acts = own.map((move) => played(move));
  for (let input = nextIn(trial, seating); input; input = nextIn(trial, seating)) {
    if (isOwn(seating, input.process)) return acts;
    acts.push(played(botsMove(trial, seating, input), true));
  }
  return [...acts, { type: 'played' }];
}

/** The steps that broke a rule and were carried out, which in guided mode none is. */
function slipsAt({ run, steps }: Table): { step: number; bot: boolean }[] {
  if (run.mode === 'guided') return [];
  return steps.flatMap(({ move }, step) =>
    move?.verdict === 'wrong' ? { step, bot: move.bot } : [],
  );
}

export function slippedFirst(table: Table): boolean {
  return slipsAt(table)[0]?.bot === false;
}

/** The student's own slips are no catch, so there is no question if they are the only ones. */
export function huntAt(table: Table): KeyedQuestion[] {
  const hunt = askMistake(table.run);
  const slips = slipsAt(table);
  if (slips.length === 0) return [hunt];
  const right = slips.filter(({ bot }) => bot).map(({ step }) => step);
  return right.length > 0 ? [{ ...hunt, key: { ...hunt.key, right } }] : [];
}
