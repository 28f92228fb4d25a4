import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { randomToken, SocketStudent } from '../support/socket-client';
import { ERROR_CODES } from '../../shared/protocol';
import {
  begin,
  classOf,
  closedAfterTest,
  databaseOf,
  handshake,
  LESSON,
  logOf,
  rawSocket,
  testServer,
} from './testing/harness';

const seed = 2026;
const oddities = [
  null,
  '',
  ' ',
  -1,
  0.5,
  1e308,
  2 ** 53,
  true,
  [],
  {},
  '__proto__',
  'constructor',
  '\0',
  '\ud800',
  'x'.repeat(5_000),
];
const junk = fc.oneof(fc.constantFrom(...oddities), fc.nat(8), fc.jsonValue({ maxDepth: 2 }));

const scenario = {
  algorithm: 'bully',
  processes: [1, 2, 3, 4],
  down: [4],
  events: [
    { at: 0, start: 1 },
    { at: 1, crash: 3 },
  ],
  slowLinks: [{ from: 1, to: 2, delay: 3 }],
  timeouts: { answer: 2 },
  budget: 100,
};

/** Good commands, by role. */
function commands(task, input) {
  const answer = { sends: [{ to: 2, kind: 'election' }], leader: 2 };
  const slow = { slow: { from: 1, to: 2, delay: 3 } };
  const rounds = [
    { ...LESSON, algorithm: 'bully', mode: 'guided' },
    { scenario, mode: 'consequences' },
    { question: 'Why?', choices: ['A', 'B'] },
  ];
  const run = task;
  return {
    student: [
      { type: 'join', name: 'Ana', studentNumber: '7' },
      { type: 'rename', name: 'Bo' },
      { type: 'answer-claim', device: 2, isMe: true },
      { type: 'choose-table', table: 2 },
      { type: 'open-tables' },
      { type: 'move', task, input, answer },
      { type: 'move', task, input, answer: { sends: [] } },
      { type: 'hint', task, input, stage: 1 },
      { type: 'shown', task, input },
      { type: 'active', task },
      { type: 'history', task },
      { type: 'reclaim' },
      { type: 'ready', run },
      { type: 'reply', task, reply: [slow, { process: 1, on: 'start' }] },
      { type: 'take-home' },
    ],
    teacher: [
      { type: 'course', course: { title: 'Week 7', rounds }, upcoming: 1 },
      { type: 'settings', settings: { seminar: true, tableSize: 3, selfPaced: true } },
      { type: 'settings', settings: { showNames: true, askStudentNumber: true, locked: false } },
      { type: 'next', after: 1, skip: true, choice: 0 },
      { type: 'back', after: 2 },
      { type: 'start', after: 1, round: 0 },
      { type: 'go-to', after: 1, phase: 'summary' },
      { type: 'revote', after: 1 },
      { type: 'seek', position: 2 },
      { type: 'show-table', table: 1 },
      { type: 'show-secrets', shown: true },
      { type: 'project', run, position: 1 },
      { type: 'show', aside: 'slips' },
      { type: 'ask-hall', run, steps: 1 },
      { type: 'resume' },
      { type: 'pause', paused: false },
      { type: 'finish', table: 1 },
      ...[slow, { crash: 2 }, { recover: 2 }, { start: 1 }, { crashLeader: { notices: 1 } }].map(
        (fault) => ({ type: 'fault', table: 1, fault }),
      ),
      { type: 'rename', student: 1, name: 'Bo' },
      { type: 'move-student', student: 1, table: 2 },
      { type: 'remove', student: 3 },
      { type: 'restore', student: 3 },
      { type: 'exempt', student: 1, noClock: true },
      { type: 'merge', student: 1, device: 2 },
      { type: 'separate', student: 1, device: 2 },
      { type: 'devices', student: 1 },
      { type: 'count-round', round: 1, counted: false },
      { type: 'runs', table: 1 },
      { type: 'results', from: 1 },
      { type: 'findings' },
    ],
  };
}

/** The value with one part, at any depth, replaced, dropped or added. */
function spoilt(value) {
  if (typeof value !== 'object' || Object.keys(value).length === 0) return junk;
  const withPart = (key, part) => Object.assign(structuredClone(value), { [key]: part });
  const parts = Object.keys(value).map((key) =>
    spoilt(value[key]).map((part) => withPart(key, part)),
  );
  const dropped = fc.constantFrom(...Object.keys(value)).map((key) => withPart(key, undefined));
  return fc.oneof(
    ...parts,
    dropped,
    junk.map((part) => withPart('extra', part)),
  );
}

const nearly = (values) =>
  fc.oneof(
    ...values.map((value) => fc.oneof(fc.constant(value), spoilt(value), spoilt(value))),
    junk,
  );

