import { detailsOf } from '../../../../shared/teaching/rounds/election/details';
import type { ElectionRound } from '../../../../shared/teaching/rounds/election/round';
import { drawSetUp, rehearse } from '../../../../shared/teaching/variation';

/** An assumption, not a measurement: reading an input, composing the answer, the odd slip. */
const SECONDS_A_MOVE = 15;

/** How long the slowest table plays, from faultless runs of the round's set-ups. */
export function estimateOf(
  round: ElectionRound,
  seats: number,
  isOneTable: boolean,
): { movesEach: number; minutes: number } {
  const { runs, vary } = detailsOf(round);
  // A lone table gets a lesson's usual set-up, and others take the axis's values in turn.
  const drawn = { ...round, vary: vary && !isOneTable };
  const rehearsals = Array.from({ length: drawn.vary ? seats : 1 }, (_, index) =>
    rehearse(drawSetUp(drawn, { seed: 0, index, seats }).scenario),
  );
  const moves = Math.max(...rehearsals.map((each) => each.moves));
  const depth = Math.max(...rehearsals.map((each) => each.depth));
  return {
    movesEach: Math.max(1, Math.round((runs * moves) / seats)),
    minutes: Math.max(1, Math.ceil((runs * depth * SECONDS_A_MOVE) / 60)),
  };
}
