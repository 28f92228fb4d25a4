import type { RosterEntry, StudentId } from '../../../../shared/protocol';
import { say } from '../../../lib/language.svelte';
import { HALL_WORDS } from '../../../locales/hall';

/** "Table 4 · P3", or empty for someone with no table yet. */
export function describeSeat({ table, process }: RosterEntry): string {
  if (table === undefined) return '';
  return say(HALL_WORDS).table(table) + (process === undefined ? '' : ` · P${process}`);
}

/** "Ana · Table 4 · P3". */
export function describeEntry(students: readonly RosterEntry[], id: StudentId): string {
  const student = students.find((each) => each.id === id);
  return student ? [student.name, describeSeat(student)].filter(Boolean).join(' · ') : '';
}
