import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { createRoom, SocketTeacher } from '../support/socket-client';
import { until } from '../support/until';
import { SERVER_LIMITS } from '../../server/limits';
import { backUp } from '../../server/store/backup';
import {
  age,
  bytesIn,
  classOf,
  closedAfterTest,
  databaseOf,
  DAY_MS,
  handshake,
  LESSON,
  playRound,
  rawSocket,
  scratchFolder,
  testServer,
} from './testing/harness';

const COURSE = { title: 'Week 7', rounds: [LESSON, { question: 'Why?', choices: ['A', 'B'] }] };

const daysUntil = (time) => Math.round((time - Date.now()) / DAY_MS);

function daysLeft({ data }, code) {
  const select = databaseOf(data).prepare('SELECT kept_until FROM rooms WHERE code = ?');
  return daysUntil(select.get([code]).kept_until);
}

/** A room with students, which nobody is connected to. */
async function leftRoom(server, plan = { course: COURSE }) {
  const room = await classOf(server, 3, plan);
  await playRound(room);
  for (const client of [room.teacher, ...room.students]) client.close();
  return room;
}

async function startAfter(server, days, changes) {
  await server.stop();
  age(server.data, days);
  await server.restart(changes);
}

/** Through the period, and then through the further days. */
async function letExpire(server) {
  await startAfter(server, 31);
  await startAfter(server, 31);
}

const statusOf = async (server, code) => (await server.request(`/api/rooms/${code}`)).status;

function consoleView(server, links) {
  return closedAfterTest(new SocketTeacher(server.url, links)).sees('it opens', (view) => view);
}

describe('a room’s date', () => {
  it('is never shortened by a later start, and is lengthened by a longer period', async () => {
    const server = await testServer({ expiryMs: 3_650 * DAY_MS });
    const { code, teacher } = await leftRoom(server);
    expect(daysUntil(teacher.view.expiresAt)).toBe(3_650);
    await startAfter(server, 400, { expiryMs: 180 * DAY_MS });
    expect(daysUntil((await consoleView(server, teacher.links)).expiresAt)).toBe(3_250);
    await server.restart({ expiryMs: 5_000 * DAY_MS });
    expect(daysLeft(server, code)).toBe(5_000);
  });

  it('is put off by a teacher’s download or console, and not by a list or a stranger', async () => {
    const server = await testServer();
    const { code, token, teacher } = await leftRoom(server);
    await startAfter(server, 29);
    await server.request(`/api/rooms/${code}/title`, { token });
    await server.request(`/api/rooms/${code}/students.csv`, { token: 'a-guess' });
    expect(daysLeft(server, code)).toBe(1);
    await server.request(`/api/rooms/${code}/students.csv`, { token });
    expect(daysLeft(server, code)).toBe(30);
    await startAfter(server, 29);
    await consoleView(server, teacher.links);
    expect(daysLeft(server, code)).toBe(30);
  });

  it('is put off by a student’s joining', async () => {
    const server = await testServer();
    const { code } = await leftRoom(server);
    await startAfter(server, 29);
    const socket = rawSocket(server, code, { role: 'student', token: 'n'.repeat(22) });
    await socket.emitWithAck('command', 'id', { type: 'join', name: 'Ana' });
    expect(daysLeft(server, code)).toBe(30);
  });

  it('is counted from a homework’s latest deadline, whether or not anyone has joined', async () => {
    const server = await testServer();
    const homework = { due: new Date(Date.now() + 60 * DAY_MS).toISOString() };
    const links = await createRoom(server.url, { course: COURSE, homework });
    expect(daysLeft(server, links.code)).toBe(90);
    const teacher = closedAfterTest(new SocketTeacher(server.url, links));
    await teacher.must({ type: 'deadline', due: Date.now() + 100 * DAY_MS });
    expect([daysLeft(server, links.code), daysUntil(teacher.view.expiresAt)]).toEqual([130, 130]);
  });

  it('is not reached by a clock that jumps ahead, nor with people in the room', async () => {
    const server = await testServer({ sweepMs: 1 });
    const [empty, inUse] = [await classOf(server, 0), await classOf(server, 1)];
    const abandoned = await createRoom(server.url, LESSON);
    for (const { teacher } of [empty, inUse]) teacher.close();
    databaseOf(server.data).exec(
      `UPDATE rooms SET used_at = 0, kept_until = ${Date.now()} WHERE code != '${empty.code}'`,
    );
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 200 * DAY_MS, shouldAdvanceTime: true });
    onTestFinished(() => void vi.useRealTimers());
    await until('the abandoned room expires', () => server.logged('room expired').length > 0);
    const statuses = [empty, inUse, abandoned].map(({ code }) => statusOf(server, code));
    expect(await Promise.all(statuses)).toEqual([200, 200, 404]);
  });
});

describe('a room found overdue at start-up', () => {
  it('as in an old backup, gets 30 more days, and its console says so', async () => {
    const first = await testServer();
    const { code, teacher } = await leftRoom(first);
    const data = scratchFolder();
    await backUp(first.data, join(data, 'ringleader.db'));
    age(data, 400);
    const server = await testServer({ data, expiryMs: 180 * DAY_MS });
    expect(server.news().inGrace).toMatchObject([{ code }]);
    expect(daysLeft(server, code)).toBe(30);

    const { foundOverdueAt, expiresAt, students } = await consoleView(server, teacher.links);
    expect([daysUntil(foundOverdueAt), daysUntil(expiresAt), students.length]).toEqual([
      expect.closeTo(0),
      180,
      3,
    ]);
    await server.restart();
    expect(server.news().inGrace).toEqual([]);
  });

  it('gets them once', async () => {
    const server = await testServer();
    const { code } = await leftRoom(server);
    await startAfter(server, 31);
    await startAfter(server, 29);
    expect([server.news().inGrace.length, daysLeft(server, code)]).toEqual([1, 1]);
    await startAfter(server, 2);
    expect(await statusOf(server, code)).toBe(404);
  });

  it('does not expire for want of space to write those days', async () => {
    const server = await testServer();
    const { code } = await leftRoom(server);
    await server.stop();
    age(server.data, 31);
    const database = databaseOf(server.data);
    database.exec(`CREATE TRIGGER failing BEFORE UPDATE OF found_overdue_at ON rooms
      BEGIN SELECT RAISE(ABORT, 'the disk is full'); END`);
    await server.restart({ sweepMs: 1 });
    expect(server.logged('could not look for expired rooms')).not.toEqual([]);
    database.exec('DROP TRIGGER failing');
    await until('it gets them', () => daysLeft(server, code) === 30);
    expect(await statusOf(server, code)).toBe(200);
  });
});

