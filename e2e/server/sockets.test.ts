import { once } from 'node:events';
import { describe, expect, it } from 'vitest';
import { randomToken, SocketStudent, SocketTeacher } from '../support/socket-client';
import { until } from '../support/until';
import { socketIo } from '../support/wire';
import {
  begin,
  classOf,
  closedAfterTest,
  databaseOf,
  handshake,
  LESSON,
  logOf,
  playRound,
  rawSocket,
  testServer,
} from './testing/harness';

describe('the handshake', () => {
  it('admits each role by its own token, to its own room only', async () => {
    const server = await testServer();
    const [room, other] = [await classOf(server, 1), await classOf(server, 0)];
    const projector = new URL(room.teacher.view.projectorUrl).hash.slice(1);
    const student = room.students[0].destination.credentials.token;
    const attempt = (role, token, code = room.code) =>
      handshake(rawSocket(server, code, { role, token }));

    expect(await attempt('teacher', room.token, room.code.toLowerCase())).toBe('admitted');
    expect(await attempt('projector', projector)).toBe('admitted');
    for (const token of [projector, student, other.token, 'short', 7, undefined]) {
      expect(await attempt('teacher', token)).toBe('bad-token');
    }
    expect(await attempt('projector', student)).toBe('bad-token');
    expect(await attempt('host', room.token)).toBe('bad-token');
    expect(await attempt('student', student, 'AAAAA')).toBe('unknown-room');

    const stranger = rawSocket(server, other.code, { role: 'student', token: student });
    expect((await once(stranger, 'view'))[0].role).toBe('guest');
  });

  it('tells a page of an older build so', async () => {
    const server = await testServer();
    const { code } = await classOf(server, 0);
    const [, current] = /name="build" content="(\w+)"/.exec(
      await (await server.request('/')).text(),
    );
    const attempt = (build) =>
      handshake(rawSocket(server, code, { role: 'student', token: randomToken(), build }));
    expect(await attempt(current)).toBe('admitted');
    expect(await attempt('older')).toBe('outdated-page');
  });

  it("refuses another site's page", async () => {
    const server = await testServer();
    const { code, token } = await classOf(server, 0);
    const from = (origin) =>
      handshake(rawSocket(server, code, { role: 'teacher', token }, { extraHeaders: { origin } }));
    expect(await from(server.url)).toBe('admitted');
    expect(await from('http://elsewhere.test')).toBe('websocket error');
  });
});

describe('a connection', () => {
  it("takes a student's seat over from an older one, while a teacher may have several", async () => {
    const server = await testServer();
    const room = await classOf(server, 3);
    const older = await begin(room);
    const tab = closedAfterTest(new SocketTeacher(server.url, room.teacher.links));
    const newer = closedAfterTest(
      new SocketStudent(tab, older.name, older.destination.credentials),
    );
    expect(await until('the older is told', () => older.ended)).toBe('replaced');
    const turn = await until('the newer may move', () => newer.turn);
    expect(await newer.move(turn)).toMatchObject({ ok: true, verdict: 'right' });
    for (const teacher of [room.teacher, tab]) {
      const { students } = await teacher.sees(
        'the move',
        (view) => view.delivery.tables[0].moves === 1 && view,
      );
      expect(students.map(({ connected }) => connected)).toEqual([true, true, true]);
    }
  });

  it('shows on the console when it is lost', async () => {
    const { teacher, students } = await classOf(await testServer(), 1);
    await teacher.sees('the student is there', (view) => view.students[0]?.connected);
    students[0].close();
    const gone = await teacher.sees(
      'the student is gone',
      (view) => !view.students[0].connected && view,
    );
    expect(gone.students).toHaveLength(1);
  });

  it("has the mover's new seat by the time a move is acknowledged", async () => {
    const mover = await begin(await classOf(await testServer(), 3));
    const { turn } = mover;
    expect(await mover.move(turn)).toHaveProperty('patch.tasks.0.seat');
    expect(mover.seat.inputs.map(({ serial }) => serial)).not.toContain(turn.input.serial);
  });

  it('plays a whole game over polling', async () => {
    const room = await classOf(await testServer(), 0);
    for (const name of ['Li', 'João', '李']) {
      const student = new SocketStudent(room.teacher, name, { dial: socketIo('polling') });
      room.students.push(await closedAfterTest(student).join());
    }
    expect((await playRound(room)).tables[0].outcome).toBe('elected');
    expect(room.students.every((student) => student.acknowledged.length > 0)).toBe(true);
  });

  it('is not waited for when idle: a bot answers', async () => {
    const room = await classOf(await testServer(), 2, LESSON, { idleSeconds: 1 });
    for (const student of room.students) student.lookAway();
    await room.teacher.start();
    expect((await room.teacher.roundOver()).tables[0].outcome).toBe('elected');
  });
});

describe('roles', () => {
  it('let nobody move for another seat, or act as the teacher or the host', async () => {
    const server = await testServer();
    const room = await classOf(server, 3);
    const mover = await begin(room);
    const other = room.students.find((student) => student !== mover);
    const projector = closedAfterTest(await room.teacher.openProjector());
    const guest = closedAfterTest(new SocketStudent(room.teacher, 'Guest'));
    const database = databaseOf(server.data);
    const before = logOf(database, room.code);

    const { task, input } = mover.turn;
    const move = { type: 'move', task: task.id, input: input.serial, answer: { sends: [] } };
    for (const client of [other, guest, projector, room.teacher]) {
      expect((await client.send(move)).ok).toBe(false);
    }
    const teachers = [{ type: 'pause', paused: true }, { type: 'results' }, { type: 'finish' }];
    for (const client of [other, guest, projector]) {
      for (const command of teachers) {
        expect(await client.send(command)).toMatchObject({ ok: false, error: 'forbidden' });
      }
    }
    expect(logOf(database, room.code)).toEqual(before);
  });
});
