// The baseline: it acknowledges each move and tells the rest of the table, with no referee. Given a
// database file, it commits the move first. Plain JavaScript, so that it runs as the built server does.
import { createServer } from 'node:http';
import Database from 'libsql';
import { Server } from 'socket.io';

const [port, file] = process.argv.slice(2);

/** The moves of one turn of the event loop share a commit. */
function committingTo(database) {
  database.exec(`PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
    CREATE TABLE log (position INTEGER PRIMARY KEY, entry TEXT)`);
  const insert = database.prepare('INSERT INTO log (entry) VALUES (?)');
  const waiting = [];
  function commit() {
    database.exec('BEGIN');
    for (const { move } of waiting) insert.run([JSON.stringify(move)]);
    database.exec('COMMIT');
    for (const { tell } of waiting.splice(0)) tell();
  }
  return (move, tell) => waiting.push({ move, tell }) === 1 && setImmediate(commit);
}

const save = file ? committingTo(new Database(file)) : (_move, tell) => tell();
const http = createServer((_request, response) => response.end());

new Server(http).on('connection', (socket) => {
  const table = socket.handshake.query.room;
  socket.join(table);
  socket.on('command', (_id, move, acknowledge) =>
    save(move, () => {
      acknowledge({ ok: true });
      socket.to(table).emit('patch', { move: [move] });
    }),
  );
  socket.emit('view', {});
});

http.listen(Number(port), '127.0.0.1');
