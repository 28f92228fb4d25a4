import type { Duplex } from 'node:stream';
import type { Socket } from 'socket.io';
import type { Connection } from './channel';
import { unsentPackets } from './channel';

interface SocketIoPacket {
  type: number;
  /** Of an acknowledgement. */
  id?: number;
  data?: unknown;
}

const ENGINE_MESSAGE = '4';

// The WebSocket frame header, from RFC 6455, section 5.2.
const FINAL_TEXT_FRAME = 0x81;
const LENGTH_IN_TWO_BYTES = 126;
const LONGEST_IN_TWO_BYTES = 0xffff;

/** Undefined for a long text, where framing it here would save next to nothing. */
function textFrame(text: string): Buffer | undefined {
  const length = Buffer.byteLength(text);
  if (length > LONGEST_IN_TWO_BYTES) return undefined;
  const short = length < LENGTH_IN_TWO_BYTES;
  const headerLength = short ? 2 : 4;
  const frame = Buffer.allocUnsafe(headerLength + length);
  frame[0] = FINAL_TEXT_FRAME;
  frame[1] = short ? length : LENGTH_IN_TWO_BYTES;
  if (!short) frame.writeUInt16BE(length, 2);
  frame.write(text, headerLength);
  return frame;
}

/** The TCP socket of a connection that began as a WebSocket, while nothing waits to go before. */
function clearLine(connection: Connection): Duplex | undefined {
  if (connection.transport.name !== 'websocket' || connection.upgraded) return undefined;
  const line = connection.request.socket;
  const open = connection.readyState === 'open' && line.writable;
  return open && line.writableLength + unsentPackets(connection).length === 0 ? line : undefined;
}

/**
 * Socket.IO searches every packet for binary data, queues it, and writes a frame's header and text
 * apart, which is a fifth of the cost of a move. This sends the same bytes without any of that. It
 * replaces a private method, so a release of Socket.IO that has no such method would only be slower.
 */
export function sendReadyFramed(socket: Socket): void {
  function packet({ type, id, data }: SocketIoPacket): void {
    const text = `${type}${id ?? ''}${data === undefined ? '' : JSON.stringify(data)}`;
    const line = clearLine(socket.conn);
    const frame = line && textFrame(ENGINE_MESSAGE + text);
    if (frame) line.write(frame);
    else socket.conn.write(text);
  }
  Object.assign(socket, { packet });
}
