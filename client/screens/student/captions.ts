import type { StudentView } from '../../../shared/protocol';
import { say } from '../../lib/language.svelte';
import { STUDENT_WORDS } from '../../locales/student';

/** "Table 7", or the room for one who has none. */
export function placeOf({ table, code }: StudentView): string {
  const words = say(STUDENT_WORDS);
  return table ? words.table(table.number) : words.room(code);
}

export function whoAndWhere(view: StudentView): string {
  return `${view.name} · ${placeOf(view)}`;
}
