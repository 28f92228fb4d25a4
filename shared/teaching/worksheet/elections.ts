import { algorithmNamed } from '../../algorithms';
import { derivedSeed } from '../../model/random';
import { idsUpTo } from '../../model/scenario';
import type { Scenario } from '../../model/scenario';
import { playInOrder } from '../../sim/search';
import { simulate } from '../../sim/simulate';
import type { QuestionKind, Wanted } from '../questions';
import { ABOUT_STEPS, isAboutSteps, tryToAsk } from '../questions';
import { detailsOf } from '../rounds/election/details';
import type { ElectionRound } from '../rounds/election/round';
import { drawSetUp, seatsFor } from '../variation';

/** Asked where a round names no questions. */
const USUAL_QUESTIONS: QuestionKind[] = ['winner', 'messages', 'ticks', 'outcomes'];

const DRAWS_TRIED = 4;
const OPENING = { fewestSteps: 3, mostSteps: 16 };

/** A question on paper. One with a set-up `apart` is not about the round's. */
export type PaperQuestion = Wanted & { apart?: Scenario };

/** Which round of which pile of worksheets, and which version of it. */
interface Place {
  seed: number;
  index: number;
}

/** A set-up like the round's, but with other ids and, if one is drawn, another cost. */
function setUpApart(round: ElectionRound, main: Scenario, place: Place, turn: number): Scenario {
  const usual = seatsFor(round);
  const seats = seatsFor(round, usual - 1) < usual ? usual - 1 : usual + 1;
  const draw = (again: number): Scenario =>
    drawSetUp({ ...round, vary: true }, { ...place, again, seats, ownIds: true }).scenario;
  const costOf = (scenario: Scenario): number =>
    simulate(algorithmNamed(scenario.algorithm), scenario).total;
  const draws = idsUpTo(DRAWS_TRIED).map((tried) => draw(turn * DRAWS_TRIED + tried));
  return draws.find((other) => costOf(other) !== costOf(main)) ?? (draws[0] as Scenario);
}

/** Even a like set-up's run is shown only until someone names a leader, and for half its length. */
function stepsOfOpening(scenario: Scenario): number {
  const moves = playInOrder(algorithmNamed(scenario.algorithm), scenario).moves();
  const naming = moves.findIndex(({ leader }) => typeof leader === 'number');
  const steps = Math.min(naming < 0 ? Infinity : naming, moves.length >> 1, OPENING.mostSteps);
  return Math.max(OPENING.fewestSteps, steps);
}

/** A version's set-up, and its questions in the order printed: none of them answers another. */
export function drawElection(
  round: ElectionRound,
  place: Place,
): { scenario: Scenario; questions: PaperQuestion[] } {
  const { scenario } = drawSetUp(round, { ...place, ownIds: true });
  const kinds = round.questions ?? (detailsOf(round).traitor ? ['mistake'] : USUAL_QUESTIONS);
  const seed = derivedSeed(place.seed, place.index);
  const aboutSetUp = kinds.filter((kind) => !isAboutSteps(kind));
  const aboutSteps = ABOUT_STEPS.filter((kind) => kinds.includes(kind)).flatMap((kind, turn) => {
    if (turn === 0 && aboutSetUp.length === 0) return tryToAsk(scenario, [kind], { seed });
    const apart = setUpApart(round, scenario, place, turn);
    const asking = { seed, mostSteps: stepsOfOpening(apart) };
    return tryToAsk(apart, [kind], asking).map((wanted) => ({ ...wanted, apart }));
  });
  return { scenario, questions: [...tryToAsk(scenario, aboutSetUp), ...aboutSteps] };
}
