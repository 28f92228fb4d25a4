import type { Classroom, Touched } from '../../shared/classroom';
import { devicesOf } from '../../shared/classroom';
import type { Client } from './client';

/** Those who only watch are brought up to date no more often than this, and less on a busy server. */
const WATCHING_GAP_MS = { least: 250, forEachConnection: 1, most: 1_000 };

/** Who is connected to a room, and whose view may be out of date. */
export class Audience {
  /** Students and guests, by the hash of their token. */
  readonly devices = new Map<string, Client>();
  /** Consoles and projectors. */
  readonly screens = new Set<Client>();
  readonly #due = new Set<Client>();
  readonly #later = new Set<Client>();
  #timer: NodeJS.Timeout | undefined;

  constructor(private readonly onDue: () => void) {}

  get anyDue(): boolean {
    return this.#due.size > 0;
  }

  get size(): number {
    return this.devices.size + this.screens.size;
  }

  everyone(): Client[] {
    return [...this.screens, ...this.devices.values()];
  }

  consoles(): Client[] {
    return [...this.screens].filter(({ identity }) => identity.role === 'teacher');
  }

  has(client: Client): boolean {
    const { identity } = client;
    if (identity.role !== 'student') return this.screens.has(client);
    return this.devices.get(identity.tokenHash) === client;
  }

  add(client: Client): void {
    if (client.identity.role === 'student') this.devices.set(client.identity.tokenHash, client);
    else this.screens.add(client);
    this.#due.add(client);
  }

  remove(client: Client): void {
    if (client.identity.role === 'student') this.devices.delete(client.identity.tokenHash);
    else this.screens.delete(client);
    this.take(client);
  }

  noteChanges(room: Classroom, touched: Touched): void {
    // Screens come first: a clicker's next press is refused if its projector is a step behind.
    if (touched.everyone || touched.screens)
      for (const screen of this.screens) this.#due.add(screen);
    else this.refreshScreens();
    const students = [...touched.students].flatMap((id) => devicesOf(room, id));
    for (const hash of [...touched.devices, ...students]) this.#refresh(this.devices.get(hash));
    for (const id of touched.players) {
      for (const hash of devicesOf(room, id)) {
        const client = this.devices.get(hash);
        if (client?.isWatching) this.#refreshLater(client);
        else if (client) this.#due.add(client);
      }
    }
    if (touched.everyone) this.refreshEveryone();
  }

  refreshEveryone(): void {
    for (const client of this.everyone()) this.#refresh(client);
  }

  refreshScreens(): void {
    for (const screen of this.screens) this.#refreshLater(screen);
  }

  /** Whether the client's view may be out of date. From now on it counts as up to date. */
  take(client: Client): boolean {
    const wasDue = this.#due.delete(client);
    return this.#later.delete(client) || wasDue;
  }

  /** Those to bring up to date now. One on a slow link waits, and so gets only the latest view. */
  takeDue(most: number): Client[] {
    const taken: Client[] = [];
    for (const client of this.#due) {
      if (taken.length === most) break;
      this.take(client);
      if (client.isBackedUp) this.#refreshLater(client);
      else taken.push(client);
    }
    return taken;
  }

  #refresh(client: Client | undefined): void {
    if (!client) return;
    client.isStale = true;
    this.#due.add(client);
  }

  #refreshLater(client: Client): void {
    this.#later.add(client);
    if (this.#timer) return;
    const { least, forEachConnection, most } = WATCHING_GAP_MS;
    const connections = client.socket.nsp.sockets.size;
    const gapMs = Math.min(most, Math.max(least, connections * forEachConnection));
    this.#timer = setTimeout(() => {
      this.#timer = undefined;
      for (const waiting of this.#later) this.#due.add(waiting);
      this.onDue();
    }, gapMs).unref();
  }
}
