import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { assistantTokenOf, hashToken } from '../../server/tokens';
import { SocketTeacher } from '../support/socket-client';
import { until } from '../support/until';
import {
  classOf,
  closedAfterTest,
  DAY_MS,
  handshake,
  playRound,
  rawSocket,
  scratchFolder,
  testServer,
} from './testing/harness';

const tokenIn = (url) => new URL(url).hash.slice(1);

async function consoleAt(server, code, teacherUrl) {
  const teacher = closedAfterTest(new SocketTeacher(server.url, { code, teacherUrl }));
  await teacher.sees('the console is open', () => true);
  return teacher;
}

describe('an assistant’s link', () => {
  it('runs a round and exports it, but does not delete the room', async () => {
    const server = await testServer();
    const room = await classOf(server, 3);
    const { assistantUrl, projectorUrl } = room.teacher.view;
    const assistant = await consoleAt(server, room.code, assistantUrl);
    await playRound({ ...room, teacher: assistant });
    expect(await assistant.exported('students')).toHaveLength(3);
    expect(assistant.view).toMatchObject({ assistantUrl, projectorUrl });
    for (const secret of [room.token, hashToken(room.token)]) {
      expect(JSON.stringify(assistant.view)).not.toContain(secret);
    }

    const remove = (token) =>
      server.request(`/api/rooms/${room.code}`, { method: 'DELETE', token });
    const refusal = await remove(tokenIn(assistantUrl));
    expect([refusal.status, (await refusal.json()).error]).toEqual([403, 'forbidden']);
    expect((await remove(room.token)).status).toBe(204);
  });

  it('is replaced by the teacher alone, which shuts the old one out for good', async () => {
    const server = await testServer();
    const { code, token, teacher } = await classOf(server, 0);
    const old = teacher.view.assistantUrl;
    const dismissed = await consoleAt(server, code, old);
    const replace = (token) =>
      server.request(`/api/rooms/${code}/assistant-link`, { method: 'POST', token });
    expect((await replace(tokenIn(old))).status).toBe(403);

    const { assistantUrl } = await (await replace(token)).json();
    expect(await until('the old console is closed', () => dismissed.ended)).toBe('bad-token');
    await teacher.sees('the new link shows', (view) => view.assistantUrl === assistantUrl);
    await server.restart();
    const download = async (url) =>
      (await server.request(`/api/rooms/${code}/students.csv`, { token: tokenIn(url) })).status;
    expect([await download(old), await download(assistantUrl)]).toEqual([401, 200]);
  });

  it('is made neither from the projector’s link, nor from what is stored, nor from another room’s', async () => {
    const server = await testServer();
    const [{ code, token, teacher }, other] = [await classOf(server, 0), await classOf(server, 0)];
    const own = tokenIn(teacher.view.assistantUrl);
    const others = tokenIn(other.teacher.view.assistantUrl);
    const projector = tokenIn(teacher.view.projectorUrl);
    const stored = { teacherHash: hashToken(token), projectorHash: hashToken(projector) };
    const open = (tried) => handshake(rawSocket(server, code, { role: 'teacher', token: tried }));

    expect(await open(own)).toBe('admitted');
    for (const wrong of [
      others,
      `assistant-${projector}`,
      `assistant-${projector}${others.slice(-24)}`,
      assistantTokenOf(other.token, stored, 0),
      own.slice(0, -1),
    ]) {
      expect(await open(wrong)).toBe('bad-token');
    }
  });

  it('is there for a room of format 1', async () => {
    const data = scratchFolder();
    copyFileSync(new URL('format-1/ringleader.db', import.meta.url), join(data, 'ringleader.db'));
    const server = await testServer({ data, expiryMs: 36_500 * DAY_MS });
    const teacherUrl = `${server.url}/teach/KMTR7#fixture-token-of-KMTR7-teacher`;
    const teacher = await consoleAt(server, 'KMTR7', teacherUrl);
    const assistant = await consoleAt(server, 'KMTR7', teacher.view.assistantUrl);
    // As 7b2527d made it.
    expect(tokenIn(teacher.view.assistantUrl).slice(-24)).toBe('uXFnoRyPc3z1dDZrugFl8sSa');
    await assistant.configure({ tableSize: 7 });
    await teacher.sees('the assistant’s change', ({ settings }) => settings.tableSize === 7);
  });
});
