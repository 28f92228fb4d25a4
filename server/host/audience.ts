import type { Touched } from '../../shared/classroom';
import type { Client } from './client';

/** Views of the whole hall, and of a whole table, go out no more often than this. */
const COALESCE_MS = 250;

/** Who is connected to a room, and whose view is out of date. */
export class Audience {
  /** Students and guests, by the hash of their token. */
  readonly devices = new Map<string, Client>();
  /** Consoles and projectors. */
  readonly screens = new Set<Client>();
  readonly #urgent = new Set<Client>();
  readonly #coalesced = new Set<Client>();
  readonly #onUrgent: () => void;
  #releasePending = false;

  constructor(onUrgent: () => void) {
    this.#onUrgent = onUrgent;
  }

  get anyUrgent(): boolean {
    return this.#urgent.size > 0;
  }

  get size(): number {
    return this.devices.size + this.screens.size;
  }

  everyone(): Client[] {
    return [...this.screens, ...this.devices.values()];
  }

  has(client: Client): boolean {
    const { identity } = client;
    if (identity.role !== 'student') return this.screens.has(client);
    return this.devices.get(identity.tokenHash) === client;
  }

  add(client: Client): void {
    if (client.identity.role === 'student') this.devices.set(client.identity.tokenHash, client);
    else this.screens.add(client);
    this.#tellNow(client, 'view');
  }

  remove(client: Client): void {
    if (client.identity.role === 'student') this.devices.delete(client.identity.tokenHash);
    else this.screens.delete(client);
    this.#urgent.delete(client);
    this.#coalesced.delete(client);
  }

  /** After entries have been saved. */
  noteChanges(touched: Touched): void {
    const { devices } = this;
    for (const hash of touched.views) this.#tellNow(devices.get(hash), 'view');
    for (const hash of touched.seats) this.#tellNow(devices.get(hash), 'patch');
    for (const hash of touched.inboxes) this.tellSoon(devices.get(hash), 'patch');
    for (const hash of touched.spectators) this.tellSoon(devices.get(hash), 'view');
    if (touched.everyone) for (const client of this.everyone()) this.#tellNow(client, 'view');
    else this.refreshScreens(touched.roster ? 'view' : 'patch');
  }

  refreshScreens(what: 'view' | 'patch'): void {
    for (const screen of this.screens) this.tellSoon(screen, what);
  }

  tellSoon(client: Client | undefined, what: 'view' | 'patch'): void {
    if (!client) return;
    client.markStale(what);
    this.#coalesced.add(client);
    if (!this.#releasePending) setTimeout(this.#release, COALESCE_MS);
    this.#releasePending = true;
  }

  /** The next client to bring up to date. One on a slow link is spared all but the latest view. */
  takeUrgent(): Client | undefined {
    for (const client of this.#urgent) {
      this.#urgent.delete(client);
      if (!client.stale) continue;
      if (!client.channel.isBackedUp()) return client;
      this.tellSoon(client, client.stale);
    }
    return undefined;
  }

  #tellNow(client: Client | undefined, what: 'view' | 'patch'): void {
    if (!client) return;
    client.markStale(what);
    this.#urgent.add(client);
  }

  readonly #release = (): void => {
    this.#releasePending = false;
    for (const client of this.#coalesced) this.#urgent.add(client);
    this.#coalesced.clear();
    this.#onUrgent();
  };
}