describe('an expired room', () => {
  it('leaves no byte about its students, and its course for its teacher alone', async () => {
    const server = await testServer();
    const { code, token, teacher, students } = await leftRoom(server);
    const { course } = teacher.view;
    const route = (path, init) => server.request(`/api/rooms/${code}${path}`, init);
    await route('/roster', { token, method: 'PUT', body: 'Name,ID number\nZenobia,9917\n' });
    const traces = ['Student 1', 'Zenobia', teacher.view.delivery.tables[0].run];
    const found = () => traces.filter((trace) => bytesIn(server.data).includes(trace));
    expect(found()).toEqual(traces);
    await letExpire(server);
    await until('its bytes are gone', () => found().length === 0);

    const asTeacher = (tried) =>
      handshake(rawSocket(server, code, { role: 'teacher', token: tried }));
    const assistant = new URL(teacher.view.assistantUrl).hash.slice(1);
    expect([await asTeacher(token), await asTeacher(assistant)]).toEqual([
      'expired-room',
      'unknown-room',
    ]);
    const { credentials } = students[0].destination;
    expect(await handshake(rawSocket(server, code, credentials))).toBe('unknown-room');
    expect((await route('/students.csv', { token })).status).toBe(410);
    expect((await route('/course')).status).toBe(404);
    expect(await (await route('/course', { token })).json()).toEqual(COURSE);
    expect(await (await route('/title')).json()).toEqual({
      title: 'Week 7',
      expiredAt: expect.any(String),
    });
    const copy = await (await route('/copy', { token, method: 'POST' })).json();
    expect(await consoleView(server, copy)).toMatchObject({ course, students: [] });
  });

  it('is deleted by its teacher, course and all', async () => {
    const server = await testServer();
    const { code, token } = await leftRoom(server);
    await letExpire(server);
    const remove = (token) => server.request(`/api/rooms/${code}`, { method: 'DELETE', token });
    expect([(await remove('a-guess')).status, (await remove(token)).status]).toEqual([404, 204]);
    expect((await server.request(`/api/rooms/${code}/course`, { token })).status).toBe(404);
    expect(bytesIn(server.data)).not.toContain('Week 7');
  });

  it('whose log was damaged keeps the course that it was opened with', async () => {
    const server = await testServer();
    const { code, token } = await leftRoom(server);
    databaseOf(server.data).exec(`UPDATE log SET entry = 'null' WHERE position = 2`);
    await letExpire(server);
    const response = await server.request(`/api/rooms/${code}/course`, { token });
    expect([await statusOf(server, code), await response.json()]).toMatchObject([404, COURSE]);
  });

  it('takes no other room’s place, and the oldest goes once there are too many', async () => {
    const server = await testServer();
    await leftRoom(server);
    const database = databaseOf(server.data);
    database.exec(`
      WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ${SERVER_LIMITS.expiredRooms})
      INSERT INTO expired_rooms SELECT i, '{}', i, i, '{}' FROM n`);
    await letExpire(server);
    const kept = database.prepare('SELECT count(*), min(expired_at) FROM expired_rooms').raw();
    expect(kept.all()).toEqual([[SERVER_LIMITS.expiredRooms, 2]]);
    await createRoom(server.url, LESSON);
  });
});

describe('a room of format 1, which has no date', () => {
  /** Its rooms were all last used that many days ago. */
  function oldFolder(days) {
    const data = scratchFolder();
    copyFileSync(new URL('format-1/every-event.db', import.meta.url), join(data, 'ringleader.db'));
    databaseOf(data).exec(`UPDATE log SET active_at = ${Date.now() - days * DAY_MS}`);
    return data;
  }

  it.each([
    [10, 170, 0],
    [179, 30, 0],
    [400, 30, 12],
  ])('last used %i days ago has %i left, and %i are overdue', async (days, left, overdue) => {
    const server = await testServer({ data: oldFolder(days), expiryMs: 180 * DAY_MS });
    expect(server.news()).toMatchObject({ isUpgraded: true, inGrace: { length: overdue } });
    expect(daysLeft(server, 'CFH34')).toBe(left);
    await server.restart({ expiryMs: 3_650 * DAY_MS });
    expect([server.news().isUpgraded, daysLeft(server, 'CFH34')]).toEqual([false, 3_650 - days]);
  });

  it('leaves a course that opens a room, whatever was played in it', async () => {
    const server = await testServer({ data: oldFolder(400) });
    const codes = server.news().inGrace.map(({ code }) => code);
    await startAfter(server, 31);
    expect(server.logged('room expired')).toHaveLength(12);
    for (const code of codes) {
      const token = `fixture-token-of-${code}-teacher`;
      const copy = await server.request(`/api/rooms/${code}/copy`, { token, method: 'POST' });
      expect(await copy.json(), code).toHaveProperty('teacherUrl');
    }
  });
});
