// A traitor round: a secret role while the run goes on, a hunt once it is over, then the unmasking.
import type { Localized } from '../model/language';
import type { Answer, ProcessId } from '../model/message';
import type { RunFile } from '../model/run-file';

/** An index into the run's steps, or null for "nobody broke a rule". */
export type Accusation = number | null;

/** Everyone seated has one, so that all their screens are laid out alike. */
export interface SecretRole {
  traitor?: {
    /** A rule has been broken from this seat. */
    struck: boolean;
    /** What the rule wants, for each offered input. `chance`: breaking it may spoil the election. */
    wanted: { input: number; answer: Answer; chance: boolean }[];
  };
}

export interface HuntProgress {
  /** Both count the traitor, who accuses a step like everyone else. */
  accused: number;
  players: number;
}

export interface StudentHunt extends HuntProgress {
  /** It holds no verdicts. */
  file: RunFile;
  mine?: Accusation;
  /** The table's accusations, commonest first. Empty until the student has made their own. */
  tally: { step: Accusation; count: number }[];
  /** `endsAt` is by the server's clock, and only tells one countdown from another. */
  clock?: { endsAt: number; leftMs: number };
}

export interface Unmasking {
  /** Null if the run was stopped, or had no traitor. */
  winner: 'traitor' | 'table' | null;
  seat: ProcessId | null;
  isBot: boolean;
  name?: string;
  /** The election went bad. */
  spoiled: boolean;
  /** Of the `hunters`, who are the players but the traitor, those whose accusation was right. */
  found: number;
  hunters: number;
  /** The first few steps that broke a rule, the traitor's first. */
  slips: { step: number; process: ProcessId; byBot: boolean; text: Localized }[];
}

export interface StudentUnmasking extends Unmasking {
  you: 'traitor' | 'found' | 'missed' | 'silent';
}

export interface HuntedTable extends HuntProgress {
  number: number;
  stage: 'playing' | 'hunting' | 'unmasked';
  winner?: Unmasking['winner'];
}

export interface HallHunt {
  /** In order of number. */
  tables: HuntedTable[];
  /** Of the table shown large, once every hunt is over. */
  shown?: Unmasking & { table: number };
}
