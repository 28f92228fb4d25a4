import type { ProcessId } from './message';

export type Expected =
  | 'object'
  | 'list'
  | 'text'
  | 'number'
  | 'whole-number'
  | 'boolean'
  | 'address'
  | 'input-name'
  | 'field';

/** The usual reasons why a text that looks like JSON is not. */
export type JsonSlip = 'trailing-comma' | 'comment' | 'quotes' | 'encoding';

export type IdProblem =
  'duplicate-id' | 'unknown-id' | 'in-no-cluster' | 'on-two-sides' | 'loop' | 'disconnected';

/** Why a file is refused, as data, so that a screen can say it in the reader's language. */
export type Cause =
  | { type: 'empty' | 'unopened' | 'missing' }
  | { type: 'bad-json'; line: number; column: number; cutShort: boolean; slip?: JsonSlip }
  | { type: 'wrong-type'; expected: Expected; found: string }
  | { type: 'unreadable'; found: string; example: string }
  | { type: 'unknown-field'; known: readonly string[]; suggestion?: string }
  | { type: 'unknown-value'; found: string; known: readonly string[]; suggestion?: string }
  | { type: 'one-of'; fields: readonly string[] }
  | { type: 'too-small' | 'too-large' | 'too-few' | 'too-many' | 'too-long'; limit: number }
  | { type: 'duplicate'; found: string }
  | { type: IdProblem; id: ProcessId }
  | { type: 'repeated-edge' | 'all-down' | 'nobody-starts' }
  | { type: 'traitor-guided' | 'nothing-to-spoil' }
  | { type: 'not-for-algorithm'; algorithm: string }
  | { type: 'not-shorter'; than: string; limit: number }
  | { type: 'too-much-routine' | 'too-many-bytes'; limit: number }
  | { type: 'newer-rules'; rules: number }
  | { type: 'newer-format'; format: number }
  | { type: 'not-a-scenario' | 'not-a-run-file' | 'not-a-course' };
