import type { Answer, ProcessId } from '../../model/message';
import type { RunFile } from '../../model/run-file';
import type { Scenario } from '../../model/scenario';
import type { Knowledge } from '../../referee/knowledge';
import type { Outcome } from '../../sim/result';

/** The questions whose answers are computed from a set-up. */
export const QUESTION_KINDS = [
  'winner',
  'messages',
  'ticks',
  'outcomes',
  'next',
  'mistake',
] as const;

export type QuestionKind = (typeof QUESTION_KINDS)[number];

/** These show moves of a run, which would answer the other questions about its set-up. */
export const ABOUT_STEPS = ['next', 'mistake'] as const;

export function isAboutSteps(kind: QuestionKind): kind is (typeof ABOUT_STEPS)[number] {
  return ABOUT_STEPS.some((other) => other === kind);
}

/** The faults that a `recall` question offers. */
export const MISHAPS = ['crash', 'recover', 'partition', 'lose', 'slow'] as const;

export type Mishap = (typeof MISHAPS)[number];

/** What an `outcomes` question can offer. */
export const OUTCOME_CHOICES = ['elected', 'wrong-leader', 'split', 'stalled', 'endless'] as const;

type OutcomeChoice = (typeof OUTCOME_CHOICES)[number];

/**
 * About a whole run by the rules. The scenario is the question's own: for `ticks` its delay is 1,
 * and where the game would stop the run it has that horizon.
 */
export interface SetUpQuestion {
  kind: 'winner' | 'messages' | 'ticks' | 'outcomes';
  scenario: Scenario;
  /** For `messages`, where routine never stops: the last tick that is counted. */
  lastTick?: number;
  /** The choices of `outcomes`, where not all of them are offered. */
  offered?: OutcomeChoice[];
}

export function outcomesOffered({ offered }: SetUpQuestion): readonly OutcomeChoice[] {
  return offered ?? OUTCOME_CHOICES;
}

/** What does this process do now? */
export interface NextQuestion {
  kind: 'next';
  algorithm: string;
  /** What the process knows, with its memory, and with the one input to answer. */
  knowledge: Knowledge;
  /** If present, the reply is one of these, and nobody needs the answer form. */
  options?: Answer[];
}

/** Which step breaks a rule? The run carries no verdicts. */
export interface MistakeQuestion {
  kind: 'mistake';
  run: RunFile;
  /** The steps before this index are not shown, and can't be picked. */
  from?: number;
}

/** What happened in the run that the table has just played, of which each saw only a part? */
export interface RecallQuestion {
  kind: 'recall';
  about: 'winner' | 'messages' | 'outcome' | 'mishap';
  algorithm: string;
  /** The table's ids, ascending. */
  processes: ProcessId[];
}

/** A teacher's own multiple-choice question. */
export interface ChoiceQuestion {
  kind: 'choice';
  text: string;
  choices: string[];
}

/** Plain data that holds all that the answer depends on, and not the answer. */
export type Question =
  SetUpQuestion | NextQuestion | MistakeQuestion | RecallQuestion | ChoiceQuestion;

/** The name of the algorithm that a question is about. */
export function algorithmIn(question: Question): string | undefined {
  if (question.kind === 'choice') return undefined;
  if (question.kind === 'next' || question.kind === 'recall') return question.algorithm;
  return (question.kind === 'mistake' ? question.run : question).scenario.algorithm;
}

interface Replies {
  /** Null: they agree on nobody. */
  winner: ProcessId | null;
  messages: number;
  ticks: number;
  outcomes: Outcome[];
  next: Answer;
  /** An index into the run's steps. Null: no step breaks a rule. */
  mistake: number | null;
  recall: ProcessId | null | Outcome | Mishap;
  /** An index into the choices. */
  choice: number;
}

/** What a student says to a question. */
export type Reply<Kind extends Question['kind'] = Question['kind']> = Replies[Kind];

/** Stays on the server until the reveal. */
export interface Key {
  /** Any of these is right. A poll has none. */
  right: Reply[];
  /** A `next` question has the rule that applies, and a naming that the rule lets pass. */
  rule?: string;
  mayName?: ProcessId;
  /** The feedback: a run that shows the answer, or one for each outcome. `next`'s ends with it. */
  runs: RunFile[];
}

export interface KeyedQuestion {
  question: Question;
  key: Key;
}
