// The thread that waits for the disk. It is JavaScript so that Node can start it with no build.
import { parentPort, workerData } from 'node:worker_threads';
import Database from 'libsql';

const database = new Database(workerData.file);
const prepared = new Map();

function statement(sql) {
  if (!prepared.has(sql)) prepared.set(sql, database.prepare(sql));
  return prepared.get(sql);
}

/** `SqlThread` describes these. */
const methods = {
  exec: (sql) => void database.exec(sql),
  select: (sql, ...values) => statement(sql).raw().all(values),
  write(...changes) {
    let changed = 0;
    database.exec('BEGIN IMMEDIATE');
    try {
      for (const [sql, rows] of changes) {
        for (const values of rows) changed += statement(sql).run(values).changes;
      }
      database.exec('COMMIT');
    } finally {
      // SQLite has already rolled back after some failures, such as a full disk.
      if (database.inTransaction) database.exec('ROLLBACK');
    }
    return changed;
  },
};

parentPort.on('message', ([method, ...values]) => {
  try {
    parentPort.postMessage({ value: methods[method](...values) });
  } catch ({ message, code }) {
    parentPort.postMessage({ error: { message, code } });
  }
});
