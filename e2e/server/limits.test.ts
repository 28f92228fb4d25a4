import { once } from 'node:events';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { randomToken } from '../support/socket-client';
import { until } from '../support/until';
import { SERVER_LIMITS } from '../../server/limits';
import {
  classOf,
  databaseOf,
  handshake,
  LESSON,
  playRound,
  rawSocket,
  testServer,
} from './testing/harness';

/** Limits are counted by the minute or the second, and a busy machine must not see one end. */
function stopTheClock(...toFake) {
  vi.useFakeTimers({ toFake });
  onTestFinished(() => void vi.useRealTimers());
}

async function guest(server, code, options) {
  const socket = rawSocket(server, code, { role: 'student', token: randomToken() }, options);
  expect(await handshake(socket)).toBe('admitted');
  return socket;
}

async function spendWrongCodes(server, headers = {}) {
  for (let guess = 0; guess < SERVER_LIMITS.wrongCodesPerAddressPerMinute; guess++) {
    expect((await server.request('/api/rooms/AAAAA', { headers })).status).toBe(404);
  }
}

describe('wrong codes', () => {
  it('stop a guesser, but lock out nobody who shares the address', async () => {
    const server = await testServer();
    const [seated, taught, unknown] = [
      await classOf(server, 1),
      await classOf(server, 0),
      await classOf(server, 0),
    ];
    for (const client of [seated.teacher, ...seated.students, taught.teacher, unknown.teacher])
      client.close();
    await server.restart();
    stopTheClock('Date');
    await spendWrongCodes(server);

    const newcomer = { role: 'student', token: randomToken() };
    for (const code of ['AAAAA', unknown.code]) {
      expect((await server.request(`/api/rooms/${code}`)).status).toBe(429);
      expect(await handshake(rawSocket(server, code, newcomer))).toBe('too-fast');
    }
    for (const { destination } of [seated.students[0], taught.teacher]) {
      const { code, credentials } = destination;
      expect(await handshake(rawSocket(server, code, credentials))).toBe('admitted');
      expect(await handshake(rawSocket(server, code, newcomer))).toBe('admitted');
    }

    vi.setSystemTime(Date.now() + 61_000);
    expect((await server.request(`/api/rooms/${unknown.code}`)).status).toBe(200);
  });

  it.each([
    [0, 429],
    [1, 404],
  ])('count by forwarded address only when told to (%i proxies)', async (trustProxy, status) => {
    const server = await testServer({ trustProxy });
    stopTheClock('Date');
    await spendWrongCodes(server, { 'x-forwarded-for': '203.0.113.1' });
    const headers = { 'x-forwarded-for': '203.0.113.2' };
    expect((await server.request('/api/rooms/AAAAA', { headers })).status).toBe(status);
  });
});

describe('a client that sends too much', () => {
  it('is refused beyond its queue, and answered in order within it', async () => {
    const server = await testServer();
    const { code } = await classOf(server, 0);
    const socket = await guest(server, code);
    const served = [];
    const send = async (_, index) => {
      const { error } = await socket.emitWithAck('command', `c${index}`, { type: 'nonsense' });
      if (error !== 'too-fast') served.push(index);
      return error;
    };
    const errors = await Promise.all(Array.from({ length: 400 }, send));
    expect(errors.slice(0, SERVER_LIMITS.waitingCommands)).not.toContain('too-fast');
    expect(errors).toContain('too-fast');
    expect(served).toEqual(served.toSorted((a, b) => a - b));
  });

  it('that floods is cut off, while its classmates play on', async () => {
    const server = await testServer();
    const room = await classOf(server, 3);
    const socket = await guest(server, room.code);
    const padding = 'x'.repeat(SERVER_LIMITS.messageBytes - 100);
    const round = playRound(room);
    await until('the flooder is cut off', () => {
      for (let packet = 0; packet < 20; packet++) socket.emit('noise', padding);
      return socket.disconnected;
    });
    expect(server.logged('flooding connection closed')).toHaveLength(1);
    expect((await round).tables[0].outcome).toBe('elected');
  });

  it('that never reads its answers is cut off', async () => {
    const server = await testServer();
    const { code } = await classOf(server, 0);
    const opening = `/socket.io/?EIO=4&transport=polling&room=${code}`;
    const { sid } = JSON.parse((await (await server.request(opening)).text()).slice(1));
    const path = `${opening}&sid=${sid}`;
    const post = (packets) => server.request(path, { method: 'POST', body: packets.join('\x1e') });
    await post([`40${JSON.stringify({ role: 'student', token: randomToken() })}`]);
    expect(await (await server.request(path)).text()).toMatch(/^40/);

    let sent = 0;
    await until('it is cut off', async () => {
      const packets = Array.from({ length: 20 }, () => `42${sent++}["command"]`);
      return !(await post(packets).catch(() => undefined))?.ok;
    });
    expect(sent).toBeGreaterThan(SERVER_LIMITS.unreadPackets);
    expect(server.logged('flooding connection closed')).toHaveLength(1);
  });

  it('that sends too large a message is cut off', async () => {
    const server = await testServer();
    const socket = await guest(server, (await classOf(server, 0)).code);
    socket.emit('command', 'id', { type: 'join', name: 'x'.repeat(SERVER_LIMITS.messageBytes) });
    expect((await once(socket, 'disconnect'))[0]).toMatch(/^transport/);
  });
});

describe('the server', () => {
  it('refuses one console too many', async () => {
    const server = await testServer();
    const { code, token } = await classOf(server, 0);
    const open = () => handshake(rawSocket(server, code, { role: 'teacher', token }));
    for (let tab = 1; tab < SERVER_LIMITS.screensInRoom; tab++)
      expect(await open()).toBe('admitted');
    expect(await open()).toBe('limit-reached');
  });

  it('refuses one room too many', async () => {
    const server = await testServer();
    databaseOf(server.data).exec(`
      WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < ${SERVER_LIMITS.rooms})
      INSERT INTO rooms (code) SELECT i FROM n`);
    const open = () =>
      server.request('/api/rooms', { method: 'POST', body: JSON.stringify(LESSON) });
    expect((await open()).status).toBe(201);
    expect(await (await open()).json()).toEqual({ error: 'too-many-rooms' });
  });
});
