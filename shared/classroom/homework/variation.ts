import { algorithmNamed } from '../../algorithms';
import type { ProcessId } from '../../model/message';
import { derivedSeed, pick, seededRandom } from '../../model/random';
import type { Scenario } from '../../model/scenario';
import { playableProcesses } from '../../model/scenario';
import type { ElectionRound, QuestionKind } from '../../teaching/course/course';
import { askAbout, askChoice } from '../../teaching/questions';
import { chooseTraitor } from '../../teaching/traitor';
import { drawSetUp } from '../../teaching/variation';
import { electionOf } from '../plans';
import { seedOfRound } from '../rehearsal';
import type { Student } from '../room';
import type { HomeworkRoom } from './attempts';
import { planOfAttempt } from './attempts';
import { markedInputs } from './play';
import type { Attempt, SetUp, Variation } from '../homework-state';

/** These show moves of a run, so they come after the play, each about a set-up of its own. */
const ABOUT_STEPS: readonly QuestionKind[] = ['next', 'mistake'];

/** Further apart than a student has attempts. */
const DRAWS_APART = 100;
const DRAWS_TRIED = 5;

/** One with at least half as much to do as the busiest. */
function busySeat(inputs: readonly ProcessId[], seed: number): ProcessId | undefined {
  const load = (seat: ProcessId): number => inputs.filter((other) => other === seat).length;
  const seats = [...new Set(inputs)];
  const most = Math.max(...seats.map(load));
  const busy = seats.filter((seat) => 2 * load(seat) >= most);
  return pick(seededRandom(seed), busy);
}

function seated(scenario: Scenario, round: ElectionRound, alone: boolean, seed: number): SetUp {
  const rules = algorithmNamed(scenario.algorithm).version;
  const playable = playableProcesses(scenario);
  const betrayer = round.traitor ? chooseTraitor(scenario, playable, seed) : undefined;
  const traitor = betrayer === undefined ? undefined : { seat: betrayer, seed };
  const isLoyal = (id: ProcessId): boolean => id !== betrayer;
  const seat =
    alone || round.traitor
      ? (busySeat(markedInputs({ scenario, rules, traitor }).filter(isLoyal), seed) ??
        playable.find(isLoyal))
      : undefined;
  const seating = { scenario, rules, seat, traitor };
  return { ...seating, inputs: markedInputs(seating).length };
}

/** What the student's next attempt at a round is about, unlike the `earlier` ones. */
export function drawVariation(
  room: HomeworkRoom,
  student: Student,
  round: number,
  earlier: readonly Attempt[],
): Variation {
  const plan = planOfAttempt(room, { round });
  const election = electionOf(plan);
  if (!election) return { questions: 'choices' in plan ? [askChoice(plan)] : [], predictions: 0 };

  const seed = seedOfRound(room, round);
  const draw = (turn: number): Scenario => {
    const again = earlier.length + turn * DRAWS_APART;
    return drawSetUp(election, { seed, index: student.id, again, ownIds: true }).scenario;
  };
  const seen = earlier.map(({ setUp }) => JSON.stringify(setUp?.scenario));
  let scenario = draw(0);
  for (let turn = 1; turn < DRAWS_TRIED && seen.includes(JSON.stringify(scenario)); turn += 1) {
    scenario = draw(turn);
  }

  const ownSeed = derivedSeed(seed, student.id, earlier.length, DRAWS_APART);
  const kinds = election.questions ?? [];
  const aboutSetUp = kinds.filter((kind) => !ABOUT_STEPS.includes(kind));
  const before = askAbout(scenario, aboutSetUp);
  const after = ABOUT_STEPS.filter((kind) => kinds.includes(kind)).flatMap((kind, index) =>
    askAbout(draw(DRAWS_TRIED + index), [kind], { seed: ownSeed + index }),
  );
  return {
    setUp: seated(scenario, election, room.homework.terms.seats === 'one', ownSeed),
    questions: [...before, ...after],
    predictions: before.length,
  };
}
