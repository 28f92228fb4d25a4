import type { Logger } from 'pino';
import { shelving } from '../store/shelf';
import type { Store } from '../store/store';
import type { Batch } from './batch';
import type { LoadedRoom } from './load';
import type { RoomRecord } from './room-record';

/** Keeps a room in memory and its log on the disk in step, whatever the disk does. */
export class RoomLog {
  /** The last write failed. Commands that would change the room are refused until one succeeds. */
  isFailing = false;
  /** Present while the room in memory holds something that the disk does not. */
  saving: Promise<unknown> | undefined;
  /** No write has succeeded since the room was last read. */
  isInDoubt = true;

  constructor(
    public loaded: LoadedRoom,
    readonly record: RoomRecord,
    private readonly store: Store,
    private readonly log: Logger,
    /** Reads the room from its log again. If that fails, it closes the room and gives nothing. */
    private readonly reload: () => Promise<LoadedRoom | undefined>,
  ) {}

  /** Taking back a failed write means reading the whole log, so a doubtful disk is tried first. */
  async tryDisk(): Promise<void> {
    try {
      await this.store.tryWriting(this.loaded.room.code, this.loaded.length);
      this.isInDoubt = this.isFailing = false;
    } catch (error) {
      this.#noteFailure(error);
    }
  }

  /** False if the batch could not be saved, and has been taken back. */
  async save({ rows, failure, touched }: Batch): Promise<boolean> {
    if (rows.length === 0 && !failure) return true;
    const shelved = shelving(this.loaded.room.code, touched.ended);
    const written = failure
      ? Promise.reject(failure)
      : this.record.append(rows, shelved, this.loaded);
    const saved = written.then(
      () => true,
      async (error: unknown) => {
        this.#noteFailure(error);
        this.loaded = (await this.reload()) ?? this.loaded;
        return false;
      },
    );
    return (this.saving = saved.finally(() => (this.saving = undefined)));
  }

  readShelf(attempt: string): Promise<unknown[]> {
    return this.store.shelf.entriesOf(this.loaded.room.code, attempt);
  }

  #noteFailure(error: unknown): void {
    if (!this.isFailing) this.log.error({ err: error }, 'could not save');
    this.isInDoubt = this.isFailing = true;
  }
}
