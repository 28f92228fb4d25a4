/** "nunez" finds "Núñez". */
function plain(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
}

/** Those whose name or number holds every word typed, in alphabetical order. */
export function findStudents<Student extends { name: string; studentNumber?: string }>(
  students: readonly Student[],
  typed: string,
  locale: string,
): Student[] {
  const wanted = plain(typed).split(/\s+/).filter(Boolean);
  const { compare } = new Intl.Collator(locale, { numeric: true });
  return students
    .filter(({ name, studentNumber = '' }) =>
      wanted.every((word) => plain(`${name} ${studentNumber}`).includes(word)),
    )
    .sort((a, b) => compare(a.name, b.name));
}
