import { describe, expect, it } from 'vitest';
import { SocketStudent, SocketTeacher } from '../support/socket-client';
import { until } from '../support/until';
import { backUp } from '../../server/store/backup';
import {
  begin,
  bytesIn,
  classOf,
  closedAfterTest,
  databaseOf,
  LESSON,
  logOf,
  playRound,
  scratchFolder,
  testServer,
} from './testing/harness';

function failWrites(database, code) {
  database.exec(`CREATE TRIGGER failing BEFORE INSERT ON log WHEN NEW.room = '${code}'
    BEGIN SELECT RAISE(ABORT, 'the disk is full'); END`);
  return () => database.exec('DROP TRIGGER failing');
}

describe('a failed write', () => {
  it('is not acknowledged, shows nowhere, and the teacher is told until one succeeds', async () => {
    const server = await testServer();
    const room = await classOf(server, 3);
    const mover = await begin(room);
    const { turn } = mover;
    const database = databaseOf(server.data);
    const before = logOf(database, room.code);

    const mend = failWrites(database, room.code);
    expect(await mover.move(turn)).toEqual({ ok: false, error: 'not-saved' });
    await room.teacher.sees('the teacher is told', (view) => view.storageFailing);
    expect((await room.teacher.runFile(turn.task.id)).steps).toEqual([]);
    for (const student of room.students)
      await student.must({ type: 'history', task: turn.task.id });
    expect(room.students.filter((student) => student.turn)).toEqual([mover]);
    expect(logOf(database, room.code)).toEqual(before);

    mend();
    expect(await mover.move(turn)).toMatchObject({ ok: true, verdict: 'right' });
    await room.teacher.sees('the warning goes', (view) => !view.storageFailing);
    expect((await room.teacher.runFile(turn.task.id)).steps).toHaveLength(1);
  });

  it('of one room fails no other that shares its commits', async () => {
    const server = await testServer();
    const [failing, healthy] = [await classOf(server, 5), await classOf(server, 5)];
    const stuck = await begin(failing);
    failWrites(databaseOf(server.data), failing.code);
    const mover = await begin(healthy);
    const results = await Promise.all([stuck.move(stuck.turn), mover.move(mover.turn)]);
    expect(results.map(({ ok }) => ok)).toEqual([false, true]);
    expect(healthy.teacher.view.storageFailing).toBe(false);
  });

  it("starts the student's clock anew, since the wait was not theirs", async () => {
    const server = await testServer();
    const mover = await begin(await classOf(server, 3));
    const waitedMs = () => mover.seat.clock.waitedMs;
    const began = Date.now();
    await until('some time has passed', () => Date.now() > began + 50);

    const mend = failWrites(databaseOf(server.data), mover.view.code);
    const failedAt = Date.now();
    expect(await mover.move(mover.turn)).toEqual({ ok: false, error: 'not-saved' });
    mend();
    const input = mover.turn.input.serial;
    await mover.must({ type: 'hint', task: mover.task.id, input, stage: 1 });
    expect(mover.seat.help).toHaveLength(1);
    expect(waitedMs()).toBeLessThanOrEqual(Date.now() - failedAt);
  });

  it('leaves the results and every other reading open, without loading the room again', async () => {
    const server = await testServer();
    const room = await classOf(server, 3);
    const mover = await begin(room);
    await mover.move(mover.turn);
    const database = databaseOf(server.data);
    failWrites(database, room.code);
    const pause = () => room.teacher.send({ type: 'pause', paused: true });
    expect(await pause()).toMatchObject({ error: 'not-saved' });
    // Were it read again, the room would now be refused as damaged.
    database.exec(`UPDATE log SET entry = 'null' WHERE position = 1`);
    for (let attempt = 0; attempt < 5; attempt++) {
      const [refused, moves] = await Promise.all([pause(), room.teacher.exported('moves')]);
      expect([refused.error, moves.length]).toEqual(['not-saved', 1]);
      await room.teacher.must({ type: 'results' });
    }
    expect(server.logged('could not save')).toHaveLength(1);
  });

  it('holds bots up only while it lasts', async () => {
    const server = await testServer();
    const room = await classOf(server, 0, LESSON, { botPaceMs: 100 });
    await room.teacher.start();
    const database = databaseOf(server.data);
    database.exec('BEGIN IMMEDIATE');
    await room.teacher.sees('the teacher is told', (view) => view.storageFailing);
    const opened = await server.request('/api/rooms', {
      method: 'POST',
      body: JSON.stringify(LESSON),
    });
    expect([opened.status, await opened.json()]).toEqual([503, { error: 'not-saved' }]);
    database.exec('ROLLBACK');
    expect((await room.teacher.roundOver()).tables[0].outcome).toBe('elected');
  });
});

