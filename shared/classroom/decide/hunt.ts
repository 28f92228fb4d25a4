import type { StudentCommand } from '../../protocol';
import { RequestError } from '../../protocol';
import { openHunt } from '../hunt';
import type { RoomEvent } from '../log';
import type { Student } from '../room';
import { requireOwnTable } from './require';

/** Anyone at the table may accuse, and change their mind. The reply never says if they are right. */
export function decideAccuse(
  student: Student,
  { run, step }: Extract<StudentCommand, { type: 'accuse' }>,
): RoomEvent[] {
  const table = requireOwnTable(student, run);
  const hunt = openHunt(table);
  if (!hunt) throw new RequestError('not-now');
  if (step !== null && !table.steps[step]?.move) {
    throw new RequestError('invalid-command', 'that step is not a move');
  }
  if (hunt.accusations.get(student) === step) return [];
  return [{ type: 'accused', table: table.number, student: student.id, step }];
}
