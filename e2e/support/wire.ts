import type { Socket } from 'socket.io-client';
import { io } from 'socket.io-client';
import type {
  Acknowledgement,
  ClientEvents,
  Command,
  Credentials,
  ServerEvents,
} from '../../shared/protocol';

export interface Destination {
  /** The server's, with its sub-path if it has one. */
  url: string;
  code: string;
  credentials: Credentials;
}

export interface WireListener extends ServerEvents {
  /** The connection failed or ended. A `refusal` is the server's reason to turn the handshake down. */
  closed(refusal?: string): void;
}

/** One connection. It never reconnects or repeats anything: `SocketClient` does. */
export interface Wire {
  send(id: string, command: Command, acknowledge: (result: Acknowledgement) => void): void;
  close(): void;
}

export type Dial = (destination: Destination, listener: WireListener) => Wire;

/** Connects with Socket.IO's own client, as the pages do. */
export function socketIo(transport: 'websocket' | 'polling' = 'websocket'): Dial {
  return ({ url, code, credentials }, listener) => {
    const { origin, pathname } = new URL('socket.io', url.endsWith('/') ? url : `${url}/`);
    const socket: Socket<ServerEvents, ClientEvents> = io(origin, {
      path: pathname,
      query: { room: code },
      auth: credentials,
      transports: [transport],
      forceNew: true,
      reconnection: false,
    });
    socket.on('view', listener.view).on('patch', listener.patch).on('farewell', listener.farewell);
    socket.on('disconnect', () => listener.closed());
    socket.on('connect_error', (error) =>
      listener.closed(socket.active ? undefined : error.message),
    );
    return {
      send: (id, command, acknowledge) => socket.emit('command', id, command, acknowledge),
      close: () => socket.off().disconnect(),
    };
  };
}
