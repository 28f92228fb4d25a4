import { once } from 'node:events';
import { createServer } from 'node:http';
import { Server } from 'socket.io';
import { expect, it, onTestFinished, vi } from 'vitest';
import { rawSocket } from '../testing/harness';
import { sendReadyFramed } from './frames';

const around = (length) => Array.from({ length: 24 }, (_, index) => length - 20 + index);

it.each(['websocket', 'polling'])('sends texts whole and in order, over %s', async (transport) => {
  const http = createServer().listen(0, '127.0.0.1');
  await once(http, 'listening');
  const io = new Server(http);
  onTestFinished(() => io.close());
  const url = `http://127.0.0.1:${http.address().port}`;
  const connected = new Promise((resolve) => io.on('connection', resolve));
  const client = rawSocket({ url }, '', {}, { transports: [transport] });
  const socket = await connected;
  sendReadyFramed(socket);
  const encode = vi.spyOn(io.encoder, 'encode');
  socket.on('echo', (text, acknowledge) => acknowledge(text));

  for (const length of [0, ...around(126), ...around(65_536)]) {
    const text = 'ñ李😀\ud800'.padEnd(Math.max(0, length - 10), 'x');
    expect(await client.emitWithAck('echo', text)).toBe(text);
  }
  // Long texts take Engine.IO's queue, and the short ones after them must not jump it.
  const burst = [10, 900_000, 20, 70_000, 30, 40];
  const received = [];
  client.on('text', (text) => received.push(text.length));
  for (const length of burst) socket.emit('text', 'x'.repeat(length));
  await vi.waitFor(() => expect(received).toEqual(burst), 60_000);

  socket.emit('farewell', 'deleted');
  expect(await once(client, 'farewell')).toEqual(['deleted']);
  expect(encode).not.toHaveBeenCalled();

  const disconnected = once(client, 'disconnect');
  socket.disconnect();
  expect((await disconnected)[0]).toBe('io server disconnect');
});
