import type { Server as HttpServer } from 'node:http';
import type { Logger } from 'pino';
import type { Socket } from 'socket.io';
import { Server } from 'socket.io';
import { COMMAND_ID_LENGTH, RequestError } from '../../shared/protocol';
import type { WaitingCommand } from '../host/client';
import { Client } from '../host/client';
import { SERVER_LIMITS } from '../limits';
import { SocketChannel } from './channel';
import { cutOffIfFlooding } from './floods';
import { sendReadyFramed } from './frames';
import type { Admission, Doorway } from './handshake';
import { admit } from './handshake';

const COMMAND_ID = new RegExp(`^[\\w-]{${COMMAND_ID_LENGTH.min},${COMMAND_ID_LENGTH.max}}$`);

export function attachSockets(http: HttpServer, doorway: Doorway, log: Logger): Server {
  const { site } = doorway;
  const io = new Server(http, {
    serveClient: false,
    maxHttpBufferSize: SERVER_LIMITS.messageBytes,
    allowRequest(request, answer) {
      if (request.socket.destroyed) return answer(null, false);
      const allowed = site.isOwnPage(request);
      if (!allowed) log.warn({ origin: request.headers.origin }, 'socket from another site');
      answer(null, allowed);
    },
  });

  io.engine.on('connection', (connection: Socket['conn']) => {
    cutOffIfFlooding(connection, () => log.warn('flooding connection closed'));
  });

  // One connection could otherwise ask for a thousand seats at once.
  const asked = new WeakSet<Socket['conn']>();
  io.use((socket, next) => {
    if (asked.has(socket.conn)) return void socket.conn.close(true);
    asked.add(socket.conn);
    admit(socket, doorway).then(
      (admission) => {
        socket.data = admission;
        next();
      },
      (error: unknown) => {
        if (error instanceof RequestError) return next(new Error(error.code));
        log.error({ err: error }, 'could not admit a socket');
        socket.conn.close();
      },
    );
  });

  io.on('connection', (socket) => serve(socket, socket.data as Admission));
  return io;
}

function serve(socket: Socket, { host, identity }: Admission): void {
  sendReadyFramed(socket);
  const client = new Client(identity, new SocketChannel(socket));
  socket.on('command', (...values: unknown[]) => {
    const acknowledge = values.pop() as WaitingCommand['acknowledge'];
    if (typeof acknowledge !== 'function') return;
    const [id, command] = values;
    if (typeof id === 'string' && COMMAND_ID.test(id)) {
      host.submit(client, { id, command, acknowledge });
    } else {
      acknowledge({ ok: false, error: 'invalid-command', detail: 'The command has no valid id.' });
    }
  });
  socket.on('disconnect', () => host.disconnect(client));
  host.connect(client);
}
