import type { Classroom } from '../../shared/classroom';
import { keptFrom } from '../../shared/classroom';
import type { Listing } from '../store/catalog';
import { describing } from '../store/catalog';
import { notingUse } from '../store/dates';
import type { Change } from '../store/sql-thread';
import type { Row, Store } from '../store/store';
import type { LinkHashes, LinkRole } from '../tokens';
import { assistantTokenOf, roleOf } from '../tokens';
import { GRACE_MS } from './expiry';
import type { LoadedRoom } from './load';
import { descriptionOf } from './load';

/** The time is rounded up to a second, so that a busy room does not write it with every move. */
function useAt(time: number, periodMs: number): [usedAt: number, keptUntil: number] {
  const usedAt = Math.ceil(time / 1_000) * 1_000;
  return [usedAt, usedAt + periodMs];
}

/** What the store holds beside a loaded room's log: its description, its date and its links. */
export class RoomRecord {
  /** The promised date. It is never later than the one on the disk. */
  keptUntil = 0;
  readonly #code: string;
  readonly #firstLink: LinkHashes;
  #furtherLinks: LinkHashes[] = [];
  #listing: Listing | undefined;
  /** The changes that last went along with the log, as text. */
  #written = '';

  constructor(
    { code, teacherHash, projectorHash }: Classroom,
    private readonly store: Store,
    private readonly periodMs: number,
  ) {
    this.#code = code;
    this.#firstLink = { teacherHash, projectorHash };
  }

  /** Present during the further days that an overdue room was given. */
  get foundOverdueAt(): number | undefined {
    const at = this.#listing?.foundOverdueAt;
    return at && Date.now() < at + GRACE_MS ? at : undefined;
  }

  /** Another process may have added a link. */
  async reread(): Promise<void> {
    const { catalog } = this.store;
    this.#furtherLinks = await catalog.linksOf(this.#code);
    this.#listing = (await catalog.find(this.#code)) ?? this.#listing;
    this.keptUntil = this.#listing?.keptUntil ?? 0;
  }

  /** Lists a room of format 1. If the disk is full, its next change does that. */
  async describeIfNew(loaded: LoadedRoom): Promise<void> {
    await this.reread();
    if (this.#listing?.title) return;
    const { catalog } = this.store;
    await catalog.describeOnce(this.#code, descriptionOf(loaded)).catch(() => undefined);
  }

  roleOf(token: string | undefined): LinkRole | undefined {
    return roleOf(token, [this.#firstLink, ...this.#furtherLinks], this.#assistantGeneration);
  }

  /** The teacher's assistant counts too. */
  isTeacher(token: string | undefined): boolean {
    const role = this.roleOf(token);
    return role === 'teacher' || role === 'assistant';
  }

  assistantTokenFor(consoleToken: string): string {
    return assistantTokenOf(consoleToken, this.#firstLink, this.#assistantGeneration);
  }

  async replaceAssistantLink(): Promise<void> {
    await this.store.catalog.replaceAssistantLink(this.#code);
    await this.reread();
  }

  async noteVisit(): Promise<void> {
    const [usedAt, keptUntil] = useAt(Date.now(), this.periodMs);
    await this.store.dates.noteUse([this.#code, usedAt, keptUntil]);
    this.keptUntil = Math.max(this.keptUntil, keptUntil);
  }

  /** Appends to the log. What that changes here shares its commit, so no crash can part the two. */
  async append(rows: Row[], changes: Change[], loaded: LoadedRoom): Promise<void> {
    const [usedAt, keptUntil] = useAt(keptFrom(loaded.room), this.periodMs);
    const description = descriptionOf(loaded);
    const text = JSON.stringify([usedAt, description]);
    if (text === this.#written) return this.store.append(rows, changes);
    await this.store.append(rows, [
      ...changes,
      describing(this.#code, description),
      notingUse(this.#code, usedAt, keptUntil),
    ]);
    this.#written = text;
    this.keptUntil = Math.max(this.keptUntil, keptUntil);
  }

  get #assistantGeneration(): number {
    return this.#listing?.assistantGeneration ?? 0;
  }
}
