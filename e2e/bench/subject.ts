import type { ChildProcess } from 'node:child_process';
import type { Memory } from './ask-probe';
import type { Pace } from './pace';

/** The rooms' default. */
export const TABLE_SIZE = 5;

/** A server process and its connected clients, who sit still except during `play`. */
export interface Subject {
  name: string;
  students: number;
  url: string;
  server: ChildProcess;
  /** The server's, before anyone connected. */
  emptyMemory: Memory;
  /** All that its consoles have received. */
  consoleBytes?(): number;
  /** Plays for at least this long. Gives, for every acknowledged move, the milliseconds it took. */
  play(pace: Pace, seconds: number): Promise<number[]>;
  /** Ends clients and server, and gives the number of acknowledged moves that were lost. */
  close(): Promise<number>;
}
