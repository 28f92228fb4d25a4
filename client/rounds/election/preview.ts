import type { Scenario } from '../../../shared/model/scenario';
import type { ElectionRound } from '../../../shared/teaching/rounds/election/round';
import type { Wanted } from '../../../shared/teaching/questions';

export interface PreviewRequest {
  round: ElectionRound;
  /** Which of the round's draws to show. */
  index: number;
}

export interface Preview {
  scenario: Scenario;
  questions: Wanted[];
  /** A lecture asks about the table's own run, in place of those about the set-up. */
  isAskedAfter: boolean;
}
