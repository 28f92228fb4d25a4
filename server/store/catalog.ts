import type { Localized } from '../../shared/model/language';
import type { CourseFile } from '../../shared/teaching/course/course';
import type { LinkHashes } from '../tokens';
import type { Change, SqlThread } from './sql-thread';

/** What a list of rooms shows of a room's log. */
export interface Description {
  title: Localized;
  openedAt: number;
  students: number;
}

/** A room of format 1 has nulls until its log has been read once. An expired one has no students. */
export interface Listing {
  code: string;
  title: Localized | null;
  openedAt: number | null;
  students: number | null;
  keptUntil: number | null;
  /** When a server that was starting found it past that date. */
  foundOverdueAt: number | null;
  expiredAt: number | null;
  /** How often the assistant's link has been replaced. */
  assistantGeneration: number;
}

const LISTING = `json_object('code', code, 'title', json(title), 'openedAt', opened_at,
  'students', students, 'keptUntil', kept_until, 'foundOverdueAt', found_overdue_at,
  'expiredAt', expired_at, 'assistantGeneration', assistant_generation)`;

const EVERY_ROOM = `(
  SELECT code, title, opened_at, students, kept_until, found_overdue_at, NULL AS expired_at,
    assistant_generation FROM rooms WHERE NOT deleted
  UNION ALL SELECT code, title, opened_at, 0, NULL, NULL, expired_at, 0 FROM expired_rooms)`;

export function describing(code: string, { title, openedAt, students }: Description): Change {
  return [
    'UPDATE rooms SET title = ?2, opened_at = ?3, students = ?4 WHERE code = ?1 AND NOT deleted',
    [[code, JSON.stringify(title), openedAt, students]],
  ];
}

function addingLink(code: string, { teacherHash, projectorHash }: LinkHashes): Change {
  return ['INSERT INTO teacher_links VALUES (?, ?, ?)', [[code, teacherHash, projectorHash]]];
}

/** The room's log is gone at once. `Store.eraseDeleted` removes its bytes, even after a crash. */
function droppingLog(code: string): Change {
  return ['REPLACE INTO rooms (code, deleted) VALUES (?, 1)', [[code]]];
}

/** What is known of every room without reading its log, and what is left of expired ones. */
export class Catalog {
  constructor(private readonly sql: SqlThread) {}

  /** The newest room comes first. */
  list(): Promise<Listing[]> {
    return this.sql.selectJson(LISTING, `FROM ${EVERY_ROOM} ORDER BY opened_at DESC, code`);
  }

  async find(code: string): Promise<Listing | undefined> {
    const rest = `FROM ${EVERY_ROOM} WHERE code = ?`;
    return (await this.sql.selectJson<Listing>(LISTING, rest, code))[0];
  }

  /** Describes a room of format 1, unless a server has written a newer description meanwhile. */
  async describeOnce(code: string, description: Description): Promise<void> {
    const [sql, rows] = describing(code, description);
    await this.sql.write([`${sql} AND title IS NULL`, rows]);
  }

  /** A room's first link is in its log, and comes here only when the room expires. */
  linksOf(code: string): Promise<LinkHashes[]> {
    const link = `json_object('teacherHash', teacher_hash, 'projectorHash', projector_hash)`;
    return this.sql.selectJson(link, 'FROM teacher_links WHERE room = ?', code);
  }

  async addLink(code: string, link: LinkHashes): Promise<void> {
    await this.sql.write(addingLink(code, link));
  }

  async replaceAssistantLink(code: string): Promise<void> {
    const sql = 'UPDATE rooms SET assistant_generation = assistant_generation + 1 WHERE code = ?';
    await this.sql.write([sql, [[code]]]);
  }

  /** Undefined unless the room has expired. */
  async courseLeftBy(code: string): Promise<CourseFile | undefined> {
    const rest = 'FROM expired_rooms WHERE code = ?';
    return (await this.sql.selectJson<CourseFile>('course', rest, code))[0];
  }

  /** Drops the room's log, and keeps its course for its teacher's links. */
  async expire(
    code: string,
    at: number,
    kept: Description & { course: CourseFile; firstLink: LinkHashes },
  ): Promise<void> {
    const row = [code, JSON.stringify(kept.title), kept.openedAt, at, JSON.stringify(kept.course)];
    await this.sql.write(
      ['INSERT INTO expired_rooms VALUES (?, ?, ?, ?, ?)', [row]],
      addingLink(code, kept.firstLink),
      droppingLog(code),
    );
  }

  /** The codes of all expired rooms but those that expired last. */
  expiredBeyond(mostKept: number): Promise<string[]> {
    const rest = 'FROM expired_rooms ORDER BY expired_at DESC LIMIT -1 OFFSET ?';
    return this.sql.selectJson('json_quote(code)', rest, mostKept);
  }

  /** Leaves nothing of a room, whether or not it has expired. */
  async delete(code: string): Promise<void> {
    await this.sql.write(
      ['DELETE FROM expired_rooms WHERE code = ?', [[code]]],
      ['DELETE FROM teacher_links WHERE room = ?', [[code]]],
      droppingLog(code),
    );
  }

  /** Where the folder's latest server could be reached, with a final slash. */
  async serverAddress(): Promise<string | undefined> {
    const rest = `FROM facts WHERE name = 'address'`;
    return (await this.sql.selectJson<string>('json_quote(value)', rest))[0];
  }

  async noteServerAddress(url: string): Promise<void> {
    await this.sql.write([`REPLACE INTO facts VALUES ('address', ?)`, [[url]]]);
  }
}
