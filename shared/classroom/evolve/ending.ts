import type { WinnerGuess } from '../../protocol';
import { agreedLeader, namedLeaders, outcomeOf } from '../../sim/result';
import type { World } from '../../sim/state';
import type { Table } from '../room';
import { isTableOver } from '../room';

function winnerOf(world: World): WinnerGuess {
  const leader = agreedLeader(world);
  if (leader === null) return 'none';
  const above = world.scenario.processes.filter((id) => id > leader).length;
  return (['highest', 'second'] as const)[above] ?? 'lower';
}

/** Notes how the run ended, or that a fault has reopened it. */
export function settleEnding(table: Table): void {
  const { world } = table.run;
  if (!isTableOver(table)) {
    table.kept.end = undefined;
    return;
  }
  table.finishing = false;
  table.kept.end = {
    outcome: outcomeOf(world),
    leader: agreedLeader(world),
    named: namedLeaders(world)
      .filter((id) => id !== null)
      .sort((a, b) => a - b),
    total: world.total,
    winner: winnerOf(world),
  };
}

export function closeTable(table: Table): void {
  table.closed = true;
  settleEnding(table);
}
