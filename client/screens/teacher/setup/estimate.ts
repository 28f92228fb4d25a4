import { detailsOf } from '../../../../shared/teaching/rounds/election/details';
import type { ElectionRound } from '../../../../shared/teaching/rounds/election/round';
import { drawSetUp, rehearse } from '../../../../shared/teaching/variation';

/** An assumption, not a measurement: reading an input, composing the answer, the odd slip. */
const SECONDS_A_MOVE = 15;

/** How long a table of so many seats plays, from a faultless run of the round's usual set-up. */
export function estimateOf(
  round: ElectionRound,
  seats: number,
): { movesEach: number; minutes: number } {
  const { scenario } = drawSetUp({ ...round, vary: false }, { seed: 0, index: 0, seats });
  const { moves, depth } = rehearse(scenario);
  const { runs } = detailsOf(round);
  return {
    movesEach: Math.max(1, Math.round((runs * moves) / seats)),
    minutes: Math.max(1, Math.ceil((runs * depth * SECONDS_A_MOVE) / 60)),
  };
}
