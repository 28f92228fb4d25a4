import type { Algorithm } from '../../../shared/model/algorithm';
import { shapedGraph } from '../../../shared/model/graph-shapes';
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

const PROCESSES = [1, 2, 3, 4, 5];

/** The first move of a small election in which a message is answered by another. */
export function warmUpFor(algorithm: Algorithm): WarmUp {
  const scenario = {
    algorithm: algorithm.name,
    processes: PROCESSES,
    ...(algorithm.topology === 'graph' && { edges: shapedGraph('grid', PROCESSES) }),
    events: algorithm.pulse ? [] : [{ at: 0, start: 1 }],
  };
  const table = openTable(algorithm, scenario, 'guided');
  for (let [input] = offersAt(table); input; [input] = offersAt(table)) {
    const expected = answerOf(botMove(table.run.world, input));
    const worthTrying = input.type === 'message' && expected.sends.length > 0;
    if (worthTrying) return { table, player: input.process, expected };
    letBotMove(table, input);
  }
  throw new Error(`${algorithm.name} never answers a message`);
}
