// A prediction is about an example of the round: tables differ, and each has secrets to keep.
import { algorithmNamed } from '../../algorithms';
import { derivedSeed, seededRandom } from '../../model/random';
import { renumber } from '../../model/renumber';
import type { Scenario } from '../../model/scenario';
import type { Plan } from '../../protocol';
import type { ElectionRound } from '../../teaching/course/course';
import type { KeyedQuestion, QuestionKind } from '../../teaching/questions';
import { askAbout } from '../../teaching/questions';
import type { SetUp } from '../../teaching/variation';
import { drawSetUp, withOtherIds } from '../../teaching/variation';
import { electionOf } from '../plans';
import { seedOfRound } from '../rehearsal';
import type { Room } from '../room';

const USUAL_QUESTIONS: QuestionKind[] = ['winner', 'messages'];

/** As many as can be counted in one's head. */
const MOST_SEATS = 6;

/** No table's index is near this, so none draws the example. */
const NO_TABLE = 1_000_000;

/**
 * A lesson's briefing tells its story, but a teacher's scenario may be meant to surprise. So its
 * faults move one rank on. That the highest is down is the reason for an election, and no secret.
 */
function withOtherVictims(scenario: Scenario): Scenario {
  const { processes, down = [], events = [] } = scenario;
  const highest = Math.max(...processes);
  const ranked = processes
    .filter((id) => id !== highest || !down.includes(id))
    .sort((a, b) => a - b);
  const surprises =
    down.some((id) => id !== highest) || events.some((event) => !('start' in event));
  if (!surprises) return scenario;
  const next = (id: number): number => ranked[(ranked.indexOf(id) + 1) % ranked.length] ?? id;
  return renumber(algorithmNamed(scenario.algorithm), scenario, (id) =>
    ranked.includes(id) ? next(id) : id,
  );
}

/** The middle one of three, since the ends of a lesson's axis are lessons of their own. */
function exampleOfLesson(round: ElectionRound, seed: number, seats: number): Scenario {
  const draw = (turn: number): SetUp =>
    drawSetUp({ ...round, vary: true }, { seed, index: NO_TABLE + turn, seats, ownIds: true });
  const [, middle] = [draw(0), draw(1), draw(2)].sort((a, b) => (a.x ?? 0) - (b.x ?? 0));
  return (middle as SetUp).scenario;
}

function exampleOf(round: ElectionRound, seed: number, seats: number): Scenario {
  if ('lesson' in round) return exampleOfLesson(round, seed, seats);
  const algorithm = algorithmNamed(round.scenario.algorithm);
  return withOtherIds(algorithm, withOtherVictims(round.scenario), seededRandom(seed));
}

/** Where the order of the moves decides every answer, it asks which endings there can be. */
export function askPrediction(room: Room, plan: Plan): KeyedQuestion[] {
  const round = electionOf(plan);
  if (!round) return [];
  const seed = derivedSeed(seedOfRound(room, room.rounds.length + 1), NO_TABLE);
  const example = exampleOf(round, seed, Math.min(room.settings.tableSize, MOST_SEATS));
  const kinds = plan.questions?.length ? plan.questions : USUAL_QUESTIONS;
  const asked = askAbout(example, kinds, { seed });
  return asked.length > 0 ? asked : askAbout(example, ['outcomes']);
}
