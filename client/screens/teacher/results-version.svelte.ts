import { onMount, untrack } from 'svelte';
import type { TeacherView } from '../../../shared/protocol';

/** A class's results are too large to fetch again with every move, the more so the larger it is. */
const REFRESH_MS = { least: 3_000, aStudent: 10 };

function workIn({ delivery, students }: TeacherView): string {
  if (delivery.kind === 'homework') return `${delivery.changes}`;
  const { place, tables, screen } = delivery;
  return JSON.stringify([
    place.presses,
    tables.map(({ moves, progress, status }) => [moves, progress, status]),
    'replied' in screen ? screen.replied : 'solvers' in screen && screen.solvers.length,
    students.map(({ id, name, studentNumber }) => [id, name, studentNumber]),
  ]);
}

/** Changes at once with what the teacher does, and every few seconds with what students do. */
export function resultsVersion(view: () => TeacherView): () => string {
  let work = $state(untrack(() => workIn(view())));
  onMount(() => {
    const everyMs = Math.max(REFRESH_MS.least, REFRESH_MS.aStudent * view().students.length);
    const timer = setInterval(() => (work = workIn(view())), everyMs);
    return () => clearInterval(timer);
  });
  return () => {
    const { rounds, removed, claims } = view();
    return JSON.stringify([work, rounds.map(({ counted }) => counted), removed, claims]);
  };
}
