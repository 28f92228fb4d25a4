import type { TextbookBounds } from '../model/algorithm';
import type { Localized } from '../model/language';
import type { ProcessId } from '../model/message';
import type { Mode } from '../model/run-file';
import type { Hint, Refusal } from '../referee/hints';
import type { Knowledge, KnownInput } from '../referee/knowledge';
import type { Misconception } from '../referee/misconceptions';
import type { Outcome } from '../sim/result';
import type { Scene } from '../sim/scene';
import type {
  Plan,
  Prediction,
  ProjectorSettings,
  RunId,
  Settings,
  StudentId,
  WinnerGuess,
} from './commands';

/** What everyone may know of a plan. A teacher's own scenario has no lesson. */
export interface Briefing {
  algorithm: string;
  mode: Mode;
  lesson?: { id: string; title: Localized; briefing: Localized; question: Localized };
}

export interface Ending {
  outcome: Outcome;
  leader: ProcessId | null;
  /** The distinct leaders that live processes name. */
  named: ProcessId[];
  total: number;
}

/** Of the scored inputs offered under one rule. `offered` is the sum of the other four. */
export interface RuleRecord {
  algorithm: string;
  rule: string;
  offered: number;
  /** At the first try, and without a hint. */
  right: number;
  hinted: number;
  wrong: number;
  /** Left to a bot. */
  missed: number;
}

/** Someone who knows the code and has not joined. */
export interface GuestView {
  role: 'guest';
  code: string;
  locked: boolean;
  /** The teacher removed the student that this token stood for. */
  removed: boolean;
  askStudentNumber: boolean;
  askTable: boolean;
}

/** The part of a student's view that changes with every move. */
export interface SeatView extends Knowledge {
  /** Why a bot answers for the student, if one does. */
  bot?: 'idle' | 'disconnected' | 'teacher';
  /** While an input waits: for how long at the moment of sending, and the limit, if any. */
  clock?: { waitedMs: number; limitMs: number | null };
  /** Hints and refusals so far, so that they outlive a reload. */
  help?: { input: number; hint?: Hint; refusal?: Refusal }[];
}

/** For the student who plays the network. */
export interface NetworkView {
  offers: (KnownInput & { process: ProcessId })[];
  left: Record<'crash' | 'recover' | 'start' | 'slow', number>;
  slowLinks: { from: ProcessId; to: ProcessId; delay: number }[];
  tick: number;
}

export interface StudentTable extends Briefing {
  round: number;
  number: number;
  run: RunId;
  /** Present once the run is over or the round closed: the debrief may then be fetched. */
  ending?: Ending;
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
  paused: boolean;
  /** Present when students choose their table; null until this one has. */
  chosenTable?: number | null;
  /** The planned round: for the lobby, the warm-up and predictions. */
  next: Briefing;
  /** While the teacher asks for predictions. `processes` is the size of a usual table's network. */
  predicting?: { processes: number; given?: Prediction };
  /** Null in the lobby. */
  table: StudentTable | null;
  /** Null for one who watches, or plays the network. */
  seat: SeatView | null;
  /** For a watcher, the network's player, and a crashed student whom no event will recover. */
  scene: Scene | null;
  network: NetworkView | null;
  /** Of all rounds so far. Absent while the student's run goes on. */
  record?: RuleRecord[];
}

export interface RoundView extends Briefing {
  number: number;
  closed: boolean;
  /** Closed, or every table has finished. */
  over: boolean;
}

export interface TableProgress {
  number: number;
  /** `stuck`: an input has waited for a student unusually long. */
  status: 'playing' | 'stuck' | 'over';
  outcome?: Outcome;
}

export interface TeacherTable extends TableProgress {
  run: RunId;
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

export interface RosterEntry {
  id: StudentId;
  name: string;
  studentNumber?: string;
  connected: boolean;
  noClock: boolean;
  /** In the current round; before any, the one chosen. */
  table?: number;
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

export interface TeacherView {
  role: 'teacher';
  code: string;
  joinUrl: string;
  projectorUrl: string;
  expiresAt: number;
  /** The last write to disk failed: moves are being refused. */
  storageFailing: boolean;
  settings: Settings;
  projector: ProjectorSettings;
  paused: boolean;
  plan: Plan;
  estimate: Estimate;
  students: RosterEntry[];
  /** How many have predicted; null unless predictions are being asked for. */
  predicted: number | null;
  round: RoundView | null;
  /** Stuck tables first, longest wait first; then playing; then finished. */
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
  /** `auto`, resolved. */
  show: Exclude<ProjectorSettings['show'], 'auto'>;
  joined: number;
  /** Empty unless names are switched on. */
  names: string[];
  next: Briefing;
  predicted: number | null;
  round: RoundView | null;
  /** In order of number. */
  tables: TableProgress[];
  focus: Focus | null;
  /** Empty while the round runs, unless revealed. */
  misconceptions: MisconceptionCount[];
}

export type View = GuestView | StudentView | TeacherView | ProjectorView;

export interface TableCount {
  round: number;
  table: number;
  run: RunId;
  algorithm: string;
  size: { all: number; live: number };
  bounds: TextbookBounds;
  total: number;
  outcome: Outcome;
}

export interface HallSummary {
  /** Every finished run of every round. */
  counts: TableCount[];
  /** Of this round; null if nobody predicted. */
  predictions: {
    winners: Record<WinnerGuess, number>;
    messages: number[];
    /** What the finished tables did. */
    actualWinners: Record<WinnerGuess, number>;
    actualMessages: number[];
    /** The asking student's own. */
    mine?: Prediction;
  } | null;
}

export interface StudentResult {
  id: StudentId;
  name: string;
  studentNumber?: string;
  rules: RuleRecord[];
}
