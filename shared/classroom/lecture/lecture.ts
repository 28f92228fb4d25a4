import type { ProcessId } from '../../model/message';
import type {
  HoldReason,
  RunId,
  RunOrigin,
  StudentId,
  TaskId,
  Unmasking,
  VoteStage,
} from '../../protocol';
import type { KeyedQuestion } from '../../teaching/questions';
import type { ElectionRound } from '../../teaching/rounds/election/round';
import type { StoryPlace } from '../../teaching/stories';
import type { TextbookCurve } from '../../teaching/variation';
import type { Student } from '../people/students';
import type { GivenRound, Room } from '../room';
import type { PlayTask, Seat } from '../tasks/play/play';
import { seatOf } from '../tasks/play/play';
import type { QuestionTask } from '../tasks/question';

/** What the lecture is doing, with all that this needs. It is stored. */
export type Doing =
  | { at: 'lobby' | 'slide' | 'finale' | 'join' | 'slips' }
  | { at: 'story'; place: StoryPlace; task?: TaskId }
  /** `before` is the same question's earlier vote. */
  | { at: 'ask'; task: TaskId; stage: VoteStage; before?: TaskId }
  | { at: 'puzzle'; task: TaskId }
  | { at: 'solution'; task: TaskId; position: number }
  | { at: 'predict' | 'reveal' | 'summary' | 'discuss' | 'model-answer' }
  /** Every table is to be at this one of the round's runs, from 1, or further. */
  | { at: 'play'; turn: number; secrets?: boolean }
  | { at: 'talk'; turn: number }
  | { at: 'replay'; run: RunId; position: number }
  | { at: 'answers'; index: number }
  /** `of` is the number of the story's round. */
  | { at: 'recap'; of: number };

/** The console, the projector and every phone are derived from this one value. */
export type Phase = Doing & {
  /** The number of the round, or 0 outside any. */
  round: number;
  /** The table that is shown large. By default the first. */
  table?: number;
  /** Present if this is an aside: the phase that it lies over. */
  over?: Phase;
};

/** A play, with what a lecture asks around it. */
export interface TableRun extends PlayTask {
  readonly tableNumber: number;
  /** These two are the round's own, unless the table has gone on by itself. */
  readonly election: ElectionRound;
  readonly courseIndex: number;
  readonly origin: RunOrigin;
  /** Its place on the summary's axis. */
  readonly x?: number;
  /** How many moves it takes with no slip. */
  readonly usualMoves?: number;
  /** Those who had a seat when play began. */
  readonly founders: Set<StudentId>;
  readonly predictions: QuestionTask[];
  /** Asked after the run, in place of questions about the run itself. */
  readonly later?: KeyedQuestion[];
  /** Until the table has talked, nothing may show how the run ended or which steps were wrong. */
  isSecret: boolean;
  /** Present once the finished run's questions have been asked. */
  asked?: {
    at: number;
    /** The hunt, or what happened. Only the replies of the `players` count. */
    talk: QuestionTask[];
    players: StudentId[];
    /** When the last of them had replied. */
    completedAt?: number;
    traitor?: StudentId;
    checks: QuestionTask[];
  };
  unmasking?: Unmasking;
  /** Those who are ready for the table's next run. */
  readonly ready: Set<StudentId>;
}

export interface Table {
  readonly number: number;
  /** The one that it plays, or played last. */
  readonly run: TableRun;
  /** All that it has had in this round, oldest first. */
  readonly runs: TableRun[];
  /** Which of its election's runs it is at, from 1. */
  readonly turn: number;
  /** The students who have a seat there, or watch. */
  readonly members: Set<StudentId>;
}

export interface LectureRound extends GivenRound {
  /** Its index in the course when it began. */
  readonly courseIndex: number;
  readonly curve?: TextbookCurve;
  readonly tables: Map<number, Table>;
  readonly tableOf: Map<StudentId, Table>;
  /** Tables are laid before they predict, and play only once this is true. */
  hasBegun: boolean;
  /** The phase that it opened with. */
  opening?: Phase;
}

export interface Lecture extends Room {
  readonly kind: 'lecture';
  readonly rounds: LectureRound[];
  phase: Phase;
  /** The phases that Back leads through, the latest last. A run that begins empties it. */
  readonly history: Phase[];
  /** The rounds that Back has left, which Next takes up again with their replies. */
  readonly undone: LectureRound[];
  presses: number;
  /** The index in the course of the round that comes next. */
  upcoming: number;
  readonly runs: Map<RunId, TableRun>;
  /** Holds on to the world of each table's present run, which would be slow to make again. */
  inUse: Map<number, object>;
  /** Steps and messages of all runs together. */
  traffic: number;
  hallQuestions: number;
  paused: boolean;
  hold?: { reason: HoldReason; since: number };
  /** When play began, or a pause or a hold last ended. Every clock starts anew then. */
  resumedAt: number;
  movedTo?: string;
}

/** The phase under any aside. */
export function mainPhase({ phase }: Pick<Lecture, 'phase'>): Phase {
  return phase.over ? mainPhase({ phase: phase.over }) : phase;
}

export function currentRound({ rounds, phase }: Lecture): LectureRound | undefined {
  return rounds[phase.round - 1];
}

/** The current round's tables, in order of number. */
export function tablesOf(lecture: Lecture): Table[] {
  const tables = currentRound(lecture)?.tables.values() ?? [];
  return [...tables].sort((a, b) => a.number - b.number);
}

export function shownTable(lecture: Lecture): Table | undefined {
  return currentRound(lecture)?.tables.get(lecture.phase.table ?? 0) ?? tablesOf(lecture)[0];
}

/** Unless the teacher chose a table, the hall is not left to watch one where nothing moves. */
export function watchedTable(lecture: Lecture): Table | undefined {
  const isFree = lecture.phase.at === 'play' && lecture.phase.table === undefined;
  const playing = isFree && tablesOf(lecture).find(({ run }) => isRunning(lecture, run));
  return playing || shownTable(lecture);
}

export function tableOfStudent(lecture: Lecture, { id }: Student): Table | undefined {
  return currentRound(lecture)?.tableOf.get(id);
}

export function seatOfStudent(lecture: Lecture, student: Student): Seat | undefined {
  const table = tableOfStudent(lecture, student);
  return table && seatOf(table.run, student.id);
}

/** The one meaning of "it goes on": play has begun, and the run has no ending yet. */
export function isRunning({ rounds }: Lecture, run: TableRun): boolean {
  return !run.ending && rounds[run.round - 1]?.hasBegun === true;
}

export function isAnySecret(lecture: Lecture): boolean {
  return tablesOf(lecture).some(({ run }) => run.isSecret);
}

/** The runs of one election that were played from their start. */
export function turnsAmong(
  runs: readonly TableRun[],
  { courseIndex }: { courseIndex: number },
): TableRun[] {
  return runs.filter((run) => run.origin === 'start' && run.courseIndex === courseIndex);
}

export function seatsOf({ seats }: PlayTask): [StudentId, ProcessId][] {
  return [...seats.values()].flatMap(({ id, student }) => (student ? [[student, id]] : []));
}
