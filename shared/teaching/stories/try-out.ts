import type { Algorithm } from '../../model/algorithm';
import type { TryOutMove } from '../../model/story';
import type { Table } from '../../referee/table';
import { letBotMove, offersAt, openTable } from '../../referee/table';
import { reactionTo } from '../../sim/world';

/** A table that bots have played up to the student's move. */
export function tableFor(algorithm: Algorithm, { scenario, you, rule }: TryOutMove): Table {
  const table = openTable(algorithm, { algorithm: algorithm.name, ...scenario }, 'guided');
  for (let [input] = offersAt(table); input; [input] = offersAt(table)) {
    if (input.process === you && reactionTo(table.run.world, input).rule === rule) return table;
    letBotMove(table, input);
  }
  throw new Error(`P${you} never follows the rule "${rule}"`);
}
