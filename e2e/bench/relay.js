// The baseline: it acknowledges each move and tells the rest of the table. No referee, no storage.
// Plain JavaScript, so that Node runs it as it runs the built server.
import { createServer } from 'node:http';
import { Server } from 'socket.io';

const http = createServer((_request, response) => response.end());

new Server(http).on('connection', (socket) => {
  const table = socket.handshake.query.room;
  socket.join(table);
  socket.on('command', (_id, move, acknowledge) => {
    acknowledge({ ok: true });
    socket.to(table).emit('patch', move);
  });
  socket.emit('view', {});
});

http.listen(Number(process.argv[2]), '127.0.0.1');
