import type { Room } from '../room';
import type { Poll } from '../poll';
import { subjectOf } from '../poll';

export function openPrediction({ askingPredictions, polls, plan }: Room): Poll | undefined {
  return askingPredictions ? polls.predictions.get(subjectOf(plan)) : undefined;
}

/** The poll that is before the hall, if one is. */
export function shownPoll(room: Room): Poll | undefined {
  const { polls, round, lecture } = room;
  const isUp = polls.ofRound?.kind === 'choice' ? !round?.closed : lecture.step === 'reveal';
  return polls.aside ?? openPrediction(room) ?? (isUp ? polls.ofRound : undefined);
}
