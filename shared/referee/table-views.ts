// What can be read off a table: a seat, its history, the ending, and all of it as plain data.
import type { Algorithm } from '../model/algorithm';
import type { Message, ProcessId } from '../model/message';
import type { Mode } from '../model/run-file';
import type { Scenario } from '../model/scenario';
import { stoppedAt } from '../sim/circling';
import { isOver, offeredTo } from '../sim/inputs';
import type { Outcome } from '../sim/result';
import { agreedLeader, namedLeaders, outcomeOf } from '../sim/result';
import { processOf } from '../sim/state';
import type { Hint, Refusal } from './hints';
import { hintFor } from './hints';
import type { HistoryEntry, Knowledge } from './knowledge';
import { historyEntry, knowledgeOf, recentlySent } from './knowledge';
import type { PlayedStep, Table } from './table';
import { openTable } from './table';

export interface SeatKnowledge extends Knowledge {
  /** While it has no input: the messages that it has sent in the election so far. */
  sent?: Message[];
  /** Hints and refusals so far, so that they outlive a reload. */
  help?: { input: number; hint?: Hint; refusal?: Refusal }[];
}

export interface Ending {
  outcome: Outcome;
  leader: ProcessId | null;
  /** The distinct leaders that live processes name. */
  named: ProcessId[];
  total: number;
  /** Of an `endless` run that does not repeat: the moves at which its budget stopped it. */
  stoppedAt?: number;
}

export interface SavedTable {
  scenario: Scenario;
  mode: Mode;
  steps: PlayedStep[];
  help: [serial: number, help: { hints: number; refusal?: Refusal }][];
}

/** All that the player of one process may be shown. */
export function seatAt({ run, help }: Table, id: ProcessId): SeatKnowledge {
  const seat: SeatKnowledge = knowledgeOf(run, id);
  if (seat.inputs.length === 0) seat.sent = recentlySent(run, id);
  if (help.size === 0) return seat;
  const given = offeredTo(processOf(run.world, id)).flatMap((input) => {
    const { hints = 0, refusal } = help.get(input.serial) ?? {};
    const hint = hints > 0 ? hintFor(run.world, input, hints) : undefined;
    return hint || refusal ? { input: input.serial, hint, refusal } : [];
  });
  if (given.length > 0) seat.help = given;
  return seat;
}

/** In consequences mode the verdicts wait until the run is `over`. */
export function historyAt(
  { run, steps }: Table,
  id: ProcessId,
  over = isOver(run.world),
): HistoryEntry[] {
  const withVerdict = run.mode === 'guided' || over;
  return run.records.flatMap((record, index) => {
    if (record.type !== 'move' || record.step.process !== id) return [];
    return { ...historyEntry(record, withVerdict), byBot: steps[index]?.move?.bot };
  });
}

/** The outcome is `unfinished` while inputs wait. */
export function endingAt({ run: { world } }: Pick<Table, 'run'>): Ending {
  return {
    outcome: outcomeOf(world),
    leader: agreedLeader(world),
    named: namedLeaders(world)
      .filter((id) => id !== null)
      .sort((a, b) => a - b),
    total: world.total,
    stoppedAt: stoppedAt(world),
  };
}

/** The rules that were missed, answered wrongly, or revealed by a hint, whoever then moved. */
export function rulesToRevise(steps: readonly PlayedStep[]): string[] {
  const rules = steps.flatMap(({ move, mark }) =>
    move && (move.hints > 0 || (mark && mark !== 'right')) ? move.rule : [],
  );
  return [...new Set(rules)];
}

export function saveTable({ run, steps, help }: Table): SavedTable {
  return { scenario: run.world.scenario, mode: run.mode, steps: [...steps], help: [...help] };
}

export function restoreTable(algorithm: Algorithm, saved: SavedTable): Table {
  const table = openTable(algorithm, saved.scenario, saved.mode, saved.steps);
  return { ...table, help: new Map(saved.help) };
}
