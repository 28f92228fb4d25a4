import { expect, test } from 'vitest';
import { auditExport } from '../support/audit-export';
import { Gate } from '../support/gate';
import { BULLY_LESSON } from '../support/plans';
import { closeAll } from '../support/socket-client';
import { until } from '../support/until';
import {
  expectEveryTableElects,
  expectNothingLost,
  testClass,
  testServer,
} from './testing/classroom';

const movesOf = (students) => students.flatMap(({ acknowledged }) => acknowledged);

/** The kill falls on the 60th acknowledgement, with other moves on their way. */
async function killInMidRound() {
  const server = await testServer();
  const { teacher, students } = await testClass(server, BULLY_LESSON, 50);
  const gate = new Gate(100);
  let acknowledged = 0;
  const onMove = () => ++acknowledged === 60 && void server.kill();
  for (const student of students) student.play({ think: gate.think, onMove });
  await teacher.must({ type: 'start', after: 0, round: 0 });
  await until('the server is dead', () => students.every(({ online }) => !online));
  return { server, teacher, students, gate };
}

test('every acknowledged move is on disk before any client can repeat it', async () => {
  const { server, teacher, students } = await killInMidRound();
  closeAll(...students);
  await server.restart();
  expect(movesOf(students).length).toBeGreaterThanOrEqual(60);
  expect((await auditExport(teacher, students)).lost).toEqual([]);
});

test('clients reconnect by themselves and finish, with no move lost or doubled', async () => {
  const { server, teacher, students, gate } = await killInMidRound();
  await server.restart();
  gate.allow();
  await expectEveryTableElects(teacher, students, 10);
  await expectNothingLost(teacher, students);
});

test('a move repeated after a restart gets its first result and is not played again', async () => {
  const server = await testServer();
  const { teacher, students } = await testClass(server, BULLY_LESSON, 5);
  await teacher.start();
  const student = await until('someone has a turn', () => students.find(({ turn }) => turn));
  await student.move(student.turn, { slip: () => ({ sends: [] }) });
  await student.move(student.turn);

  await server.restart();
  const again = [];
  for (const { id, run, input, answer } of student.acknowledged) {
    again.push(await student.must({ type: 'move', task: run, input: input.serial, answer }, id));
  }
  expect(again.map(({ verdict }) => verdict)).toEqual(['wrong', 'right']);
  await expectNothingLost(teacher, students);
});

test('bots resume after a restart, with no command to wake them', async () => {
  const server = await testServer();
  // A token whose owner is dead circles for as long as the budget lasts, so the bots are never done.
  const events = [
    { at: 0, start: 3 },
    { at: 1, crash: 3 },
  ];
  const scenario = { algorithm: 'ring', processes: [1, 2, 3], delay: 1, events };
  const { teacher } = await testClass(server, { scenario }, 0, { botPaceMs: 200 });
  await teacher.start();
  const { run } = await teacher.sees(
    'bots have moved',
    ({ delivery: { tables } }) => tables[0]?.moves > 2 && tables[0],
  );

  await server.restart();
  const { steps } = await teacher.runFile(run);
  expect(steps.length).toBeGreaterThan(2);
  await teacher.sees(
    'bots move on',
    ({ delivery: { tables } }) => tables[0].moves > steps.length + 2,
  );
});
