import type { Problem } from '../../shared/model/problems';
import { InvalidFile } from '../../shared/model/problems';
import { parseRound } from '../../shared/teaching/course/schema';
import type { Round } from '../../shared/teaching/rounds';
import { written } from '../../shared/teaching/rounds';

export function problemsFrom(parse: () => unknown): readonly Problem[] {
  try {
    parse();
    return [];
  } catch (error) {
    if (error instanceof InvalidFile) return error.problems;
    throw error;
  }
}

export function problemsIn(round: Round): readonly Problem[] {
  return problemsFrom(() => parseRound(written(round)));
}
