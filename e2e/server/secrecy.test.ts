import { describe, expect, it } from 'vitest';
import { SocketStudent } from '../support/socket-client';
import { until } from '../support/until';
import { socketIo } from '../support/wire';
import { hashToken } from '../../server/tokens';
import { classOf, closedAfterTest, testServer } from './testing/harness';

/** Ids that nothing else in a packet could be mistaken for. */
const [A, B, C, D, DOWN] = [710_000_001, 720_000_002, 730_000_003, 740_000_004, 750_000_005];

/** A student whose every view and acknowledgement is kept, in order. A patch is kept as applied. */
function tapped(room, name) {
  const packets = [];
  const keep = (receive) => (packet) => (packets.push({ ...packet, patch: null }), receive(packet));
  const dial = (destination, listener) => {
    const wire = socketIo()(destination, listener);
    return { ...wire, send: (id, command, done) => wire.send(id, command, keep(done)) };
  };
  const student = closedAfterTest(new SocketStudent(room, name, { dial }));
  student.onChange = () => packets.push(student.view);
  return Object.assign(student, { packets });
}

function* fieldsOf(value, path = '') {
  if (typeof value !== 'object' || value === null) return;
  for (const [key, inner] of Object.entries(value)) {
    const place = Array.isArray(value) ? path : `${path}.${key}`;
    yield [place, inner];
    yield* fieldsOf(inner, place);
  }
}

/** Plays a table to its end, with one slip each, and gives what each student got until then. */
async function play(scenario, mode) {
  const room = await classOf(await testServer(), 0, { scenario, mode });
  const students = [];
  for (const name of ['Ana', 'Bo', 'Cy', 'Di'])
    students.push(await tapped(room.teacher, name).join());
  for (const student of students) {
    let tries = 0;
    const slip = (right) => (tries++ === 0 ? { ...right, leader: student.seat.id } : right);
    student.play({ slip });
  }
  await room.teacher.start();
  await until('everyone has seen the end', () => students.every(({ result }) => result));
  const tables = students.map(({ packets, result, acknowledged }) => {
    const during = packets.slice(
      0,
      packets.findIndex((packet) => packet.screen?.at === 'result'),
    );
    return { id: result.seat, packets, during, acknowledged, fields: [...fieldsOf(during)] };
  });
  return { room, students, tables };
}

const bully = {
  algorithm: 'bully',
  processes: [A, B, C, D, DOWN],
  down: [DOWN],
  events: [{ at: 0, start: A }],
};
const ring = { ...bully, algorithm: 'ring', processes: [A, C, DOWN, B, D] };

describe.each(['guided', 'consequences'])("a student's socket, in %s mode", (mode) => {
  it('gets no token, down list, other inbox or expected answer', async () => {
    const { room, students, tables } = await play(bully, mode);
    const tokens = [
      room.token,
      new URL(room.teacher.view.projectorUrl).hash.slice(1),
      ...students.map(({ destination }) => destination.credentials.token),
    ];
    const secrets = [...tokens, ...tokens.map(hashToken)];

    for (const { id, packets, fields, acknowledged } of tables) {
      const text = JSON.stringify(packets);
      for (const secret of secrets) expect(text).not.toContain(secret);

      const at = (pattern) =>
        fields.filter(([place, value]) => pattern.test(place) && value !== null);
      expect(
        at(
          /\.(down|scene|network|scenario|events|expected|hint)$|(?<!\.history)\.answer$|(?<!\.seat)\.up$/,
        ),
      ).toEqual([]);
      expect(new Set(at(/\.seat\.id$/).map(([, value]) => value))).toEqual(new Set([id]));

      const serials = at(/\.inputs\.serial$/).map(([, value]) => value);
      const own = acknowledged.map(({ input }) => input.serial);
      expect(own.length).toBeGreaterThan(0);
      expect(own).toEqual(expect.arrayContaining(serials));
      if (mode === 'consequences')
        expect(at(/\.(verdict|refusal|memory|timers)$|\.record\./)).toEqual([]);
    }
  });

  it('gets no id on a ring before it has seen it', async () => {
    const { tables } = await play(ring, mode);
    for (const { id, during } of tables) {
      const seen = new Set([id]);
      for (const packet of during) {
        const inputs = packet.tasks?.[0]?.seat?.inputs ?? [];
        for (const [place, value] of fieldsOf(inputs)) if (place.endsWith('.id')) seen.add(value);
        const named = ring.processes.filter((other) => JSON.stringify(packet).includes(`${other}`));
        expect([...seen]).toEqual(expect.arrayContaining(named));
      }
      expect(seen.size).toBeGreaterThan(1);
      expect(seen).not.toContain(DOWN);
    }
  });
});
