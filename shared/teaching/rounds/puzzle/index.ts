import { nameAmong } from '../../../model/schema-parts';
import { puzzleNamed, PUZZLES } from '../../puzzles';
import type { Puzzle } from '../../puzzles/puzzle';
import { weight } from '../fields';
import type { RoundKind, Weighted } from '../kind';

export interface PuzzleRound extends Weighted {
  kind: 'puzzle';
  puzzle: string;
}

export const puzzle: RoundKind<PuzzleRound> = {
  shapes: { puzzle: { puzzle: nameAmong(PUZZLES.map(({ id }) => id)), weight } },
  headingOf(round) {
    const { title, task } = puzzleNamed(round.puzzle) as Puzzle;
    return { title, text: task };
  },
  taskOf: (round) => ({ kind: 'puzzle', puzzle: round.puzzle }),
};
