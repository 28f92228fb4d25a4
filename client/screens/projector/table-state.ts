import type { TableProgress } from '../../../shared/protocol';
import type { PROJECTOR_WORDS } from '../../locales/projector';

export type TableState = keyof typeof PROJECTOR_WORDS.en.states;

/** `finished` stands for any ending that the hall is not told yet. */
export function stateOf({ status, progress, outcome, winner }: TableProgress): TableState {
  if (status === 'talking') return progress === 1 ? 'answered' : 'talking';
  if (status !== 'over') return status;
  if (winner) return winner === 'table' ? 'won' : 'lost';
  if (!outcome) return 'finished';
  if (outcome === 'unfinished') return 'stopped';
  return outcome === 'elected' || outcome === 'split' ? outcome : 'failed';
}
