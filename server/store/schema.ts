/**
 * Step N takes a database from format N to N + 1, so a released step never changes. A new format
 * of the log needs a step too, even an empty one, so that older releases refuse the file.
 */
export const MIGRATIONS = [
  // The log is clustered by room, so an append writes one page and a room loads in one sweep.
  `CREATE TABLE rooms (code TEXT PRIMARY KEY, deleted INTEGER NOT NULL DEFAULT 0) WITHOUT ROWID;
  CREATE TABLE log (
    room TEXT NOT NULL,
    position INTEGER NOT NULL,
    active_at INTEGER NOT NULL,
    entry TEXT NOT NULL,
    PRIMARY KEY (room, position)
  ) WITHOUT ROWID;`,

  // This step reads no log, which may be huge or damaged. Rooms get their values afterwards.
  `ALTER TABLE rooms ADD title TEXT;
  ALTER TABLE rooms ADD opened_at INTEGER;
  ALTER TABLE rooms ADD students INTEGER;
  ALTER TABLE rooms ADD used_at INTEGER;
  ALTER TABLE rooms ADD kept_until INTEGER;
  ALTER TABLE rooms ADD found_overdue_at INTEGER;
  ALTER TABLE rooms ADD assistant_generation INTEGER NOT NULL DEFAULT 0;
  CREATE TABLE teacher_links (
    room TEXT NOT NULL,
    teacher_hash TEXT NOT NULL,
    projector_hash TEXT NOT NULL,
    PRIMARY KEY (room, teacher_hash)
  ) WITHOUT ROWID;
  CREATE TABLE expired_rooms (
    code TEXT PRIMARY KEY,
    title TEXT NOT NULL,
    opened_at INTEGER NOT NULL,
    expired_at INTEGER NOT NULL,
    course TEXT NOT NULL
  );
  CREATE TABLE facts (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
  CREATE TABLE shelf (
    room TEXT NOT NULL,
    attempt TEXT NOT NULL,
    size INTEGER NOT NULL,
    entries TEXT NOT NULL
  );
  CREATE INDEX shelf_by_room ON shelf (room, attempt, size);`,
];

export const DATABASE_FORMAT = MIGRATIONS.length;
