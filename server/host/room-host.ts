import type { Logger } from 'pino';
import type { Room } from '../../shared/classroom';
import { isStudent, tableNumbers, tableOfDevice } from '../../shared/classroom';
import { isRoundOver } from '../../shared/classroom/room';
import type { Farewell } from '../../shared/protocol';
import { RequestError } from '../../shared/protocol';
import type { Row } from '../store/store';
import { Attendance } from './attendance';
import { Audience } from './audience';
import { Batch } from './batch';
import type { Client, WaitingCommand } from './client';
import { CommandQueue } from './command-queue';
import { Duties, RETRY_DUTY_MS } from './duties';
import type { LoadedRoom } from './load';
import type { Turns, TurnTaker } from './turns';
import type { ViewSource } from './views';
import { catchUp } from './views';

export interface HostServices {
  turns: Turns;
  log: Logger;
  expiryMs: number;
  /** Reads the room from its log again. Gives nothing if that fails. */
  reload(): Promise<LoadedRoom | undefined>;
}

/** Keeps one room in memory, and stands between its connections, its rules and its log. */
export class RoomHost implements TurnTaker, ViewSource {
  readonly #wake = (): void => this.#services.turns.request(this);
  readonly audience = new Audience(this.#wake);
  readonly presence = new Attendance(this.audience);
  /** Addresses that have shown that they know this room's code. */
  readonly knownTo = new Set<string>();
  storageFailing = false;
  lastUsedAt = Date.now();
  readonly #commands = new CommandQueue(this.#wake);
  readonly #duties = new Duties(this.#wake);
  readonly #services: HostServices;
  #loaded: LoadedRoom;
  #batch: Batch | undefined;
  #reloaded: Promise<void> | undefined;
  #state: 'running' | 'reloading' | 'closed' = 'running';

  constructor(loaded: LoadedRoom, services: HostServices) {
    this.#loaded = loaded;
    this.#services = services;
    for (const table of tableNumbers(this.room)) this.#duties.ask(table);
    this.#wake();
  }

  get room(): Room {
    return this.#loaded.room;
  }

  /** Whether `room` holds just what its log does. Not so for a moment after a failed write. */
  get isSound(): boolean {
    return this.#state === 'running';
  }

  /** Waits until the room is sound. Throws if it is gone by then. */
  async settled(): Promise<void> {
    while (this.#state === 'reloading') await this.#reloaded;
    if (this.#state === 'closed') throw new RequestError('not-now');
  }

  get expiresAt(): number {
    return this.room.lastActiveAt + this.#services.expiryMs;
  }

  /** A dead phone looks present for long, so a student's new connection takes the seat over. */
  connect(client: Client): void {
    if (this.#state === 'closed') return client.channel.close();
    const { identity } = client;
    const older = identity.role === 'student' && this.audience.devices.get(identity.tokenHash);
    if (older) this.#dismiss(older, 'replaced');
    this.audience.add(client);
    this.#attendanceChanged(client);
  }

  disconnect(client: Client): void {
    if (!this.audience.has(client)) return;
    this.audience.remove(client);
    this.#commands.drop(client);
    this.#attendanceChanged(client);
  }

  submit(client: Client, command: WaitingCommand): void {
    if (!this.audience.has(client)) return;
    if (this.#commands.add(client, command)) this.#wake();
    else command.acknowledge({ ok: false, error: 'too-fast' });
  }

  /** Waiting times grow, and tables get stuck, with no entry to say so. */
  secondPassed(): void {
    if (this.audience.screens.size === 0 || this.room.paused || isRoundOver(this.room)) return;
    this.audience.refreshScreens('patch');
  }

  close(farewell?: Farewell): void {
    this.#state = 'closed';
    this.#duties.clear();
    for (const client of this.audience.everyone()) this.#dismiss(client, farewell);
  }

  work(sliceMs: number): Row[] {
    if (!this.isSound) return [];
    const deadline = performance.now() + sliceMs;
    const batch = (this.#batch = new Batch(this.#loaded, this.presence, this.#services.log));
    this.presence.now = Date.now();
    do {
      this.#commands.serveNext((client, command) => batch.answer(client, command));
      for (const table of batch.touched.tables) this.#duties.ask(table);
      batch.touched.tables.clear();
      if (!batch.failure) batch.attendToTable(this.#duties);
      if (batch.failure) return [];
    } while ((this.#commands.anyReady || this.#duties.anyDue) && performance.now() < deadline);
    return batch.rows;
  }

  get isAwaited(): boolean {
    return this.isSound && this.#commands.anyReady;
  }

  get hasViewsToSend(): boolean {
    return this.isSound && this.audience.anyUrgent;
  }

  get hasDutiesDue(): boolean {
    return this.isSound && this.#duties.anyDue;
  }

  settle(writeFailure: unknown, sliceMs: number): void {
    const batch = this.#batch;
    this.#batch = undefined;
    if (!batch) return;
    this.#commands.endTurn();
    const failure = batch.failure ?? (batch.rows.length > 0 ? writeFailure : undefined);
    if (failure) return this.#takeBack(batch, failure);
    try {
      this.#publish(batch, sliceMs);
    } catch (error) {
      this.#services.log.error({ err: error }, 'could not publish a change');
    }
  }

  #publish({ rows, touched, answers }: Batch, sliceMs: number): void {
    if (rows.length > 0) {
      this.lastUsedAt = this.presence.now;
      touched.roster ||= this.storageFailing;
      this.storageFailing = false;
      this.audience.noteChanges(touched);
      const tables = touched.everyone ? tableNumbers(this.room) : touched.tables;
      for (const table of tables) this.#duties.ask(table);
    }
    for (const { client, command, result } of answers) {
      const patch = catchUp(client, this);
      if (patch && result.ok) result.patch = patch;
      else if (patch) client.channel.patch(patch);
      command.acknowledge(result);
    }
    const deadline = performance.now() + sliceMs;
    for (let client; (client = this.audience.takeUrgent());) {
      const patch = catchUp(client, this);
      if (patch) client.channel.patch(patch);
      if (performance.now() > deadline) break;
    }
  }

  /** Even the batch's refusals and repeats may rest on an entry that was lost, so none stands. */
  #takeBack({ answers }: Batch, failure: unknown): void {
    this.#services.log.error({ err: failure }, 'could not save');
    this.#state = 'reloading';
    this.storageFailing = true;
    this.#duties.clear();
    for (const screen of this.audience.screens) {
      if (screen.identity.role === 'teacher') screen.channel.patch({ storageFailing: true });
    }
    for (const { command } of answers) command.acknowledge({ ok: false, error: 'not-saved' });
    this.#reloaded = this.#services.reload().then((loaded) => {
      if (!loaded || this.#state === 'closed') return this.close();
      this.#loaded = loaded;
      // Nobody could move meanwhile, so the idle clocks start anew, as after a restart.
      this.presence.loadedAt = Date.now();
      this.#state = 'running';
      const retryAt = Date.now() + RETRY_DUTY_MS;
      for (const table of tableNumbers(this.room)) this.#duties.askAt(table, retryAt);
      this.#wake();
    });
  }

  #attendanceChanged(client: Client): void {
    const { identity } = client;
    this.lastUsedAt = Date.now();
    if (this.#state === 'closed') return;
    if (identity.role === 'student' && isStudent(this.room, identity.tokenHash)) {
      if (!this.audience.has(client)) this.presence.noteLeaving(identity.tokenHash);
      const table = tableOfDevice(this.room, identity.tokenHash);
      if (table !== undefined) this.#duties.ask(table);
      this.audience.refreshScreens('view');
    }
    this.#wake();
  }

  #dismiss(client: Client, farewell?: Farewell): void {
    this.disconnect(client);
    client.channel.close(farewell);
  }
}
