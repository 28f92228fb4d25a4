import type { Language } from '../model/language';
import type { HistoryEntry } from '../referee/knowledge';
import type { Feedback } from '../referee/table';
import type { CourseFile } from '../teaching/course/course';
import type { WrittenRound } from '../teaching/rounds';
import type { Command } from './commands';
import type { ErrorCode } from './errors';
import type { AttemptReview, HomeworkTerms } from './homework';
import type { StudentId } from './ids';
import type { Patch } from './patch';
import type { Findings, RunListing, StudentResult, TakeHome } from './results';
import type { Tablemates, View } from './views';

/**
 * The handshake's `auth`; the room's code is the `room` query parameter. A student's browser makes
 * up its own token, and is a guest until `join`, so that a repeated join finds the same student.
 * A refused handshake's error has an `ErrorCode` as its message.
 */
export interface Credentials {
  role: 'student' | 'teacher' | 'projector';
  token: string;
  /** A phone names its language, and then gets a lesson's texts in that one alone. */
  language?: Language;
  /** The teacher connects from the projector's page: it may lead, but sees what the hall does. */
  onProjector?: boolean;
  /** The page's `<meta name="build">`. Clients that are not pages leave it out. */
  build?: string;
}

/** An assistant's token begins so, and opens the console as the teacher's does. */
export const ASSISTANT_PREFIX = 'assistant-';

/** Tokens and command ids are made of `A-Z a-z 0-9 _ -`. */
export const TOKEN_LENGTH = { min: 22, max: 64 };
export const COMMAND_ID_LENGTH = { min: 1, max: 40 };

/** Both ends give a silent connection up after the sum of these. */
export const HEARTBEAT = { everyMs: 10_000, timeoutMs: 8_000 };

/** What a command gives back; most give nothing. A move in guided mode gets its feedback. */
export interface Receipt extends Feedback {
  /** What the command asks for was so already. */
  unchanged?: true;
  /** At how many tables a fault changed something. */
  tables?: number;
  /** The student who was moved goes to that table when its next run begins. */
  later?: true;
  devices?: StudentId[];
  runs?: RunListing[];
  history?: HistoryEntry[];
  /** The newest table comes first. */
  openTables?: Tablemates[];
  takeHome?: TakeHome;
  results?: StudentResult[];
  /** Where the next page of results begins, if there is one. */
  next?: number;
  findings?: Findings;
  review?: AttemptReview;
}

/** The `patch` spares the mover a second packet. */
export type Acknowledgement = { patch?: Patch } & (
  ({ ok: true } & Receipt) | { ok: false; error: ErrorCode; detail?: string }
);

/** Why the server hung up for good. `replaced`: a newer connection took the seat. */
export type Farewell = 'replaced' | 'deleted';

export interface ClientEvents {
  /** A command sent again with the same id gets its first result, even after a restart. */
  command(id: string, command: Command, acknowledge: (result: Acknowledgement) => void): void;
  /** The page was hidden or shown. A phone that drops while hidden is no sign of an outage. */
  hidden(isHidden: boolean): void;
}

export interface ServerEvents {
  /** Sent once on every connection. Patches follow, each to the view that the last one left. */
  view(view: View): void;
  patch(patch: Patch): void;
  farewell(reason: Farewell): void;
}

/** The body of `POST /api/rooms`. `due` is an ISO time with its zone. */
export type RoomRequest = { seed?: number } & (
  | WrittenRound
  | { course: CourseFile; homework?: Partial<Omit<HomeworkTerms, 'due'>> & { due: string } }
);

/** The answer to `POST /api/rooms`. Tokens travel in URL fragments, which browsers never send. */
export interface RoomLinks {
  code: string;
  joinUrl: string;
  teacherUrl: string;
  projectorUrl: string;
}
