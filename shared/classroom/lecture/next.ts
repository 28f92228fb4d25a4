// The Next button. Each phase says what follows it, and a round's last leads to the next round.
import type { Localized } from '../../model/language';
import type { CommandIn, LecturePlace } from '../../protocol';
import { RequestError, ROOM_LIMITS } from '../../protocol';
import type { Round } from '../../teaching/rounds';
import { headingOf, taskOf } from '../../teaching/rounds';
import type { StoryPlace } from '../../teaching/stories';
import * as stories from '../../teaching/stories';
import { known } from '../change';
import type { Context } from '../context';
import type { ReplySetUp } from '../tasks';
import type { StorySetUp, StoryTask } from '../tasks/story';
import { nextInElection } from './election';
import type { LectureEvent } from './events';
import { closeRun, layRound } from './laying';
import type { Doing, Lecture, Phase } from './lecture';
import { currentRound, isRunning, tablesOf } from './lecture';
import type { Press } from './press';
import { pressTo } from './press';
import { lastPosition } from './replays';

type Options = Omit<CommandIn<'leadLecture', 'next'>, 'type' | 'after'>;

/** Puts a task to the whole hall. */
export function setTask(
  lecture: Lecture,
  round: number,
  setUp: ReplySetUp,
  context: Context,
): LectureEvent & { type: 'task-set' } {
  if (lecture.hallQuestions >= ROOM_LIMITS.hallQuestions) throw new RequestError('room-used-up');
  return { type: 'task-set', task: context.newId(), round, setUp };
}

function storyAt(
  lecture: Lecture,
  round: number,
  setUp: StorySetUp & { place: StoryPlace },
  context: Context,
): LectureEvent[] {
  const [story, { place }] = [stories.storyNamed(setUp.story), setUp];
  const needsPhones = stories.choicesAt(story, place) ?? stories.isTryOut(story, place);
  const set = needsPhones ? [setTask(lecture, round, setUp, context)] : [];
  return [...set, { type: 'phase-set', phase: { at: 'story', round, place, task: set[0]?.task } }];
}

export function votesIn({ replies }: StoryTask): number[] {
  const votes: number[] = [];
  for (const reply of replies.values()) {
    if (typeof reply === 'number') votes[reply] = (votes[reply] ?? 0) + 1;
  }
  return Array.from(votes, (count) => count ?? 0);
}

function nextInStory(
  lecture: Lecture,
  { place, task, round }: Phase & { at: 'story' },
  choice?: number,
): Press | undefined {
  const setUp = taskOf(currentRound(lecture)?.round as Round) as StorySetUp;
  const story = stories.storyNamed(setUp.story);
  const open = stories.choicesAt(story, place);
  const votes = open && task ? votesIn(known(lecture.tasks, task) as StoryTask) : [];
  const chosen =
    open && (open.find((one) => one === choice) ?? stories.hallsChoice(story, place, votes));
  const next =
    chosen === undefined ? stories.advance(story, place) : stories.choose(story, place, chosen);
  if (!next) return undefined;
  const events = (context: Context): LectureEvent[] =>
    storyAt(lecture, round, { ...setUp, place: next }, context);
  return { to: 'story', events };
}

/** Undefined after a round's last phase, or an aside's. */
function nextWithin(lecture: Lecture, { skip, choice }: Options): Press | undefined {
  const { phase } = lecture;
  const go = (doing: Doing): Press => pressTo(lecture, doing, phase.over);
  switch (phase.at) {
    case 'story':
      return skip ? undefined : nextInStory(lecture, phase, choice);
    case 'ask':
      if (phase.stage === 'revealed' || skip) return undefined;
      return go({ ...phase, stage: phase.stage === 'voting' ? 'grouped' : 'revealed' });
    case 'puzzle':
      return go({ at: 'solution', task: phase.task, position: 1 });
    case 'solution':
    case 'replay':
      if (skip || phase.position >= lastPosition(lecture, phase)) break;
      return go({ ...phase, position: phase.position + 1 });
  }
  const isElection = currentRound(lecture)?.round.kind === 'election';
  return isElection && !phase.over ? nextInElection(lecture, skip) : undefined;
}

