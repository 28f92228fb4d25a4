import { algorithmNamed } from '../../algorithms';
import type { Random } from '../../model/random';
import { derivedSeed, seededRandom, shuffled } from '../../model/random';
import type { Scenario } from '../../model/scenario';
import { simulate } from '../../sim/simulate';
import type { ElectionRound } from '../rounds/election/round';
import { detailsOf } from '../rounds/election/details';
import { withOtherIds } from './around';
import { sourceOf } from './source';

const USUAL_SEATS = 5;

export interface Draw {
  /** The same for the whole hall, class or pile of worksheets, and another for each round. */
  seed: number;
  /** The number of the table, student or version. Consecutive ones take the axis's values in turn. */
  index: number;
  /** How many set-ups this table or student has had before, in this round. */
  again?: number;
  /** Five by default. A number that the round does not allow becomes the nearest that it does. */
  seats?: number;
  /** For work done alone: other ids in every lesson, so that a classmate's answer is of no use. */
  ownIds?: boolean;
}

export interface SetUp {
  scenario: Scenario;
  /** The set-up's place on the summary's axis, if it has one. */
  x?: number;
}

export function seatsFor(round: ElectionRound, wanted = USUAL_SEATS): number {
  const { min, max } = detailsOf(round).seats;
  return Math.min(max, Math.max(min, wanted));
}

/** Rules may draw by a process's id, and then other ids make another story: those stay. */
function withOwnIds(scenario: Scenario, random: Random): Scenario {
  const algorithm = algorithmNamed(scenario.algorithm);
  const other = withOtherIds(algorithm, scenario, random);
  const [before, after] = [simulate(algorithm, scenario), simulate(algorithm, other)];
  return before.outcome === after.outcome && before.total === after.total ? other : scenario;
}

/** The set-up of one table or student. Equal arguments draw equal set-ups. */
export function drawSetUp(round: ElectionRound, draw: Draw): SetUp {
  const { seed, index, again = 0 } = draw;
  const source = sourceOf(round, seatsFor(round, draw.seats));
  if (!detailsOf(round).vary) return { scenario: source.usual(seededRandom(seed)) };

  const random = seededRandom(derivedSeed(seed, index, again));
  const values = shuffled(seededRandom(seed), source.values);
  const turn = (index + again) % values.length;
  const inTurn =
    values.length > 0 ? [...values.slice(turn), ...values.slice(0, turn)] : [undefined];
  for (const x of inTurn) {
    const scenario = source.draw(random, x);
    if (!scenario) continue;
    return {
      scenario: draw.ownIds && round.lesson ? withOwnIds(scenario, random) : scenario,
      x,
    };
  }
  return { scenario: withOwnIds(source.usual(random), random) };
}
