// A key leaves the server through `sharedPart` alone.
import type { Bar, HallPoll, ProjectorView, StudentPoll } from '../../protocol';
import type { KeyedQuestion, Reply } from '../../teaching/questions';
import { groupReplies, meaningOf } from '../../teaching/questions';
import type { Room, Student } from '../room';
import type { Poll, Votes } from '../poll';
import { openPrediction, shownPoll } from './shown';

/** As many as a projector has room for. */
const MOST_BARS = 5;

function sharedPart(poll: Poll): Omit<StudentPoll, 'given'> {
  const { id, kind, stage, index, rules, questions } = poll;
  return {
    id,
    kind,
    stage,
    index,
    rules,
    questions: questions.map(({ question }) => question),
    key: stage === 'revealed' ? questions[index]?.key : undefined,
    isRevote: poll.votesBefore !== undefined,
  };
}

/** A seat that is played for marks comes first. */
export function studentPoll(room: Room, { id, seat, table }: Student): StudentPoll | undefined {
  const poll = shownPoll(room);
  const isPlaying = seat && table?.stored.earnsMarks && !table.stored.end && !room.paused;
  if (!poll || isPlaying) return undefined;
  return { ...sharedPart(poll), given: poll.votes.map((votes) => ({ reply: votes.get(id) })) };
}

function repliesTo({ students }: Room, votes: Votes | undefined, index: number): Reply[] {
  return [...(votes?.[index] ?? [])].filter(([id]) => students.has(id)).map(([, reply]) => reply);
}

function barsOf(room: Room, poll: Poll): Bar[] {
  const keyed = poll.questions[poll.index] as KeyedQuestion;
  const { question, key } = keyed;
  const isRevealed = poll.stage === 'revealed';
  const [now, before] = [poll.votes, poll.votesBefore].map(
    (votes) => votes && repliesTo(room, votes, poll.index),
  );
  const rightMeanings = key.right.map((reply) => meaningOf(keyed, reply));
  function barFor(reply: Reply): Bar {
    const meaning = meaningOf(keyed, reply);
    const countIn = (replies: Reply[]): number =>
      replies.filter((other) => meaningOf(keyed, other) === meaning).length;
    const right = isRevealed ? rightMeanings.includes(meaning) : undefined;
    return { reply, count: countIn(now ?? []), before: before && countIn(before), right };
  }

  if (question.kind === 'choice') return [...question.choices.keys()].map(barFor);
  const commonest = groupReplies(keyed, [...(now ?? []), ...(before ?? [])]).slice(0, MOST_BARS);
  const bars = commonest.map(({ reply }) => barFor(reply)).sort((a, b) => b.count - a.count);
  if (!isRevealed || bars.some(({ right }) => right)) return bars;
  return [...bars.slice(0, MOST_BARS - 1), ...key.right.slice(0, 1).map(barFor)];
}

/** A hall's guesses at a count are too many for a bar each. */
function othersTooLow(room: Room, poll: Poll, bars: Bar[]): number | undefined {
  const { question, key } = poll.questions[poll.index] as KeyedQuestion;
  const isCount = question.kind === 'messages' || question.kind === 'ticks';
  if (!isCount || poll.stage !== 'revealed') return undefined;
  return repliesTo(room, poll.votes, poll.index).filter(
    (reply) => Number(reply) < Number(key.right[0]) && !bars.some((bar) => bar.reply === reply),
  ).length;
}

function hallPoll(room: Room, poll: Poll, withBars: boolean): HallPoll {
  const { votes, votesBefore, index } = poll;
  const bars = withBars ? barsOf(room, poll) : [];
  const [run] = poll.kind === 'step' ? (poll.questions[index]?.key.runs ?? []) : [];
  return {
    ...sharedPart(poll),
    answered: votes.map((_, at) => repliesTo(room, votes, at).length),
    answeredBefore: votesBefore && repliesTo(room, votesBefore, index).length,
    bars,
    othersTooLow: othersTooLow(room, poll, bars),
    // Its last step is the answer.
    past: run && { ...run, steps: run.steps.slice(0, -1) },
  };
}

export function consolePoll(room: Room): HallPoll | undefined {
  const poll = shownPoll(room);
  return poll && hallPoll(room, poll, true);
}

/** But for a question about a replay, a poll gives way to whatever else the teacher projects. */
export function projectorPoll(room: Room, show: ProjectorView['show']): HallPoll | undefined {
  const poll = shownPoll(room);
  const isProjected =
    poll === room.polls.aside ||
    (poll === room.polls.ofRound ? room.projector.show === 'auto' : show === 'join');
  return poll && isProjected ? hallPoll(room, poll, poll.stage !== 'voting') : undefined;
}

/** How many have answered any question. Null unless predictions are being asked for. */
export function countPredicted(room: Room): number | null {
  const votes = openPrediction(room)?.votes;
  if (!votes) return null;
  return [...room.students.keys()].filter((id) => votes.some((one) => one.has(id))).length;
}
