import type { Mode } from '../../../model/run-file';
import type { Scenario } from '../../../model/scenario';
import type { QuestionKind } from '../../questions/question';
import type { Weighted } from '../kind';

/** A round in which an election is played: a ready `lesson`, or else a teacher's `scenario`. */
export interface ElectionRound extends Weighted {
  kind: 'election';
  lesson?: string;
  /** One of the lesson's variants. */
  algorithm?: string;
  scenario?: Scenario;
  /** These four texts go with a scenario. */
  title?: string;
  briefing?: string;
  discuss?: string;
  modelAnswer?: string;
  mode?: Mode;
  /** Each table or student draws a set-up. True by default for a lesson, false for a scenario. */
  vary?: boolean;
  /** How many runs each table of a lecture plays, all of them marked. */
  runs?: number;
  questions?: QuestionKind[];
  /** Hides the rule card and the hints. */
  closedBook?: boolean;
  /** One seat at each table tries to spoil the election. The mode is then `consequences`. */
  traitor?: boolean;
}
