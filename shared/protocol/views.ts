import type { Localized } from '../model/language';
import type { ProcessId } from '../model/message';
import type { Mode } from '../model/run-file';
import type { Scenario } from '../model/scenario';
import type { Misconception } from '../referee/misconceptions';
import type { Ending, SeatKnowledge } from '../referee/table-views';
import type { Outcome } from '../sim/result';
import type { Scene } from '../sim/scene';
import type { ProjectorSettings, RunId, Settings, StudentId, WinnerGuess } from './commands';
import type { HomeworkConsole, HomeworkView } from './homework';
import type { HallHunt, SecretRole, StudentHunt, StudentUnmasking } from './hunt';
import type { LecturePlace, LectureView, Plan } from './plans';
import type { HallPoll, StudentPoll } from './polls';
import type { HallPuzzle, StudentPuzzle } from './puzzle';
import type { RoundListing, RuleRecord, RunListing } from './results';

export type { Ending };

/** What everyone may know of a plan. A teacher's own texts make a lesson with no id. */
export interface Briefing {
  algorithm: string;
  mode: Mode;
  /** Of a round that is no election. The `lesson` holds its words. */
  tableless?: 'puzzle' | 'choice';
  closedBook?: true;
  lesson?: { id?: string; title: Localized; briefing?: Localized; question?: Localized };
}

/** Why clocks and stand-in bots wait: many phones dropped at once, or the server was stopped. */
export type HoldReason = 'network' | 'server';

/** Someone who knows the code and has not joined. */
export interface GuestView {
  role: 'guest';
  code: string;
  locked: boolean;
  /** The teacher removed the student that this token stood for. */
  removed: boolean;
  askStudentNumber: boolean;
  askTable: boolean;
  homework?: true;
}

/** The part of a student's view that changes with every move. */
export interface SeatView extends SeatKnowledge {
  /** Why a bot answers for the student, if one does. */
  bot?: 'idle' | 'disconnected' | 'teacher';
  /** How many moves a bot has made for the student since their own last one. */
  botMoves?: number;
  /**
   * While an input waits: for how long at the moment of sending, and the limit, if any. `since` is
   * by the server's clock, and only tells a wait that has started anew from the one before.
   */
  clock?: { since: number; waitedMs: number; limitMs: number | null };
}

export interface StudentTable extends Briefing {
  round: number;
  number: number;
  run: RunId;
  /** The version of the algorithm's rules. */
  rules: number;
  /** Present once the run is over or the round closed: the debrief may then be fetched. */
  ending?: Ending;
  /** When `run` is an extra one, which is not marked: the run that counts. */
  mainRun?: RunId;
  /** The run is over, and other tables still play. */
  early?: true;
  /** An extra run follows, once nobody at the table is `reading` the replay. */
  again?: { reading: boolean };
  /** A traitor round has these three in turn. During the hunt the debrief is shut. */
  secretRole?: SecretRole;
  hunt?: StudentHunt;
  unmasking?: StudentUnmasking;
  /** `play-on` is allowed. */
  mayPlayOn: boolean;
  /** The title of what `next-lesson` would start, when that is allowed. */
  nextLesson?: Localized;
  /** A crashed student's. */
  guess?: WinnerGuess;
  /** How the run did end, in the terms of a guess. */
  winner?: WinnerGuess;
}

export interface StudentView {
  role: 'student';
  code: string;
  name: string;
  /** Present when the room asks for one. */
  studentNumber?: string;
  mayRename: boolean;
  /** False once there is nothing left for this student to do in the round. */
  paused: boolean;
  hold?: HoldReason;
  /** The code of the room in which the class goes on. */
  movedTo?: string;
  /** Present when students choose their table; null until this one has. */
  chosenTable?: number | null;
  /** The planned round: for the lobby, the warm-up and predictions. */
  next: Briefing;
  poll?: StudentPoll;
  /** While the hall discusses the round. */
  discussion?: { modelAnswer?: Localized };
  /** Null in the lobby. */
  table: StudentTable | null;
  /** Null for one who watches. */
  seat: SeatView | null;
  /** For a watcher, and a crashed student whom no event will recover. */
  scene: Scene | null;
  puzzle?: StudentPuzzle;
  /** Of all rounds that count. Absent while the student's run goes on. */
  record?: RuleRecord[];
}

export interface RoundView extends Briefing {
  number: number;
  closed: boolean;
  /** Closed, or every table has finished. */
  over: boolean;
  /** Grows with every run that ends, so that a summary knows when to fetch again. */
  finishedRuns: number;
  /** Once the teacher has revealed it. */
  modelAnswer?: Localized;
}

