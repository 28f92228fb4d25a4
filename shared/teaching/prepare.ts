// All that is slow to work out about one set-up of a round. It runs in a worker.
import { algorithmNamed } from '../algorithms';
import type { ProcessId } from '../model/message';
import { derivedSeed, seededRandom, shuffled } from '../model/random';
import type { Scenario } from '../model/scenario';
import { playableProcesses } from '../model/scenario';
import { simulate } from '../sim/simulate';
import type { KeyedQuestion } from './questions';
import { ABOUT_STEPS, askAbout, isAboutSteps, keepsSecret } from './questions';
import { detailsOf } from './rounds/election/details';
import type { ElectionRound } from './rounds/election/round';
import { rulesToBreak } from './traitor';
import type { Draw, SetUp } from './variation';
import { drawSetUp, rehearse, seatsFor } from './variation';

/** A round has so many set-ups, which its tables or students take in turn. */
export const POOL_SIZE = 24;

/** Further apart than a table has runs. */
const DRAWS_APART = 100;

const SPOILERS_SOUGHT = 3;

export interface Order extends Draw {
  round: ElectionRound;
  /** For a table, whose players are not shown a set-up that has a secret. */
  keepsSecrets?: boolean;
  /** Someone at the table has had nothing to send so far. */
  afterSilence?: boolean;
}

export interface Prepared extends SetUp {
  /** The version of the algorithm's rules. */
  rules: number;
  /** The moves of a faultless run, and its moves and messages together. */
  moves: number;
  traffic: number;
  /** Four times what a faultless or a textbook's worst run takes. */
  circlingAfter: number;
  before: KeyedQuestion[];
  after: KeyedQuestion[];
  /** In a traitor round: some seats that can spoil the election, with the rules worth breaking. */
  spoilers: { seat: ProcessId; chances: string[] }[];
}

/** After a run that left someone with nothing to send comes one that leaves nobody so. */
function drawFor({ round, afterSilence, ...draw }: Order): SetUp {
  const drawn = (again = 0): SetUp => drawSetUp(round, { ...draw, again });
  if (!afterSilence) return drawn(draw.again);
  for (let again = 1; again <= seatsFor(round, draw.seats); again += 1) {
    const setUp = drawn(again);
    if (!rehearse(setUp.scenario).hasSilentSeat) return setUp;
  }
  return drawn(draw.again);
}

function spoilersIn(scenario: Scenario, seed: number): Prepared['spoilers'] {
  const spoilers: Prepared['spoilers'] = [];
  if (simulate(algorithmNamed(scenario.algorithm), scenario).outcome !== 'elected') return [];
  for (const seat of shuffled(seededRandom(seed), playableProcesses(scenario))) {
    const chances = rulesToBreak(scenario, seat);
    if (chances && spoilers.push({ seat, chances }) === SPOILERS_SOUGHT) break;
  }
  return spoilers;
}

export function prepare(order: Order): Prepared {
  const { round, keepsSecrets, ...draw } = order;
  const { questions, traitor } = detailsOf(round);
  const { scenario, x } = drawFor(order);
  const algorithm = algorithmNamed(scenario.algorithm);
  const { moves, traffic } = rehearse(scenario);
  const seed = derivedSeed(draw.seed, draw.index, DRAWS_APART);
  const aboutSetUp = questions.filter((kind) => !isAboutSteps(kind));
  // These come after the play, each about a set-up of its own.
  const after = ABOUT_STEPS.filter((kind) => questions.includes(kind)).flatMap((kind, index) => {
    const other = drawSetUp(round, { ...draw, again: DRAWS_APART * (index + 1) }).scenario;
    return askAbout(other, [kind], { seed: seed + index });
  });
  return {
    scenario,
    x,
    rules: algorithm.version,
    moves,
    traffic,
    circlingAfter: 4 * Math.max(15, moves, algorithm.bounds(scenario).worst?.messages ?? 0),
    before: keepsSecrets && keepsSecret(scenario) ? [] : askAbout(scenario, aboutSetUp),
    after,
    spoilers: traitor ? spoilersIn(scenario, seed) : [],
  };
}
