// The runs that Next steps through.
import type { RunId, TaskId } from '../../protocol';
import type { Run } from '../../referee/run';
import { timelineOf } from '../../referee/timeline';
import { puzzleNamed } from '../../teaching/puzzles';
import type { Puzzle } from '../../teaching/puzzles/puzzle';
import { runOfSolution } from '../../teaching/puzzles/solutions';
import { known } from '../change';
import { personOf } from '../people/students';
import { tableOf } from '../tasks/play/play';
import type { PuzzleTask, Solved } from '../tasks/puzzle';
import type { Lecture } from './lecture';

/** A finished run never changes, so it is compared with the correct run only once. */
const lengths = new WeakMap<object, number>();

/** How many positions the replay has after its start. Bots may still be making it longer. */
export function lastPosition(lecture: Lecture, of: { run: RunId } | { task: TaskId }): number {
  if ('task' in of) return timelineOf(solutionOf(lecture, of.task)).rows.length;
  const play = known(lecture.runs, of.run);
  if (!play.ending) return Infinity;
  const length = lengths.get(play.ending) ?? timelineOf(tableOf(play).run).rows.length;
  lengths.set(play.ending, length);
  return length;
}

/** Each student's best. The cheapest come first, and then the earliest. */
export function solversOf(lecture: Lecture, task: PuzzleTask): (Solved & { name: string })[] {
  const ranked = [...task.replies]
    .map(([id, solved]) => ({ student: personOf(known(lecture.everyone, id)), solved }))
    .filter(({ student }) => student.status === 'present')
    .sort((a, b) => a.solved.cost - b.solved.cost);
  const best = new Map<unknown, Solved & { name: string }>();
  for (const { student, solved } of ranked) {
    if (!best.has(student)) best.set(student, { ...solved, name: student.name });
  }
  return [...best.values()];
}

/** The best solver's or, if nobody solved it, the puzzle's own. */
export function solutionOf(lecture: Lecture, id: TaskId): Run {
  const task = known(lecture.tasks, id) as PuzzleTask;
  return runOfSolution(puzzleNamed(task.puzzle) as Puzzle, solversOf(lecture, task)[0]?.solution);
}
