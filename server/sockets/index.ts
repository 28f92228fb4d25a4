import type { Server as HttpServer } from 'node:http';
import type { Logger } from 'pino';
import type { Socket } from 'socket.io';
import { Server } from 'socket.io';
import { COMMAND_ID_LENGTH, HEARTBEAT, RequestError } from '../../shared/protocol';
import { Client } from '../host/client';
import type { WaitingCommand } from '../host/command-queue';
import type { RoomHost } from '../host/room-host';
import { SERVER_LIMITS } from '../limits';
import type { AdmissionOptions } from './handshake';
import { admit } from './handshake';
import { Traffic } from './traffic';

const COMMAND_ID = new RegExp(`^[\\w-]{${COMMAND_ID_LENGTH.min},${COMMAND_ID_LENGTH.max}}$`);

export function attachSockets(http: HttpServer, options: AdmissionOptions, log: Logger): Server {
  const { site } = options;
  const io = new Server(http, {
    serveClient: false,
    pingInterval: HEARTBEAT.everyMs,
    pingTimeout: HEARTBEAT.timeoutMs,
    maxHttpBufferSize: SERVER_LIMITS.messageBytes,
    allowRequest(request, answer) {
      const allowed = site.isOwnPage(request);
      if (!allowed) log.warn({ origin: request.headers.origin }, 'socket from another site');
      answer(null, allowed);
    },
  });

  const notYetAdmitted = new WeakMap<Socket['conn'], Traffic>();
  const onFlood = (): void => log.warn('flooding connection closed');
  io.engine.on('connection', (connection: Socket['conn']) => {
    notYetAdmitted.set(connection, new Traffic(connection, onFlood));
  });

  io.use((socket, next) => {
    const traffic = notYetAdmitted.get(socket.conn);
    // One connection could otherwise ask for a thousand seats at once.
    if (!traffic) return void socket.conn.close(true);
    notYetAdmitted.delete(socket.conn);
    admit(socket, options).then(
      ({ host, identity }) => {
        socket.data = { host, client: new Client(identity, socket, traffic) };
        next();
      },
      (error: unknown) => {
        if (error instanceof RequestError) return next(new Error(error.code));
        log.error({ err: error }, 'could not admit a socket');
        socket.conn.close();
      },
    );
  });

  io.on('connection', (socket) => serve(socket, socket.data));
  return io;
}

function serve(socket: Socket, { host, client }: { host: RoomHost; client: Client }): void {
  socket.on('command', (...values: unknown[]) => {
    const acknowledge = values.pop() as WaitingCommand['acknowledge'];
    if (typeof acknowledge !== 'function') return;
    const [id, command] = values;
    if (typeof id === 'string' && COMMAND_ID.test(id)) {
      host.submit({ client, actor: client.identity, id, command, acknowledge });
    } else {
      acknowledge({ ok: false, error: 'invalid-command', detail: 'The command has no valid id.' });
    }
  });
  socket.on('hidden', (isHidden: unknown) => (client.isHidden = isHidden === true));
  socket.on('disconnect', () => host.disconnect(client));
  host.connect(client);
}
