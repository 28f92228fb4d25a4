import fc from 'fast-check';
import { expect, test } from 'vitest';
import { moveRows, runFileOf, studentRows } from '.';
import { seededRandom } from '../model/random';
import { RequestError } from '../protocol';
import { MARKS } from '../referee/marks';
import { isSecret } from './hunt';
import { tablesOf } from './tables';
import { letTimePass, randomCommand } from './testing/random-lecture';
import { TestRoom } from './testing/test-room';

/** These are asked to move marks from one entry to another. */
const MERGING = ['give-back', 'undo-give-back'];

function snapshotOf(room) {
  const runs = [...room.room.runs.values()];
  // These show on no screen until the server has acted on them.
  const shown = [...room.room.students.values()].map(({ seat }) => seat?.shown);
  const finishing = tablesOf(room.room).map((table) => [table.finishing, table.readers.size]);
  return {
    phones: new Map(room.devices().map((device) => [device, JSON.stringify(room.view(device))])),
    screens: JSON.parse(JSON.stringify([room.console(), room.projector(), shown, finishing])),
    results: room.results(),
    rounds: room.room.rounds.length,
    finished: new Map(
      runs.flatMap(({ id, end, steps }) =>
        end ? [[id, JSON.stringify([end, runFileOf(room.room, id, true), steps.length])]] : [],
      ),
    ),
  };
}

function expectPastKept(before, after, command) {
  for (const [id, run] of before.finished) expect(after.finished.get(id)).toBe(run);
  if (MERGING.includes(command?.type)) return;
  const earlierMarks = ({ results }) =>
    results.flatMap(({ id, rounds }) =>
      rounds.filter(({ round }) => round < before.rounds).map((marks) => [id, marks]),
    );
  expect(earlierMarks(after)).toEqual(earlierMarks(before));
}

function expectChangesTold({ everyone, students }, before, after) {
  for (const [device, view] of before.phones) {
    if (!everyone && !students.has(device)) expect(after.phones.get(device)).toBe(view);
  }
}

function expectOnlySecretsShut({ room }) {
  for (const run of room.runs.values()) {
    expect(runFileOf(room, run.id, false) !== undefined).toBe(Boolean(run.end) && !isSecret(run));
  }
}

function expectExportsAgree(room) {
  const results = room.results();
  const totals = results.map(({ total }) => MARKS.map((mark) => total[mark]));
  const [, ...students] = studentRows(room.room, 'en');
  expect(students.map((row) => row.slice(3, 7))).toEqual(totals);

  // A removed student's name may be taken again, so rows are compared by name.
  const counted = [...moveRows(room.room, 'en')].filter((row) => row.at(-1) === 1);
  const fromResults = results.flatMap(({ name, total }) =>
    MARKS.flatMap((mark) => Array(total[mark]).fill(`${name} ${mark}`)),
  );
  expect(counted.map((row) => `${row[7]} ${row.at(-2)}`).sort()).toEqual(fromResults.sort());
}

function send(room, { device, command }) {
  try {
    return device ? room.student(device, command) : room.teacher(command);
  } catch (error) {
    if (!(error instanceof RequestError)) throw error;
    return undefined;
  }
}

function lecture(seed) {
  const random = seededRandom(seed);
  const room = new TestRoom({ lesson: 'coordinator-crashed', traitor: seed % 3 === 0 });
  room.configure({ askStudentNumber: true });
  room.join(7);
  let before = snapshotOf(room);
  for (let step = 0; step < 150; step += 1) {
    const sent = random() < 0.12 ? undefined : randomCommand(room, random);
    if (!sent) letTimePass(room, random);
    const reply = sent && send(room, sent);
    const { touched } = room;
    const after = snapshotOf(room);
    expectPastKept(before, after, sent?.command);
    if (reply && !reply.unchanged) {
      expect(after, JSON.stringify(sent)).not.toEqual(before);
      expectChangesTold(touched, before, after);
    } else if (sent) expect(after).toEqual(before);
    if (step % 10 === 9) expectExportsAgree(room);
    expectOnlySecretsShut(room);
    before = after;
  }

  room.restart();
  expect(snapshotOf(room)).toEqual(before);
  room.offline.clear();
  room.teacher({ type: 'pause', paused: false });
  room.wait(24 * 3_600_000);
  for (const table of room.room.round?.tables.values() ?? []) {
    const waitsForOne = [...table.seats.values()].some(({ student }) => student?.noClock);
    if (waitsForOne) continue;
    expect(table.stored.end).toBeDefined();
    expect(isSecret(table.stored)).toBe(false);
  }
}

test('whatever happens, the past stays, the marks agree, success is true and no table is stuck', () => {
  fc.assert(fc.property(fc.noShrink(fc.nat()), lecture), {
    seed: 1,
    numRuns: 20,
  });
});