/** Tables that still play are stopped where they are. That costs nobody a mark. */
function leaveRound(lecture: Lecture): LectureEvent[] {
  return currentRound(lecture)?.hasBegun
    ? tablesOf(lecture).flatMap(({ run }) => closeRun(run))
    : [];
}

function openRound(
  lecture: Lecture,
  given: Round,
  index: number,
  context: Context,
): LectureEvent[] {
  const round = lecture.rounds.length + 1;
  if (round > ROOM_LIMITS.rounds) throw new RequestError('room-used-up');
  const opens = (doing: Doing): LectureEvent => {
    const beginsRun = doing.at === 'play' || undefined;
    return { type: 'phase-set', phase: { round, ...doing }, beginsRun };
  };
  if (given.kind === 'election') {
    const laid = layRound(lecture, given, index, context);
    const predicts = laid.some((event) => event.type === 'run-laid' && event.predictions?.length);
    return [...laid, opens(predicts ? { at: 'predict' } : { at: 'play', turn: 1 })];
  }
  const begun: LectureEvent = { type: 'round-begun', round: given, courseIndex: index };
  const setUp = taskOf(given);
  if (!setUp) return [begun, opens({ at: 'slide' })];
  if (setUp.kind === 'story') {
    return [begun, ...storyAt(lecture, round, { ...setUp, place: stories.FIRST_PLACE }, context)];
  }
  const set = setTask(lecture, round, setUp, context);
  const { task } = set;
  const isPuzzle = setUp.kind === 'puzzle';
  return [
    begun,
    set,
    opens(isPuzzle ? { at: 'puzzle', task } : { at: 'ask', task, stage: 'voting' }),
  ];
}

/** Begins the course's round of this index. One that Back left is taken up again, replies and all. */
export function startRound(lecture: Lecture, index: number, context: Context): LectureEvent[] {
  const given = lecture.course.rounds[index];
  if (!given) throw new RequestError('no-round');
  const { round, courseIndex, opening } = lecture.undone.at(-1) ?? {};
  const isUndone = courseIndex === index && JSON.stringify(round) === JSON.stringify(given);
  const begin: LectureEvent[] =
    isUndone && opening
      ? [{ type: 'phase-set', phase: opening }]
      : openRound(lecture, given, index, context);
  return [...leaveRound(lecture), ...begin];
}

/** The lecture ends on the rules that each story earned, and then on the tables' points. */
function closingAfter({ phase, rounds }: Lecture): Doing | undefined {
  if (phase.at === 'finale') return undefined;
  const told = new Map(
    rounds.map(({ round, number }) => [round.kind === 'story' && round.story, number]),
  );
  told.delete(false);
  const of = [...told.values()]
    .sort((a, b) => a - b)
    .find((number) => phase.at !== 'recap' || number > phase.of);
  return of ? { at: 'recap', of } : { at: 'finale' };
}

export function nextPress(lecture: Lecture, options: Options = {}): Press | undefined {
  const { phase, upcoming, course } = lecture;
  const within = nextWithin(lecture, options);
  if (within) return within;
  const { over } = phase;
  if (over) return { to: 'resume', events: () => [{ type: 'phase-set', phase: over }] };

  const interrupts = tablesOf(lecture).some(({ run }) => isRunning(lecture, run)) || undefined;
  const round = course.rounds[upcoming];
  if (round) {
    // A question is kept back until it is asked.
    const title: Localized | undefined =
      taskOf(round)?.kind === 'question' ? undefined : headingOf(round).title;
    return {
      to: 'round',
      title,
      interrupts,
      events: (context) => startRound(lecture, upcoming, context),
    };
  }
  const closing = closingAfter(lecture);
  if (!closing) return undefined;
  const ends: LectureEvent = { type: 'phase-set', phase: { ...closing, round: 0 } };
  return { to: closing.at, interrupts, events: () => [...leaveRound(lecture), ends] };
}

export function describeNext(lecture: Lecture): LecturePlace['next'] {
  const press = nextPress(lecture);
  return press && { to: press.to, title: press.title, interrupts: press.interrupts };
}
