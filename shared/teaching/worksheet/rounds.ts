import type { Course } from '../course/course';
import type { Round } from '../rounds';
import { taskOf } from '../rounds';

function isAnsweredOnPaper(round: Round): boolean {
  return round.kind === 'election' || taskOf(round)?.kind === 'question';
}

export function hasAnythingToPrint({ rounds }: Course): boolean {
  return rounds.some(isAnsweredOnPaper);
}
