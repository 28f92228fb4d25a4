import type { Farewell, Patch, View } from '../../shared/protocol';

export type Identity =
  | { role: 'student'; tokenHash: string }
  | { role: 'teacher'; joinUrl: string; projectorUrl: string }
  | { role: 'projector'; joinUrl: string };

/** One page's connection to a room, whatever carries it. */
export interface Client {
  readonly identity: Identity;
  /** When its last packet came, by `performance.now()`. */
  readonly heardAt: number;
  /** What was sent earlier has not left yet. */
  readonly isBackedUp: boolean;
  /** A copy of the view that the page has. */
  shown?: View;
  sendView(view: View): void;
  sendPatch(patch: Patch): void;
  /** With no farewell, the page connects again. */
  close(farewell?: Farewell): void;
}
