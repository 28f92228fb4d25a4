// The steps that the Next button leads through. To add one, name it in `StepName`, list it here,
// word it in the console's dictionary and, if it needs events, add them in decide/lecture.ts.
import { algorithmNamed } from '../algorithms';
import type { Plan, ProjectorSettings, Step, StepName } from '../protocol';
import { isAnySecret } from './hunt';
import { algorithmOf, electionOf, lessonOf, textsOf } from './plans';
import type { Room } from './room';

interface StepRule {
  name: StepName;
  /** Whether a round of this plan has the step. */
  isIn(plan: Plan, room: Room): boolean;
  /** What the projector turns to. */
  show: ProjectorSettings['show'];
}

const isElection = (plan: Plan): boolean => electionOf(plan) !== undefined;
const hasTraitor = (plan: Plan): boolean => plan.traitor === true;

/** For the round under way, what counts is whether the hall was asked. */
function hasPrediction(plan: Plan, { round, polls }: Room): boolean {
  if (plan === round?.plan) return polls.ofRound?.kind === 'prediction';
  return Boolean(plan.questions?.length);
}

/**
 * Bots at one table make one count, a traitor's round has a score of its own, and where routine
 * messages never stop a count tells only how long the run was watched.
 */
function hasCounts(plan: Plan): boolean {
  if (!isElection(plan) || plan.traitor || lessonOf(plan)?.staging === 'demonstration')
    return false;
  return algorithmNamed(algorithmOf(plan)).pulse === undefined;
}

/** Those before `play` are about the planned round, and the rest about the one under way. */
export const STEPS: readonly StepRule[] = [
  { name: 'predict', isIn: (plan) => Boolean(plan.questions?.length), show: 'join' },
  { name: 'play', isIn: () => true, show: 'auto' },
  { name: 'hunt', isIn: hasTraitor, show: 'auto' },
  { name: 'unmask', isIn: hasTraitor, show: 'auto' },
  { name: 'debrief', isIn: (plan) => isElection(plan) || 'puzzle' in plan, show: 'replay' },
  { name: 'reveal', isIn: hasPrediction, show: 'auto' },
  { name: 'summary', isIn: hasCounts, show: 'summary' },
  { name: 'discuss', isIn: (plan) => textsOf(plan).discuss !== undefined, show: 'discuss' },
  { name: 'answer', isIn: (plan) => textsOf(plan).modelAnswer !== undefined, show: 'discuss' },
];

const placeOf = (step: StepName | null): number => STEPS.findIndex(({ name }) => name === step);

export const isBeforePlay = (step: StepName): boolean => placeOf(step) < placeOf('play');

function firstIn(room: Room, plan: Plan, rules: readonly StepRule[], round: number): Step | null {
  const rule = rules.find(({ isIn }) => isIn(plan, room));
  return rule ? { name: rule.name, round } : null;
}

export function nextStep(room: Room): Step | null {
  const { lecture, plan, round } = room;
  const { step, upcoming, course } = lecture;
  // Tables that have all unmasked their traitors by themselves need no press for that.
  const later = STEPS.slice(placeOf(step) + 1).filter(
    ({ isIn }) => isIn !== hasTraitor || isAnySecret(room),
  );
  if (step && isBeforePlay(step)) return firstIn(room, plan, later, upcoming);
  const inThisRound = step && round && firstIn(room, round.plan, later, upcoming - 1);
  return (
    inThisRound || (upcoming < course.rounds.length ? firstIn(room, plan, STEPS, upcoming) : null)
  );
}

/** Only what is shown can be taken back: a round that has been played stays played. */
export function previousStep(room: Room): Step | null {
  const { round } = room;
  const { step, upcoming } = room.lecture;
  if (!step || !round) return null;
  const earlier = STEPS.slice(placeOf('debrief'), placeOf(step)).reverse();
  return firstIn(room, round.plan, earlier, upcoming - 1);
}
