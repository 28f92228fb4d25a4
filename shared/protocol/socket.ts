import type { Language } from '../model/language';
import type { Refusal } from '../referee/hints';
import type { Verdict } from '../referee/judge';
import type { HistoryEntry } from '../referee/knowledge';
import type { Command, StudentId } from './commands';
import type { ErrorCode } from './errors';
import type { AttemptReview, HomeworkCommand } from './homework';
import type { Patch } from './patch';
import type { Quiz } from './polls';
import type { HallSummary, RunListing, StudentResult } from './results';
import type { View } from './views';

/**
 * The handshake's `auth`; the room's code is the `room` query parameter. A student's browser makes
 * up its own token, and is a guest until `join`, so that a repeated join finds the same student.
 * A refused handshake's error has an `ErrorCode` as its message.
 */
export interface Credentials {
  role: 'student' | 'teacher' | 'projector';
  token: string;
  /** A phone's. Its view then has a lesson's texts in this language alone. */
  language?: Language;
  /** The teacher's, from the projector's page: it may lead, but sees only what the hall does. */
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

/** What a command gives back; most give nothing. */
export interface Reply {
  /** What the command asks for was so already. */
  unchanged?: true;
  /** Of a fault: at how many tables it changed something. */
  tables?: number;
  /** Of moving a student: they go to that table when its next run begins. */
  later?: true;
  devices?: StudentId[];
  runs?: RunListing[];
  /** Of a move, in guided mode. */
  verdict?: Verdict;
  refusal?: Refusal;
  history?: HistoryEntry[];
  quiz?: Quiz;
  summary?: HallSummary;
  results?: StudentResult[];
  review?: AttemptReview;
}

/** The `patch` spares the mover a second packet. */
export type Acknowledgement = { patch?: Patch } & (
  ({ ok: true } & Reply) | { ok: false; error: ErrorCode; detail?: string }
);

/** Why the server hung up for good. `replaced`: a newer connection took the seat. */
export type Farewell = 'replaced' | 'deleted';

export type AnyCommand = Command | HomeworkCommand;

export interface ClientEvents {
  /** A command sent again with the same id gets its first result, even after a restart. */
  command(id: string, command: AnyCommand, acknowledge: (result: Acknowledgement) => void): void;
}

export interface ServerEvents {
  /** Sent once on every connection. Patches follow, each to the view that the last one left. */
  view(view: View): void;
  patch(patch: Patch): void;
  farewell(reason: Farewell): void;
}

/** The answer to `POST /api/rooms`. Tokens travel in URL fragments, which browsers never send. */
export interface RoomLinks {
  code: string;
  joinUrl: string;
  teacherUrl: string;
  projectorUrl: string;
}
