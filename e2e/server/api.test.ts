import { once } from 'node:events';
import { request } from 'node:http';
import { parse } from 'csv-parse/sync';
import { describe, expect, it } from 'vitest';
import { randomToken, SocketStudent } from '../support/socket-client';
import { until } from '../support/until';
import { SERVER_LIMITS } from '../../server/limits';
import {
  begin,
  bytesIn,
  classOf,
  closedAfterTest,
  LESSON,
  playRound,
  testServer,
} from './testing/harness';

const SCENARIO = {
  algorithm: 'bully',
  processes: [1, 2, 3],
  down: [3],
  events: [{ at: 0, start: 1 }],
};

function post(server, body, init = {}) {
  const text = typeof body === 'string' ? body : JSON.stringify(body);
  return server.request('/api/rooms', { method: 'POST', body: text, ...init });
}

async function answerOf(pending) {
  const response = await pending;
  return { status: response.status, ...(await response.json()) };
}

describe('opening a room', () => {
  it.each([LESSON, { scenario: SCENARIO }])('gives its links for %j', async (plan) => {
    const server = await testServer();
    const { status, code, ...links } = await answerOf(post(server, plan));
    expect(status).toBe(201);
    expect(links).toEqual({
      joinUrl: `${server.url}/join/${code}`,
      teacherUrl: expect.stringMatching(`^${server.url}/teach/${code}#[\\w-]{24}$`),
      projectorUrl: expect.stringMatching(`^${server.url}/projector/${code}#[\\w-]{24}$`),
    });
    const typed = encodeURIComponent(` ${[...code.toLowerCase()].join(' ')} `);
    expect(await answerOf(server.request(`/api/rooms/${typed}`))).toEqual({ status: 200, code });
  });

  it('takes a file saved with a byte-order mark and CRLF', async () => {
    const saved = `\ufeff${JSON.stringify({ scenario: SCENARIO }, null, 2).replaceAll('\n', '\r\n')}`;
    expect((await post(await testServer(), saved)).status).toBe(201);
  });

  it.each([
    ['{\n"lesson": }', 400, 'invalid-command', /line 2/],
    ['', 400, 'invalid-command', /empty/],
    [{ scenario: { ...SCENARIO, processes: [1, 3, 3] } }, 400, 'invalid-scenario', /processes/],
    [{ scenario: { ...SCENARIO, algorithm: 'buly' } }, 400, 'invalid-scenario', /buly/],
    [{ lesson: 'juggling' }, 400, 'unknown-lesson', /^/],
    [' '.repeat(SERVER_LIMITS.messageBytes + 1), 413, 'limit-reached', /256000 bytes/],
  ])('names what is wrong with bad body %#', async (body, status, error, detail) => {
    const answer = await answerOf(post(await testServer(), body));
    expect(answer).toMatchObject({ status, error });
    expect(answer.detail ?? '').toMatch(detail);
  });

  it('is refused to a page of another site', async () => {
    const headers = { origin: 'http://elsewhere.test' };
    expect((await post(await testServer(), LESSON, { headers })).status).toBe(403);
  });

  it.each([
    [{}, { 'x-forwarded-for': '127.0.0.1' }],
    [{}, { forwarded: 'for=192.0.2.7' }],
    [{ trustProxy: 1 }, {}],
    [{ publicUrl: new URL('https://example.edu/') }, {}],
  ])('is refused through a proxy (%j, %j), unless anyone can host', async (options, headers) => {
    const server = await testServer(options);
    const attempt = () => answerOf(post(server, LESSON, { headers }));
    const hosting = async () => (await server.request('/api/hosting', { headers })).json();
    expect(await attempt()).toMatchObject({ status: 403, error: 'not-local' });
    expect(await hosting()).toMatchObject({ refusal: 'not-local' });
    await server.restart({ anyoneCanHost: true });
    expect(await attempt()).toMatchObject({ status: 201 });
    expect(await hosting()).toEqual({
      refusal: null,
      joinUrl: `${options.publicUrl ?? `${server.url}/`}join/`,
    });
  });

  it.each([{ trustProxy: 1 }, { hostKey: 'open sesame' }])(
    'as a copy is allowed to the room’s own teacher alone, with %j',
    async (options) => {
      const server = await testServer();
      const [{ code, token, teacher }, other] = [
        await classOf(server, 1),
        await classOf(server, 0),
      ];
      const assistant = new URL(teacher.view.assistantUrl).hash.slice(1);
      await server.restart(options);
      const copy = (token, body) =>
        answerOf(server.request(`/api/rooms/${code}/copy`, { method: 'POST', token, body }));
      expect(await copy(token)).toMatchObject({ status: 201 });
      expect(await copy(token, '{"lesson": "juggling"}')).toMatchObject({ status: 400 });
      expect(await copy(assistant)).toMatchObject({ status: 403 });
      expect(await copy(other.token)).toMatchObject({ status: 401 });
      expect(await copy()).toMatchObject({ status: 401 });
    },
  );

  it('needs the host key, if there is one, and stops guesses at it', async () => {
    const server = await testServer({ hostKey: 'open sesame' });
    const attempt = (token) => answerOf(post(server, LESSON, { token }));
    expect(await attempt()).toMatchObject({ status: 401, error: 'host-key' });
    expect(await attempt('open sesame')).toMatchObject({ status: 201 });
    for (let guess = 0; guess < SERVER_LIMITS.wrongHostKeysPerAddressPerMinute; guess++) {
      expect(await attempt(`guess ${guess}`)).toMatchObject({ status: 401, error: 'host-key' });
    }
    expect(await attempt('open sesame')).toMatchObject({ status: 429, error: 'too-fast' });
  });
});

