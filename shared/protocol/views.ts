import type { Localized } from '../model/language';
import type { ProcessId } from '../model/message';
import type { HistoryEntry } from '../referee/knowledge';
import type { MarkCounts } from '../referee/marks';
import type { Ending } from '../referee/table-views';
import type { Course } from '../teaching/course/course';
import type { Round } from '../teaching/rounds';
import type { Heading } from '../teaching/rounds/kind';
import type { StoryPlace } from '../teaching/stories';
import type { Settings } from './commands';
import type {
  Focus,
  HallScreen,
  HoldReason,
  LecturePlace,
  ToldStory,
  TablePoints,
  TableProgress,
  Unmasking,
  VoteStage,
} from './hall';
import type { HomeworkTerms, HomeworkView } from './homework';
import type { RunId, StudentId, TaskId } from './ids';
import type { RoundListing, SlipCount } from './results';
import type { SeatView, TaskView } from './tasks';

/** Someone who knows the code and has not joined. */
export interface GuestView {
  role: 'guest';
  code: string;
  locked: boolean;
  askStudentNumber: boolean;
  homework: boolean;
  /**
   * `removed`: the teacher removed the student that this token stood for. `replaced`: they have
   * been given a new link. `refused`: the student whose name and number it gave said no.
   */
  was?: 'removed' | 'replaced' | 'refused';
  /** It gave a connected student's name and number, and waits for that phone or the teacher. */
  claiming?: boolean;
}

/** A table's members. `process` is given only where everyone knows all the ids anyway. */
export interface Tablemates {
  number: number;
  members: { name: string; isYou?: true; process?: ProcessId }[];
}

/** A table's finished run, once its secrets are out. */
export interface RunResult {
  run: RunId;
  algorithm: string;
  rules: number;
  seat?: ProcessId;
  /** Which of the round's elections it was, if the table has played several. */
  turn?: number;
  ending: Ending;
  /** The ending's total counts messages that the game repeats. */
  hasRoutine?: boolean;
  /** The student's own marks in this run. */
  marks: MarkCounts;
  unmasking?: Unmasking & { you: 'traitor' | 'found' | 'missed' | 'silent'; earnsPoint?: boolean };
  /** The questions on which the table was judged. Its other tasks are the student's own. */
  calls: { task: TaskId; isRight: boolean }[];
  /** The table's points over the whole lecture. */
  points: TablePoints;
  /** The table has another run to play, which begins when all who are there have said `ready`. */
  following?: { title?: Localized; isReady: boolean; waitingFor: number };
}

/** What a phone shows around its `tasks`. */
export type PhoneScreen =
  /** The screen before the first round, and of a student who has no table in this one. */
  | { at: 'lobby' }
  | { at: 'slide'; round: Round }
  /** Has a task at a vote and at the try-out. */
  | ({ at: 'story'; place: StoryPlace; isVote: boolean } & ToldStory)
  | { at: 'ask'; stage: VoteStage; isRevote: boolean }
  | { at: 'puzzle' | 'play' }
  | { at: 'predict'; closedBook?: boolean }
  /** Has the hunt's one question, or those about what happened. `endsAt` is like a clock's `since`. */
  | {
      at: 'talk';
      seat?: ProcessId;
      closedBook?: boolean;
      /** The seat's latest moves, and how many messages it has sent in all. A hunt has none. */
      seen?: { moves: HistoryEntry[]; sent: number };
      awaited: number;
      clock?: { endsAt: number; leftMs: number };
    }
  /** Has the table's questions with their keys, and then a few more that are open. */
  | ({ at: 'result' } & RunResult)
  | { at: 'discuss'; question?: Localized; modelAnswer?: Localized }
  | ({ at: 'recap' } & ToldStory)
  | { at: 'finale'; points?: TablePoints };

export interface StudentView {
  role: 'student';
  code: string;
  name: string;
  /** Present when the room asks for one. */
  studentNumber?: string;
  mayRename: boolean;
  /** Another device has given this student's name and number: see `answer-claim`. */
  claimant?: StudentId;
  paused: boolean;
  hold?: HoldReason;
  /** The code of the room in which the class goes on. */
  movedTo?: string;
  /** The table of this round or, between elections, the one that the student keeps to. */
  table?: Tablemates;
  mayChooseTable: boolean;
  /** Absent while a question is open, since a title or a briefing could answer it. */
  heading?: Heading;
  /** The story that has taught this lecture the algorithm that the table plays. */
  story?: string;
  screen: PhoneScreen;
  tasks: TaskView[];
}

export interface StudentEntry {
  id: StudentId;
  name: string;
  studentNumber?: string;
  connected: boolean;
  noClock: boolean;
  /** In this round or, between elections, the one that the student keeps to. */
  table?: number;
  /** Where the student is to sit next, if that is elsewhere. */
  nextTable?: number;
  /** The entry that was last merged into this one, which can be undone. */
  device?: { id: StudentId; name: string };
  process?: ProcessId;
  bot?: SeatView['bot'];
  /** The student's own deadline in homework. */
  extension?: number;
}

export interface TeacherTable extends TableProgress {
  run: RunId;
  /** Present where a table has gone on to another round by itself. */
  title?: Localized;
  moves: number;
  total: number;
  mistakes: number;
  /** Students with an input waiting, longest first. */
  waitingFor: { student: StudentId; process: ProcessId; seconds: number }[];
}

/** A way for phones to reach the room, through one of the server's network adapters. */
export interface JoinLink {
  url: string;
  adapter?: string;
}

/** What only the server knows. */
export interface Hosting {
  joinUrl: string;
  /** The likeliest link comes first. */
  joinLinks: JoinLink[];
  projectorUrl: string;
  assistantUrl: string;
  expiresAt: number;
  /** When a starting server found the room past its date, while the further days for that last. */
  foundOverdueAt?: number;
  /** The last write to disk failed: moves are being refused. */
  storageFailing: boolean;
}

/** What the projector and a lecture's console have in common. */
export interface HallView {
  paused: boolean;
  hold?: HoldReason;
  place: LecturePlace;
  /** On the projector it is absent while a question is open, as on phones. */
  heading?: Heading;
  screen: HallScreen;
}

export interface LectureConsole extends HallView {
  kind: 'lecture';
  movedTo?: string;
  /** These three are about the election that is under way. Tables come in order of number. */
  tables: TeacherTable[];
  focus?: Focus;
  slips: SlipCount[];
}

export interface HomeworkConsole extends HomeworkTerms {
  kind: 'homework';
  /** Grows with everything that students do, so that results know when to fetch again. */
  changes: number;
}

export interface TeacherView<Delivery = LectureConsole | HomeworkConsole> extends Hosting {
  role: 'teacher';
  code: string;
  settings: Settings;
  /** A room that was opened on one round has a course with no title. */
  course: Course;
  seed: number;
  rounds: RoundListing[];
  /** Students come in order of joining. */
  students: StudentEntry[];
  removed: Pick<StudentEntry, 'id' | 'name' | 'studentNumber'>[];
  /** Each lists the entries that gave one student number, oldest first: `merge` or `remove` them. */
  claims: Pick<StudentEntry, 'id' | 'name' | 'studentNumber'>[][];
  delivery: Delivery;
}

export interface ProjectorView extends HallView {
  role: 'projector';
  code: string;
  joinUrl: string;
  locked: boolean;
  joined: number;
}

export type View = GuestView | StudentView | HomeworkView | TeacherView | ProjectorView;
