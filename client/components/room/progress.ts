import type { TableProgress } from '../../../shared/protocol';
import { say } from '../../lib/language.svelte';
import { PROGRESS_WORDS } from '../../locales/progress';

export type TableState = 'elected' | 'failed' | 'stopped' | 'stuck' | 'playing' | 'talking';

export function stateOf({ status, outcome }: TableProgress): TableState {
  if (status !== 'over') return status;
  if (outcome === 'unfinished') return 'stopped';
  return outcome === 'elected' ? 'elected' : 'failed';
}

export function countIn(state: TableState, tables: readonly TableProgress[]): number {
  return tables.filter((table) => stateOf(table) === state).length;
}

/** A table that the teacher stopped has not finished. */
export function countFinished(tables: readonly TableProgress[]): number {
  return tables.filter(({ outcome }) => outcome && outcome !== 'unfinished').length;
}

/** "12 of 34 tables have a leader", for as long as that is how they have all ended. */
export function describeProgress(tables: readonly TableProgress[]): string {
  const words = say(PROGRESS_WORDS);
  const phrase = countIn('failed', tables) > 0 ? words.haveFinished : words.haveLeader;
  return phrase(countFinished(tables), tables.length);
}
