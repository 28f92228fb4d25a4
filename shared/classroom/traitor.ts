// The traitor is a seat: whoever sits there has the role, and a bot that stands in plays it too.
import type { ProcessId } from '../model/message';
import type { Move } from '../model/run-file';
import type { Scenario } from '../model/scenario';
import { playableProcesses } from '../model/scenario';
import type { SecretRole } from '../protocol';
import { botMove } from '../referee/bots';
import { answerOf } from '../referee/judge';
import { offeredTo } from '../sim/inputs';
import type { PendingInput } from '../sim/state';
import { reactionTo } from '../sim/world';
import { chooseTraitor, hasSlipped, rulesToBreak, traitorMove } from '../teaching/traitor';
import type { TableSetup, TraitorSetup } from './log';
import type { Student, Table } from './room';

/** The seats to try first. With too few students, one who is loyal would know whom to watch. */
function suspectsAmong(playable: ProcessId[], taken: ProcessId[]): ProcessId[] {
  if (taken.length === 1) return playable.filter((id) => !taken.includes(id));
  return taken.length === 2 ? playable : taken;
}

export function drawTraitor(
  scenario: Scenario,
  seats: TableSetup['seats'],
  seed: number,
): TraitorSetup {
  const playable = playableProcesses(scenario);
  const taken = seats.map(([, id]) => id);
  const suspects = suspectsAmong(playable, taken);
  const others = playable.filter((id) => !suspects.includes(id));
  const seat = chooseTraitor(scenario, suspects, seed) ?? chooseTraitor(scenario, others, seed);
  if (seat === undefined) return { seat: null, seed, chances: [] };
  return { seat, seed, chances: rulesToBreak(scenario, seat) ?? [] };
}

export function isTraitorSeat({ stored }: Table, id: ProcessId): boolean {
  return stored.hunt?.seat === id;
}

export function botMoveAt({ run, stored: { hunt } }: Table, input: PendingInput): Move {
  const isTraitor = hunt?.seat === input.process;
  return isTraitor ? traitorMove(run, input, hunt.seed) : botMove(run.world, input);
}

export function secretRole({ table, seat }: Student): SecretRole | undefined {
  const hunt = table?.stored.hunt;
  if (!hunt || !seat || table.stored.end) return undefined;
  if (hunt.seat !== seat.state.id) return {};
  const wanted = offeredTo(seat.state).map((input) => {
    const reaction = reactionTo(table.run.world, input);
    const chance = hunt.chances.includes(reaction.rule);
    return { input: input.serial, answer: answerOf(reaction), chance };
  });
  return { traitor: { struck: hasSlipped(table.run, hunt.seat), wanted } };
}
