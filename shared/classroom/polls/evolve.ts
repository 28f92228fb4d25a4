import type { Plan, PollKind, PollMove, RankGuess, StudentId } from '../../protocol';
import type { KeyedQuestion } from '../../teaching/questions';
import { askChoice } from '../../teaching/questions';
import type { Room } from '../room';
import type { Touched } from '../touched';
import { touchStudent } from '../touched';
import type { Poll, PollEvent, Polls } from '../poll';
import { subjectOf } from '../poll';
import { shownPoll } from './shown';

function newPoll(polls: Polls, kind: PollKind, questions: KeyedQuestion[]): Poll {
  const votes = questions.map(() => new Map());
  return { id: ++polls.lastId, kind, questions, stage: 'voting', index: 0, votes };
}

/** The round takes its prediction along, and whatever else was being asked is over. */
export function beginRoundPolls({ polls }: Room, plan: Plan): void {
  polls.ofRound =
    'choices' in plan
      ? newPoll(polls, 'choice', [askChoice(plan)])
      : polls.predictions.get(subjectOf(plan));
  polls.predictions.clear();
  polls.aside = undefined;
}

/** Each time that the lecture comes to this step, it begins with the first question. */
export function revealPrediction({ polls: { ofRound } }: Room): void {
  if (!ofRound) return;
  ofRound.stage = 'revealed';
  ofRound.index = 0;
}

function applyMove(polls: Polls, poll: Poll, move: PollMove): void {
  switch (move) {
    case 'group':
      poll.stage = 'grouped';
      break;
    case 'reveal':
      poll.stage = 'revealed';
      break;
    case 'revote':
      poll.id = ++polls.lastId;
      poll.stage = 'voting';
      poll.votesBefore = poll.votes;
      poll.votes = poll.votes.map(() => new Map());
      break;
    case 'following':
      poll.index += 1;
      break;
    case 'close':
      polls.aside = undefined;
  }
}

export function evolvePolls(room: Room, event: PollEvent, touched: Touched): void {
  const { polls } = room;
  const poll = shownPoll(room);
  switch (event.type) {
    case 'predicted': {
      const round = room.rounds.length + 1;
      const guesses = polls.guesses.get(round) ?? new Map<StudentId, RankGuess>();
      polls.guesses.set(round, guesses.set(event.student, event.prediction));
      return;
    }
    case 'replied':
      poll?.votes[event.index]?.set(event.student, event.reply);
      return touchStudent(room.students.get(event.student), touched);
    case 'predictions-asked':
      room.askingPredictions = event.open;
      break;
    case 'prediction-set':
      polls.predictions.set(event.subject, newPoll(polls, 'prediction', event.questions));
      break;
    case 'hall-asked':
      polls.aside = { ...newPoll(polls, 'step', [event.question]), rules: event.rules };
      break;
    case 'poll-moved':
      if (poll) applyMove(polls, poll, event.move);
      break;
  }
  // What Next does may have changed, so a press that was meant for the state before is refused.
  if (event.type === 'hall-asked' || event.type === 'poll-moved') room.lecture.taken += 1;
  touched.everyone = true;
}
