import { lessonNamed } from '../../../shared/teaching/lessons';
import type { Briefing, TableProgress } from '../../../shared/protocol';
import { say } from '../../lib/language.svelte';
import { HALL_WORDS } from '../../locales/hall';

/** `broken` and `held` are for students who play the network, and win by a split. */
export type TableState = 'elected' | 'broken' | 'failed' | 'held' | 'stopped' | 'stuck' | 'playing';

function aimsToBreak({ lesson }: Briefing): boolean {
  return lesson !== undefined && lessonNamed(lesson.id ?? '')?.allowance !== undefined;
}

export function stateOf({ status, outcome }: TableProgress, round: Briefing): TableState {
  if (status !== 'over') return status;
  if (outcome === 'unfinished') return 'stopped';
  if (aimsToBreak(round)) return outcome === 'split' ? 'broken' : 'held';
  return outcome === 'elected' ? 'elected' : 'failed';
}

export function countIn(
  state: TableState,
  tables: readonly TableProgress[],
  round: Briefing,
): number {
  return tables.filter((table) => stateOf(table, round) === state).length;
}

/** A table that the teacher stopped has not finished. */
export function countFinished(tables: readonly TableProgress[]): number {
  return tables.filter(({ outcome }) => outcome && outcome !== 'unfinished').length;
}

/** "12 of 34 tables have a leader", for as long as that is how they have all ended. */
export function describeProgress(tables: readonly TableProgress[], round: Briefing): string {
  const words = say(HALL_WORDS);
  if (aimsToBreak(round)) return words.haveBroken(countIn('broken', tables, round), tables.length);
  const phrase = countIn('failed', tables, round) > 0 ? words.haveFinished : words.haveLeader;
  return phrase(countFinished(tables), tables.length);
}
