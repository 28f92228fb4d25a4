import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rulesIn, studentRows } from '../exports';
import { seededRandom } from '../model/random';
import { RequestError } from '../protocol';
import { MARKS } from '../referee/marks';
import { tablesOf } from './lecture/lecture';
import { studentUsing } from './people/students';
import { EVERY_KIND_OF_ROUND, letTimePass, randomCommand } from './testing/random-lecture';
import { TestRoom } from './testing/test-room';

/** These may move marks from one entry to another. */
const MERGING = ['merge', 'separate', 'answer-claim', 'join'];

function snapshotOf(room) {
  const runs = [...room.room.runs.values()];
  // These show on no screen until the server has acted on them.
  const pending = runs.map(({ seats, hurried }) => [
    hurried,
    [...seats.values()].map(({ shown, activeAt }) => [shown, activeAt]),
  ]);
  const everyone = [...room.room.everyone.values()];
  return {
    phones: everyone.map(({ tokenHash }) => JSON.stringify(room.view(tokenHash))),
    screens: JSON.parse(JSON.stringify([room.console(), room.projector(), pending])),
    results: room.results(),
    round: room.room.phase.round,
    finished: new Map(
      runs.flatMap(({ id, ending }) =>
        ending ? [[id, JSON.stringify([ending, room.runFile(id)])]] : [],
      ),
    ),
  };
}

function expectPastKept(before, after, command) {
  for (const [id, run] of before.finished) expect(after.finished.get(id)).toBe(run);
  if (!command || MERGING.includes(command.type)) return;
  const earlierMarks = ({ results }) =>
    results.flatMap(({ id, rounds }) =>
      rounds.filter(({ round }) => round !== before.round).map((marks) => [id, marks]),
    );
  expect(earlierMarks(after)).toEqual(earlierMarks(before));
}

function expectChangesTold({ room, touched }, before, after) {
  const { everyone, students, players, devices } = touched;
  for (const [index, entry] of [...room.everyone.values()].entries()) {
    const person = studentUsing(room, entry.tokenHash)?.id;
    if (everyone || devices.has(entry.tokenHash) || students.has(person)) continue;
    const ignoring = (view) => ({ ...JSON.parse(view), ...(players.has(person) && { tasks: [] }) });
    expect(ignoring(after.phones[index])).toEqual(ignoring(before.phones[index]));
  }
}

function expectExportsAgree(room) {
  const results = room.results();
  const totals = results.map(({ total }) => MARKS.map((mark) => total[mark]));
  const [, ...students] = studentRows(room.room, rulesIn(results), 'en');
  expect(students.map((row) => row.slice(3, 7))).toEqual(totals);

  // A removed student's name may be taken again, so rows are compared by name.
  const counted = room.moveRows().filter((row) => row.at(-1) === 1);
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

function expectNoTableStuck(room) {
  room.offline.clear();
  room.teacher({ type: 'pause', paused: false });
  for (const student of room.room.students.keys()) {
    room.teacher({ type: 'exempt', student, noClock: false });
  }
  room.wait(24 * 3_600_000);
  if (room.projector().place.at === 'predict') return;
  for (const { run } of tablesOf(room.room)) {
    expect(run).toMatchObject({ ending: expect.anything(), isSecret: false });
  }
}

function lecture(seed) {
  const random = seededRandom(seed);
  const room = new TestRoom({ course: { title: 'All', rounds: EVERY_KIND_OF_ROUND } });
  room.configure({ askStudentNumber: true });
  room.join(7);
  room.start(seed % 3);
  let before = snapshotOf(room);
  for (let step = 0; step < 150; step += 1) {
    const sent = random() < 0.12 ? undefined : randomCommand(room, random);
    if (!sent) letTimePass(room, random);
    const receipt = sent && send(room, sent);
    const after = snapshotOf(room);
    expectPastKept(before, after, sent?.command);
    if (receipt && !receipt.unchanged) {
      expect(after, JSON.stringify(sent)).not.toEqual(before);
      expectChangesTold(room, before, after);
    } else if (sent) expect(after).toEqual(before);
    if (step % 10 === 9) expectExportsAgree(room);
    before = after;
  }

  room.restart();
  expect(snapshotOf(room)).toEqual(before);
  expectNoTableStuck(room);
  room.nextUntil('finale');
}

test('whatever happens, the past stays, the marks agree, success is true and nothing is stuck', () => {
  fc.assert(fc.property(fc.noShrink(fc.nat()), lecture), { seed: 1, numRuns: 20 });
});
