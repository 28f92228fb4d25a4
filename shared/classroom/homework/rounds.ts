// What homework makes of each round of a course. The pages that set it read this too.
import { isMarked } from '../../teaching/questions/marking';
import type { Round } from '../../teaching/rounds';
import { taskOf } from '../../teaching/rounds';
import { detailsOf } from '../../teaching/rounds/election/details';

const varies = (round: Round): boolean => round.kind === 'election' && detailsOf(round).vary;

export const hasHunt = (round: Round): boolean => round.kind === 'election' && !!round.traitor;

/** A poll and a story are done, and earn nothing. */
export function isScored(round: Round): boolean {
  const task = taskOf(round);
  if (!task) return round.kind === 'election';
  return task.kind === 'puzzle' || (task.kind === 'question' && isMarked(task.keyed));
}

/** Such a key would be passed on, or fetched under an invented number. A puzzle shows none. */
export function hasCommonKey(round: Round): boolean {
  return isScored(round) && !varies(round) && round.kind !== 'puzzle';
}

/** A round that is the same every time has one, and a slide has none. */
export function attemptsAllowed({ attempts }: { attempts: number }, round: Round): number {
  if (varies(round)) return attempts;
  return round.kind === 'election' || taskOf(round) ? 1 : 0;
}

export function attemptsInAll(terms: { attempts: number }, rounds: readonly Round[]): number {
  return rounds.reduce((sum, round) => sum + attemptsAllowed(terms, round), 0);
}

/** Zero for a round that earns no marks, or that the teacher has left out. */
export function weightOf({ round, counted }: { round: Round; counted: boolean }): number {
  if (!counted || !isScored(round)) return 0;
  return ('weight' in round ? round.weight : undefined) ?? 1;
}

/** Each round's part of the score, from 0 to 1. */
export function sharesOf(rounds: readonly { round: Round; counted: boolean }[]): number[] {
  const weights = rounds.map(weightOf);
  const all = weights.reduce((sum, weight) => sum + weight, 0);
  return weights.map((weight) => weight && weight / all);
}
