import type { WinnerGuess } from '../../protocol';
import { endingAt } from '../../referee/table-views';
import { unmask } from '../hunt';
import type { Table } from '../room';
import { isTableOver } from '../tables';

export function winnerOf({ stored }: Pick<Table, 'stored'>, leader: number | null): WinnerGuess {
  if (leader === null) return 'none';
  const above = stored.scenario.processes.filter((id) => id > leader).length;
  return (['highest', 'second'] as const)[above] ?? 'lower';
}

/**
 * Notes how the run ended. It can lose its end again in two cases: between a crash and the start that
 * goes with it, and in older logs, where a fault reopened a finished run instead of following it.
 */
export function settleEnding(table: Table): void {
  if (!isTableOver(table)) {
    table.stored.end = undefined;
    return;
  }
  table.finishing = false;
  const ending = endingAt(table);
  table.stored.end = { ...ending, winner: winnerOf(table, ending.leader) };
}

export function closeTable(table: Table): void {
  table.closed = true;
  settleEnding(table);
  unmask(table);
}