describe('fuzzing', () => {
  it.each([1, 2, 3, 4, 5, 6])(
    'socket commands breaks nothing, and a refused one changes nothing (%i)',
    async (round) => {
      const server = await testServer();
      const mode = round % 2 ? 'guided' : 'consequences';
      const room = await classOf(server, 4, { ...LESSON, mode }, { botPaceMs: 10_000 });
      const mover = await begin(room);
      const good = commands(mover.task.id, mover.turn.input.serial);
      const projector = closedAfterTest(await room.teacher.openProjector());
      const guest = closedAfterTest(new SocketStudent(room.teacher, 'Guest'));
      const database = databaseOf(server.data);
      const anyRole = [guest, projector, room.teacher, mover];
      const cases = fc.oneof(
        fc.tuple(fc.constant(3), nearly(good.student)),
        fc.tuple(fc.constant(2), nearly(good.teacher)),
        fc.tuple(fc.nat(3), nearly([...good.student, ...good.teacher])),
      );

      const results = new Set();
      const property = fc.asyncProperty(cases, async ([who, command]) => {
        const client = anyRole[who];
        const id = client.nextCommandId();
        const result = await client.send(command, id);
        results.add(result.error ?? 'ok');
        expect(server.errors()).toEqual([]);
        if (result.ok) return;
        expect(ERROR_CODES).toContain(result.error);
        // Bots may be writing meanwhile, so look for this command's own entry.
        expect(logOf(database, room.code).filter((entry) => entry.includes(`"${id}"`))).toEqual([]);
      });
      await fc.assert(property, { seed: seed + round, numRuns: 400, endOnFailure: true });
      expect([...results]).toEqual(expect.arrayContaining(['ok', 'invalid-command', 'forbidden']));

      const id = room.teacher.nextCommandId();
      await room.teacher.send({ type: 'settings', settings: { botPaceMs: 9_999 } }, id);
      expect(logOf(database, room.code).filter((entry) => entry.includes(`"${id}"`))).toHaveLength(
        1,
      );
      await server.restart();
      expect((await server.request(`/api/rooms/${room.code}`)).status).toBe(200);
    },
  );

  it('events, ids and handshakes breaks nothing', async () => {
    const server = await testServer();
    const { code } = await classOf(server, 0);
    const credentials = { role: 'student', token: randomToken() };
    const before = logOf(databaseOf(server.data), code);
    const property = fc.asyncProperty(
      fc.oneof(fc.constant(code), fc.string()),
      nearly([credentials]).filter((auth) => auth?.constructor === Object),
      fc.array(fc.array(fc.oneof(junk, fc.uint8Array()), { maxLength: 3 }), { maxLength: 4 }),
      async (room, auth, events) => {
        const socket = rawSocket(server, room, auth);
        const answer = await handshake(socket);
        expect(['admitted', 'bad-token', 'unknown-room']).toContain(answer);
        for (const values of answer === 'admitted' ? events : []) {
          socket.emit('error', ...values).emit('command', ...values);
          expect((await socket.emitWithAck('command', ...values)).ok).toBe(false);
        }
        socket.close();
      },
    );
    await fc.assert(property, { seed, numRuns: 200 });
    expect(logOf(databaseOf(server.data), code)).toEqual(before);
    expect(server.errors()).toEqual([]);
  });

  it('routes gives no 500, and a refused request changes nothing', async () => {
    const server = await testServer();
    const room = await classOf(server, 2);
    const run = (await begin(room)).task.id;
    const rows = databaseOf(server.data).prepare('SELECT count(*) FROM log').raw();
    const text = fc.oneof(
      fc.string({ unit: 'grapheme' }).map(encodeURIComponent),
      fc.constantFrom('%', '%00', '%c0', '__proto__'),
    );
    const or = (good) => fc.oneof(fc.constant(good), text);
    const paths = fc
      .tuple(or(room.code), or(run), or('es'))
      .chain(([code, id, lang]) =>
        fc.constantFrom(
          ...[
            '',
            `/runs/${id}`,
            `/students.csv?lang=${lang}`,
            `/moves.csv?lang=${lang}&lang[a]=b`,
          ].map((rest) => `/api/rooms/${code}${rest}`),
          ...['/healthz', '/api/rooms', `/join/${code}`, `/assets/${id}`, `/socket.io/?sid=${id}`],
        ),
      );
    const bodies = fc.oneof(
      nearly([LESSON, { scenario, mode: 'guided' }]).map((body) => JSON.stringify(body)),
      fc.uint8Array(),
    );
    const headers = fc.dictionary(
      fc.constantFrom(
        'content-type',
        'content-encoding',
        'origin',
        'accept-encoding',
        'authorization',
      ),
      fc.oneof(fc.string(), fc.constantFrom('gzip', 'text/plain; charset=utf-99', 'null')),
      { maxKeys: 1 },
    );
    const requests = fc.oneof(
      fc.record({
        method: fc.constant('POST'),
        path: fc.constant('/api/rooms'),
        body: bodies,
        headers,
      }),
      fc.record({
        method: fc.constantFrom('GET', 'HEAD', 'PUT', 'OPTIONS'),
        path: paths,
        token: or(room.token),
        headers,
      }),
      fc.record({ method: fc.constant('DELETE'), path: paths, token: text, headers }),
    );
    const property = fc.asyncProperty(requests, async ({ path, ...init }) => {
      const [before] = rows.get();
      const response = await server.request(path, init);
      await response.arrayBuffer();
      expect(response.status).toBeLessThan(500);
      expect(rows.get()[0]).toBe(before + Number(response.status === 201));
    });
    await fc.assert(property, { seed, numRuns: 800 });
    expect(server.errors()).toEqual([]);
  });
});
