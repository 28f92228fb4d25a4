import { once } from 'node:events';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { describe, expect, it, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { freeTurn } from '../../server/free-turn';
import { SERVER_LIMITS } from '../../server/limits';
import { begin, classOf, databaseOf, logOf, testServer } from './testing/harness';

const PONG = '3';
const CONNECT = '40{}';
const processes = Array.from({ length: 36 }, (_, index) => index + 1);
const COSTLY = {
  algorithm: 'bully-restart',
  processes,
  down: [36],
  events: [{ at: 0, start: 1 }],
  budget: 3_000,
};

describe('a costly scenario', () => {
  it('is played and loaded in slices, between which another room plays', async () => {
    const server = await testServer();
    const [costly, other] = [
      await classOf(server, 0, { scenario: COSTLY }, { botPaceMs: 10_000 }),
      await classOf(server, 3),
    ];
    const mover = await begin(other);
    await costly.teacher.start();
    await costly.teacher.must({ type: 'finish' });
    expect((await mover.move(mover.turn)).ok).toBe(true);
    expect(logOf(databaseOf(server.data), costly.code).length).toBeLessThan(COSTLY.budget / 2);

    const { tables } = await costly.teacher.roundOver();
    expect((await costly.teacher.runFile(tables[0].run)).steps).toHaveLength(COSTLY.budget);

    for (const client of [costly.teacher, other.teacher, ...other.students]) client.close();
    await server.restart();
    const loaded = [];
    const load = async ({ code }) => loaded.push(await server.request(`/api/rooms/${code}`));
    await Promise.all([load(costly), load(other)]);
    expect(loaded.map(({ url }) => url.slice(-5))).toEqual([other.code, costly.code]);
  });

  it('is refused when a copy for every table would be too much', async () => {
    const slowLinks = processes.flatMap((from) =>
      processes.filter((to) => to !== from).map((to) => ({ from, to, delay: 1 })),
    );
    const scenario = { ...COSTLY, down: processes.slice(2), slowLinks };
    const { teacher } = await classOf(await testServer(), 70, { scenario }, { tableSize: 2 });
    await teacher.configure({ seminar: false });
    const start = () => teacher.send({ type: 'start', after: 0, round: 0 });
    expect(await start()).toMatchObject({
      error: 'limit-reached',
      detail: expect.stringContaining('35 tables'),
    });
    await teacher.configure({ seminar: true });
    expect(await start()).toMatchObject({ ok: true });
  });
});

describe('long jobs', () => {
  it('take turns, however many there are', async () => {
    const done = [];
    const jobs = ['a', 'b', 'c'].map((job) => freeTurn().then(() => done.push(job)));
    while (done.length === 0) await nextTurn();
    expect(done).toEqual(['a']);
    await Promise.all(jobs);
    expect(done).toEqual(['a', 'b', 'c']);
  });
});

describe('a connection is closed', () => {
  it('if it asks to be admitted twice', async () => {
    const server = await testServer();
    const socket = new WebSocket(`${server.url}/socket.io/?EIO=4&transport=websocket`);
    await once(socket, 'message');
    socket.send(CONNECT);
    expect(String((await once(socket, 'message'))[0])).toContain('bad-token');
    socket.send(CONNECT);
    const next = (event) => once(socket, event).then(() => event);
    expect(await Promise.race([next('message'), next('close')])).toBe('close');
  });

  it('if it floods with packets that are not messages', async () => {
    const server = await testServer();
    const socket = new WebSocket(`${server.url}/socket.io/?EIO=4&transport=websocket`);
    await once(socket, 'open');
    const flood = setInterval(() => {
      for (let packet = 0; packet < SERVER_LIMITS.packetsPerSecond; packet++) socket.send(PONG);
    }, 10);
    onTestFinished(() => clearInterval(flood));
    await new Promise((closed) => socket.on('error', () => undefined).on('close', closed));
    expect(server.logged('flooding connection closed')).toHaveLength(1);
  });
});
