import type { Localized } from '../../model/language';
import type { Random } from '../../model/random';
import type { Mode } from '../../model/run-file';
import type { Scenario } from '../../model/scenario';
import type { Outcome } from '../../sim/result';
import type { Axis } from './axes';

/** A ready round. */
export interface Lesson {
  id: string;
  title: Localized;
  /** One sentence, shown to students before and during play, so it names no process. */
  briefing: Localized;
  /** The class discusses this in the debrief. */
  question: Localized;
  /** The teacher reveals this after the discussion. */
  modelAnswer: Localized;
  /** The variants that it is true for; the first is the default. */
  algorithms: readonly [string, ...string[]];
  /** The table sizes that it is true for. A process that is down throughout is no seat. */
  seats(algorithm: string): { min: number; max: number };
  /** What differs from table to table, beyond the ids that `scenario` may draw. */
  axis?: Axis;
  /** Has exactly `seats` playable processes. `x` is one of the axis's values, or else the usual. */
  scenario(algorithm: string, seats: number, random: Random, x?: number): Scenario;
  /** How every faultless run ends. */
  outcome: Outcome;
  /** The default is guided. */
  mode?: Mode;
  /** The whole class shares one table. */
  seminar?: true;
}