export interface TableProgress {
  number: number;
  /** `stuck`: an input has waited for a student unusually long. */
  status: 'playing' | 'stuck' | 'over';
  /** From 0 to 1, in steps of a twentieth. */
  progress: number;
  outcome?: Outcome;
}

export interface TeacherTable extends TableProgress {
  run: RunId;
  /** When `run` is an extra one: the run that counts, which the status is about. */
  mainRun?: RunId;
  /** Differs from the round's where a table has gone on by itself. */
  lesson?: string;
  moves: number;
  total: number;
  mistakes: number;
  /** Students with an input waiting, longest first. */
  waitingFor: { student: StudentId; process: ProcessId; seconds: number }[];
}

/** The table shown large. */
export interface Focus extends Briefing {
  number: number;
  run: RunId;
  scene: Scene;
  /** On a ring that is not revealed, the ids that no message has yet had written on it. */
  hiddenIds?: ProcessId[];
  total: number;
  ending?: Ending;
  /** Grows with every step, so that a replay knows when to fetch again. */
  steps: number;
}

export interface MisconceptionCount extends Misconception {
  algorithm: string;
  count: number;
  tables: number;
  /** `step` is an index into the run file's steps. */
  example: { run: RunId; step: number };
}

export interface StudentEntry {
  id: StudentId;
  name: string;
  studentNumber?: string;
  connected: boolean;
  noClock: boolean;
  /** In the current round; before any, the one chosen. */
  table?: number;
  /** Where the student is to sit next, if that has been chosen. */
  nextTable?: number;
  /** The entry whose device the student was last given, which can be undone. */
  device?: { id: StudentId; name: string };
  process?: ProcessId;
  bot?: SeatView['bot'];
}

/** What the planned round would take with those who have joined, at its largest table. */
export interface Estimate {
  tables: number;
  seats: number;
  moves: number;
  movesPerStudent: number;
  minutes: number;
  tooLong: boolean;
  /** Students left without a seat. */
  watchers: number;
}

/** A way for phones to reach the room, through one of the server's network adapters. */
export interface JoinLink {
  url: string;
  adapter?: string;
}

export interface TeacherView {
  role: 'teacher';
  code: string;
  joinUrl: string;
  /** The likeliest first. */
  joinLinks: JoinLink[];
  projectorUrl: string;
  assistantUrl: string;
  expiresAt: number;
  /** When a starting server found the room past its date, while the further days for that last. */
  foundOverdueAt?: number;
  homework?: HomeworkConsole;
  /** The last write to disk failed: moves are being refused. */
  storageFailing: boolean;
  settings: Settings;
  projector: ProjectorSettings;
  /** What `projector.run` names. */
  pinned?: RunListing;
  paused: boolean;
  hold?: HoldReason;
  /** The room cannot store the planned round. */
  usedUp: boolean;
  movedTo?: string;
  lecture: LectureView;
  plan: Plan;
  /** The teacher's latest, kept while a lesson is planned. */
  ownScenario?: Scenario;
  estimate: Estimate;
  /** In order of joining. */
  students: StudentEntry[];
  removed: Pick<StudentEntry, 'id' | 'name' | 'studentNumber'>[];
  rounds: RoundListing[];
  /** Grows with every fault that the teacher causes. */
  faults: number;
  /** How many have predicted; null unless predictions are being asked for. */
  predicted: number | null;
  poll?: HallPoll;
  round: RoundView | null;
  puzzle?: HallPuzzle;
  hunt?: HallHunt;
  /** In order of number. */
  tables: TeacherTable[];
  focus: Focus | null;
  /** Of this round, commonest first. */
  misconceptions: MisconceptionCount[];
}

export interface ProjectorView {
  role: 'projector';
  code: string;
  joinUrl: string;
  locked: boolean;
  paused: boolean;
  hold?: HoldReason;
  /** `auto`, resolved. */
  show: Exclude<ProjectorSettings['show'], 'auto'> | 'hunt';
  lecture: LecturePlace;
  joined: number;
  /** Empty unless names are switched on. */
  names: string[];
  next: Briefing;
  poll?: HallPoll;
  round: RoundView | null;
  puzzle?: HallPuzzle;
  hunt?: HallHunt;
  /** In order of number. */
  tables: TableProgress[];
  focus: Focus | null;
  /** Empty while the round runs, unless revealed. */
  misconceptions: MisconceptionCount[];
}

export type View = GuestView | StudentView | HomeworkView | TeacherView | ProjectorView;
