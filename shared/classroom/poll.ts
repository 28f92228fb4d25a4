// Questions put to the whole hall. No reply earns a mark: neighbours confer, and may not have been taught yet.
import type { Plan, PollKind, PollMove, PollStage, RankGuess, StudentId } from '../protocol';
import type { KeyedQuestion, Reply } from '../teaching/questions/question';

/** For each question, what each student said. */
export type Votes = Map<StudentId, Reply>[];

export interface Poll {
  id: number;
  readonly kind: PollKind;
  readonly questions: readonly KeyedQuestion[];
  readonly rules?: number;
  stage: PollStage;
  /** Of the question on the projector. */
  index: number;
  votes: Votes;
  votesBefore?: Votes;
}

export interface Polls {
  lastId: number;
  /** Since the last round began, by `subjectOf` the plan that they are about. */
  readonly predictions: Map<string, Poll>;
  /** The prediction of the round under way, or its choice. */
  ofRound?: Poll;
  /** About a replay. It lies over whatever else is up. */
  aside?: Poll;
  /** From an older log, by the number of the round that they were about. */
  guesses: Map<number, Map<StudentId, RankGuess>>;
}

/** These are stored. Questions are written out with their keys, so that no later release alters them. */
export type PollEvent =
  | { type: 'predictions-asked'; open: boolean }
  | { type: 'prediction-set'; subject: string; questions: KeyedQuestion[] }
  | { type: 'hall-asked'; question: KeyedQuestion; rules: number }
  | { type: 'replied'; student: StudentId; index: number; reply: Reply }
  | { type: 'poll-moved'; move: PollMove }
  /** In older logs: a guess at a question that no screen asks any more. */
  | { type: 'predicted'; student: StudentId; prediction: RankGuess };

/** The mode and the like change nothing that is predicted. */
export function subjectOf(plan: Plan): string {
  return JSON.stringify([plan.scenario ?? [plan.lesson, plan.algorithm], plan.questions]);
}

/** What Next, or Back, does to a poll that is up. Undefined leaves the press to the lecture. */
export function moveOf(poll: Poll | undefined, back = false): PollMove | undefined {
  if (!poll) return undefined;
  const { kind, stage, index, questions } = poll;
  // A prediction's answer is the round itself, so Next starts that.
  if (kind === 'prediction') {
    return !back && stage === 'revealed' && index + 1 < questions.length ? 'following' : undefined;
  }
  if (stage === 'grouped') return back ? 'revote' : 'reveal';
  if (stage === 'voting' && !back) return 'group';
  return kind === 'step' ? 'close' : undefined;
}
