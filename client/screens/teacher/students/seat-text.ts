import type { StudentEntry, StudentId } from '../../../../shared/protocol';
import { say } from '../../../lib/language.svelte';
import { PROGRESS_WORDS } from '../../../locales/progress';

/** "Table 4 · P3", or empty for someone with no table yet. */
export function describeSeat({ table, process }: StudentEntry): string {
  if (table === undefined) return '';
  return say(PROGRESS_WORDS).table(table) + (process === undefined ? '' : ` · P${process}`);
}

/** "Ana · Table 4 · P3". */
export function describeEntry(students: readonly StudentEntry[], id: StudentId): string {
  const student = students.find((each) => each.id === id);
  return student ? [student.name, describeSeat(student)].filter(Boolean).join(' · ') : '';
}