describe('a run file', () => {
  it("is the teacher's alone until the run is over, and belongs to one room", async () => {
    const server = await testServer();
    const [room, other] = [await classOf(server, 3), await classOf(server, 0)];
    const { task, destination } = await begin(room);
    const path = `/api/rooms/${room.code}/runs/${task.id}`;
    for (const token of [undefined, destination.credentials.token, other.token]) {
      expect(await answerOf(server.request(path, { token }))).toEqual({
        status: 404,
        error: 'unknown-run',
      });
    }
    expect(await answerOf(server.request(path, room))).toMatchObject({ format: 1, steps: [] });

    room.students.forEach((student) => student.play());
    const { tables } = await room.teacher.roundOver();
    expect((await answerOf(server.request(path))).steps).toHaveLength(tables[0].moves);
    const elsewhere = `/api/rooms/${other.code}/runs/${task.id}`;
    expect((await server.request(elsewhere, other)).status).toBe(404);
  });
});

describe("the teacher's routes", () => {
  it.each([
    ['GET', '/students.csv'],
    ['GET', '/moves.csv'],
    ['GET', '/replies.csv'],
    ['DELETE', ''],
  ])('refuse %s %s to everyone else', async (method, path) => {
    const server = await testServer();
    const [room, other] = [await classOf(server, 1), await classOf(server, 0)];
    const projector = new URL(room.teacher.links.projectorUrl).hash.slice(1);
    const student = room.students[0].destination.credentials.token;
    for (const token of [undefined, randomToken(), projector, student, other.token]) {
      const answer = server.request(`/api/rooms/${room.code}${path}`, { method, token });
      expect(await answerOf(answer)).toEqual({ status: 401, error: 'bad-token' });
    }
    const allowed = await server.request(`/api/rooms/${room.code}${path}`, { ...room, method });
    expect(allowed.ok).toBe(true);
  });

  it('export every student and move, with names and numbers as text', async () => {
    const server = await testServer();
    const room = await classOf(server, 0, LESSON, { askStudentNumber: true });
    for (const [name, studentNumber] of [
      ['Núñez, João', '00123'],
      ['=1+1', 'A7'],
    ]) {
      const student = closedAfterTest(new SocketStudent(room.teacher, name));
      await student.must({ type: 'join', name, studentNumber });
      room.students.push(student);
    }
    const { tables } = await playRound(room);
    const exported = async (name) => {
      const response = await server.request(`/api/rooms/${room.code}/${name}`, room);
      expect(response.headers.get('content-disposition')).toMatch(/^attachment; filename=.*\.csv/);
      const text = new TextDecoder('utf-16le').decode(await response.arrayBuffer());
      return parse(text, { delimiter: '\t' });
    };
    const students = await exported('students.csv');
    expect(students.flat()).toEqual(
      expect.arrayContaining(['Núñez, João', '="00123"', "'=1+1", 'A7']),
    );
    expect((await exported('students.csv?lang=pt-BR'))[0]).not.toEqual(students[0]);
    expect(await exported('moves.csv?lang=es')).toHaveLength(1 + tables[0].moves);
    expect((await server.request(`/api/rooms/${room.code}/moves.csv?lang=fr`, room)).status).toBe(
      400,
    );
  });

  it('delete a room for good, and tell those in it', async () => {
    const server = await testServer();
    const room = await classOf(server, 3);
    await playRound(room);
    expect(bytesIn(server.data).includes('Student 2')).toBe(true);
    const path = `/api/rooms/${room.code}`;
    expect((await server.request(path, { ...room, method: 'DELETE' })).status).toBe(204);
    expect(bytesIn(server.data).includes('Student 2')).toBe(false);
    expect(await until('the student is told', () => room.students[0].ended)).toBe('deleted');
    expect(await answerOf(server.request(path))).toEqual({ status: 404, error: 'unknown-room' });
  });
});

describe('secrets', () => {
  it('reach neither the log nor the disk', async () => {
    const server = await testServer();
    const room = await classOf(server, 3);
    const { tables } = await playRound(room);
    const { projectorUrl } = room.teacher.view;
    await room.teacher.runFile(tables[0].run);
    await server.request(`/run/${room.code}/${tables[0].run}`);
    const tokens = [
      room.token,
      new URL(projectorUrl).hash.slice(1),
      ...room.students.map(({ destination }) => destination.credentials.token),
    ];
    const log = JSON.stringify(server.logs);
    expect(log).toContain('/rooms/:code/runs/:run');
    for (const secret of [...tokens, tables[0].run, 'Student 1']) expect(log).not.toContain(secret);
    expect(tokens.filter((token) => bytesIn(server.data).includes(token))).toEqual([]);
  });
});

it.each([
  ['GET', '/healthz', undefined, 200],
  ['POST', '/api/rooms', JSON.stringify(LESSON), 201],
])('answers %s %s from a client that offers HTTP/2', async (method, path, body, status) => {
  const headers = { connection: 'Upgrade, HTTP2-Settings', upgrade: 'h2c', 'http2-settings': '' };
  const sent = request((await testServer()).url + path, { method, headers }).end(body);
  const [response] = await once(sent, 'response');
  expect(response.resume().statusCode).toBe(status);
});
