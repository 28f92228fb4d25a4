// A round with no tables. Phones play the puzzle by themselves, and hand in what solves it.
import { algorithmNamed } from '../algorithms';
import type { HallPuzzle, StudentPuzzle } from '../protocol';
import { RequestError } from '../protocol';
import { costOf } from '../teaching/puzzles/play';
import type { Solution } from '../teaching/puzzles/puzzle';
import type { PuzzleSolved } from './log';
import { puzzleOf } from './plans';
import type { Room, Student } from './room';
import type { Touched } from './touched';
import { touchStudent } from './touched';

/** Those of a device that the student was given count too. */
function solvedBy({ round }: Room, { id, merged }: Student): PuzzleSolved | undefined {
  const ids = [id, ...merged.map(({ device }) => device.id)];
  return ids.flatMap((one) => round?.solved.get(one) ?? []).sort((a, b) => a.cost - b.cost)[0];
}

/** Plays the solution again: the phone's word counts for nothing. Only a better one is kept. */
export function decideSolve(
  room: Room,
  student: Student,
  command: { round: number; solution: Solution },
): PuzzleSolved[] {
  const { round } = room;
  const puzzle = round && puzzleOf(round.plan);
  if (!puzzle || round.number !== command.round || round.closed) throw new RequestError('not-now');
  const { solution } = command;
  const cost = costOf(algorithmNamed(puzzle.scenario.algorithm), puzzle, solution);
  if (cost === undefined) throw new RequestError('invalid-command', 'that solves nothing');
  const best = solvedBy(room, student)?.cost ?? Infinity;
  return cost < best ? [{ type: 'solved', student: student.id, cost, solution }] : [];
}

export function evolveSolved(room: Room, event: PuzzleSolved, touched: Touched): void {
  // Deleted first, so that the map stays in order of solving.
  room.round?.solved.delete(event.student);
  room.round?.solved.set(event.student, event);
  touchStudent(room.students.get(event.student), touched);
}

export function studentPuzzle(room: Room, student: Student): StudentPuzzle | undefined {
  const { round } = room;
  if (!round || !('puzzle' in round.plan)) return undefined;
  const { puzzle: id, algorithm } = round.plan;
  const cost = solvedBy(room, student)?.cost;
  return { round: round.number, id, algorithm, closed: round.closed, cost };
}

export function hallPuzzle(
  room: Room,
  shown: { names: boolean; solution: boolean },
): HallPuzzle | undefined {
  const { round } = room;
  if (!round || !('puzzle' in round.plan)) return undefined;
  const names = new Map([...room.students.values()].map((one) => [solvedBy(room, one), one.name]));
  const best = [...round.solved.values()]
    .filter((solved) => names.has(solved))
    .sort((a, b) => a.cost - b.cost);
  return {
    id: round.plan.puzzle,
    solvers: best.map((one) => ({
      name: shown.names ? names.get(one) : undefined,
      cost: one.cost,
    })),
    solution: shown.solution ? best[0]?.solution : undefined,
  };
}
