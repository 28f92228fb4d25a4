import type { Algorithm } from '../../../shared/model/algorithm';
import type { Answer, ProcessId } from '../../../shared/model/message';
import { botMove } from '../../../shared/referee/bots';
import { answerOf } from '../../../shared/referee/judge';
import type { Table } from '../../../shared/referee/table';
import { letBotMove, offersAt, openTable } from '../../../shared/referee/table';

export interface WarmUp {
  table: Table;
  player: ProcessId;
  expected: Answer;
}

/** The second move of a small election: P1 has started, and the player is the first to hear of it. */
export function warmUpFor(algorithm: Algorithm): WarmUp {
  const events = [{ at: 0, start: 1 }];
  const scenario = { algorithm: algorithm.name, processes: [1, 2, 3, 4, 5], events };
  const table = openTable(algorithm, scenario, 'guided');
  for (const start of offersAt(table)) letBotMove(table, start);
  const [input] = offersAt(table);
  if (!input) throw new Error(`${algorithm.name} sends nothing when it starts`);
  return { table, player: input.process, expected: answerOf(botMove(table.run.world, input)) };
}