describe('a restart', () => {
  it('keeps seats and moves, and gives a repeated command its first result', async () => {
    const server = await testServer();
    const room = await classOf(server, 3);
    const mover = await begin(room);
    await mover.move(mover.turn);
    const [{ id, run, input, answer, process }] = mover.acknowledged;
    await server.restart();
    const again = await mover.send({ type: 'move', task: run, input: input.serial, answer }, id);
    expect(again).toMatchObject({ ok: true, verdict: 'right' });
    expect(mover.seat.id).toBe(process);
    expect((await room.teacher.runFile(run)).steps).toHaveLength(1);
  });

  it('lets bots go on', async () => {
    const server = await testServer();
    const room = await classOf(server, 0, LESSON, { botPaceMs: 100 });
    await room.teacher.start();
    await server.restart();
    expect((await room.teacher.roundOver()).tables[0].outcome).toBe('elected');
  });
});

describe('a damaged room', () => {
  it.each([
    ['an entry that is not JSON', "UPDATE log SET entry = '{Student 1'"],
    ['an entry that makes no sense', "UPDATE log SET entry = 'null'"],
    ['bytes that are not text', "UPDATE log SET entry = CAST(x'7bff7d' AS TEXT)"],
    ['a missing entry', 'DELETE FROM log'],
  ])('with %s is refused, and stops no other', async (_, damage) => {
    const server = await testServer();
    const [damaged, healthy] = [await classOf(server, 3), await classOf(server, 3)];
    await server.stop();
    databaseOf(server.data).exec(`${damage} WHERE room = '${damaged.code}' AND position = 2`);
    await server.restart();
    expect(await until('the teacher is told', () => damaged.teacher.ended)).toBe('damaged-room');
    const response = await server.request(`/api/rooms/${damaged.code}`);
    expect([response.status, await response.json()]).toEqual([503, { error: 'damaged-room' }]);
    expect((await playRound(healthy)).tables[0].outcome).toBe('elected');
    expect(server.errors()).toMatchObject([{ room: damaged.code, msg: 'room is damaged' }]);
  });

  it('is not what a room is called when the database itself fails', async () => {
    const server = await testServer();
    const { code, teacher } = await classOf(server, 0);
    teacher.close();
    await server.restart();
    const database = databaseOf(server.data);
    database.exec('ALTER TABLE log RENAME TO elsewhere');
    expect((await server.request(`/api/rooms/${code}`)).status).toBe(500);
    database.exec('ALTER TABLE elsewhere RENAME TO log');
    expect((await server.request(`/api/rooms/${code}`)).status).toBe(200);
  });

  it('can still be deleted, by its teacher alone', async () => {
    const server = await testServer();
    const [{ code, token }, other] = [await classOf(server, 3), await classOf(server, 0)];
    await server.stop();
    databaseOf(server.data).exec(`DELETE FROM log WHERE room = '${code}' AND position = 2`);
    await server.restart();
    const deleteWith = (token) => server.request(`/api/rooms/${code}`, { method: 'DELETE', token });
    expect((await deleteWith(undefined)).status).toBe(503);
    expect((await deleteWith(other.token)).status).toBe(503);
    expect((await deleteWith(token)).status).toBe(204);
    expect((await server.request(`/api/rooms/${code}`)).status).toBe(404);
    expect(bytesIn(server.data)).not.toContain('Student 3');
  });
});

describe('an idle room', () => {
  it('leaves memory only when empty, and comes back as it was', async () => {
    const server = await testServer({ idleMs: 500, sweepMs: 20 });
    const [idle, watched] = [await classOf(server, 3), await classOf(server, 0)];
    const { tables } = await playRound(idle);
    for (const client of [idle.teacher, ...idle.students]) client.close();
    const unloaded = () => server.logged('room unloaded').filter(({ room }) => room === idle.code);
    const before = unloaded().length;
    await until('the room is unloaded', () => unloaded().length > before);
    expect(watched.teacher.online).toBe(true);
    idle.teacher.connect();
    expect((await idle.teacher.roundOver()).tables).toEqual(tables);
  });
});

describe('a backup', () => {
  it('taken in mid-round restores the room, its seats and its moves', async () => {
    const server = await testServer();
    const room = await classOf(server, 3);
    const mover = await begin(room);
    await mover.move(mover.turn);
    const data = scratchFolder();
    await backUp(server.data, `${data}/ringleader.db`);
    await expect(backUp(server.data, `${data}/ringleader.db`)).rejects.toThrow(/already exists/);

    const { url } = await testServer({ data });
    const teacher = closedAfterTest(new SocketTeacher(url, room.teacher.links));
    expect((await teacher.runFile(mover.task.id)).steps).toHaveLength(1);
    for (const { name, destination } of room.students) {
      closedAfterTest(new SocketStudent(teacher, name, destination.credentials)).play();
    }
    const { tables } = await teacher.roundOver();
    expect(tables[0].outcome).toBe('elected');
    expect(teacher.view.students).toHaveLength(3);
  });
});
