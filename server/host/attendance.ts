import type { Context } from '../../shared/classroom';
import { newRunId } from '../tokens';
import type { Audience } from './audience';

/** What the server knows of a room and its log does not: the time, and who is connected. */
export class Attendance implements Context {
  now = Date.now();
  loadedAt = this.now;
  readonly newId = newRunId;
  readonly #audience: Audience;
  readonly #leftAt = new Map<string, number>();

  constructor(audience: Audience) {
    this.#audience = audience;
  }

  readonly offlineSince = (tokenHash: string): number | undefined =>
    this.#audience.devices.has(tokenHash)
      ? undefined
      : (this.#leftAt.get(tokenHash) ?? this.loadedAt);

  noteLeaving(tokenHash: string): void {
    this.#leftAt.set(tokenHash, Date.now());
  }
}
