import type { ProcessId } from '../model/message';
import { lessonOf } from './plans';
import type { Table } from './room';
import { isTableOver, willRecover } from './tables';

export function isDemonstration({ stored }: Table): boolean {
  return lessonOf(stored.plan)?.staging === 'demonstration';
}

/** A bot's seat that a student could still play. */
export function freeSeat(table: Table): ProcessId | undefined {
  if (table.finishing || isTableOver(table)) return undefined;
  if (isDemonstration(table)) return undefined;
  return table.stored.scenario.processes.find((id) => {
    const seat = table.seats.get(id);
    return seat && !seat.student && (seat.state.up || willRecover(table, id));
  });
}
