import { copyFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { createRoom, SocketTeacher } from '../support/socket-client';
import { lockFolder } from '../../server/store/database';
import { Store } from '../../server/store/store';
import { oneLine, ringleader } from './testing/command';
import {
  age,
  begin,
  classOf,
  closedAfterTest,
  databaseOf,
  LESSON,
  scratchFolder,
  testServer,
} from './testing/harness';

const printed = async (...args) => (await ringleader(...args).ended).stdout;
const listed = async (data) => JSON.parse(await printed('rooms', '--json', '--data', data));

function oldFolder() {
  const data = scratchFolder();
  copyFileSync(new URL('format-1/ringleader.db', import.meta.url), join(data, 'ringleader.db'));
  return data;
}

describe('ringleader rooms', () => {
  it('lists a running server’s rooms as they are now, and reads no log for it', async () => {
    const server = await testServer();
    const lesson = await createRoom(server.url, LESSON);
    const { code, teacher } = await classOf(server, 3);
    await teacher.must({ type: 'course', course: { title: 'Semana 7: Núñez', rounds: [LESSON] } });
    await teacher.must({ type: 'remove', student: 1 });
    databaseOf(server.data).exec('DELETE FROM log');

    const date = expect.stringMatching(/^\d{4}-.*Z$/);
    const dates = { openedAt: date, keptUntil: date, expiredAt: null };
    expect(await listed(server.data)).toEqual([
      { code, title: 'Semana 7: Núñez', students: 2, ...dates },
      { code: lesson.code, title: expect.stringMatching(/coordinator/i), students: 0, ...dates },
    ]);
    expect((await printed('rooms', '--data', server.data)).split('\n')[1]).toMatch(
      new RegExp(`${code} +[\\d-]{10} +2 +[\\d-]{10} +Semana 7: Núñez$`),
    );
  });

  it('lists rooms of format 1, a damaged one too, but not under their old server', async () => {
    const data = oldFolder();
    databaseOf(data).exec(`DELETE FROM log WHERE room = 'HXP49' AND position = 2`);
    const unlock = await lockFolder(data);
    expect(await ringleader('rooms', '--data', data).ended).toEqual(
      oneLine('cannot open .* an earlier release is serving it'),
    );
    unlock();
    expect(await listed(data)).toMatchObject([
      { code: 'KMTR7', title: expect.any(String), students: 6 },
      { code: 'HXP49', title: null, students: null },
    ]);
  });

  it('makes nothing of a folder that holds no rooms', async () => {
    const data = scratchFolder();
    expect(await ringleader('rooms', '--data', data).ended).toEqual(oneLine('there is no'));
    expect(readdirSync(data)).toEqual([]);
  });
});

describe('ringleader link', () => {
  it('gives a whole teacher’s link that a running server takes at once, beside the old', async () => {
    const server = await testServer();
    const room = await classOf(server, 3);
    const { code } = room;
    const teacherUrl = (await printed('link', code.toLowerCase(), '--data', server.data)).trim();
    expect(teacherUrl).toMatch(new RegExp(`^${server.url}/teach/${code}#[\\w-]{24}$`));

    const further = closedAfterTest(new SocketTeacher(server.url, { code, teacherUrl }));
    await begin({ ...room, teacher: further });
    await closedAfterTest(await further.openProjector()).sees('it shows', (view) => view);
    const assistantLinks = { code, teacherUrl: further.view.assistantUrl };
    const assistant = closedAfterTest(new SocketTeacher(server.url, assistantLinks));
    for (const each of [room.teacher, further, assistant]) {
      expect(await each.exported('students')).toHaveLength(3);
    }

    for (const client of [room.teacher, further, assistant, ...room.students]) client.close();
    for (const days of [31, 31]) {
      await server.stop();
      age(server.data, days);
      await server.restart();
    }
    const token = new URL(teacherUrl).hash.slice(1);
    expect((await server.request(`/api/rooms/${code}/course`, { token })).status).toBe(200);
  });

  it('names a code that is no room’s', async () => {
    expect(await ringleader('link', 'CCCCC', '--data', oldFolder()).ended).toEqual(
      oneLine('.* has no room CCCCC'),
    );
  });

  it('costs no move that meets its commit', async () => {
    const data = scratchFolder();
    const store = await Store.open(data);
    onTestFinished(() => store.close());
    await store.create('A', 1, '1');
    const other = databaseOf(data);
    other.exec('BEGIN IMMEDIATE');
    setTimeout(() => other.exec('COMMIT'), 20);
    await store.append([['A', 1, 1, '2']]);
    expect(await store.read('A', 0, 10)).toHaveLength(2);
  });
});
