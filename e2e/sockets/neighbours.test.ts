import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Pest } from '../support/pest';
import { BULLY_LESSON, costliestScenario } from '../support/plans';
import { SocketStudent, SocketTeacher } from '../support/socket-client';
import { until } from '../support/until';
import {
  closeLater,
  expectEveryTableElects,
  expectNothingLost,
  testClass,
  testServer,
} from './testing/classroom';

// These tests show that another room gets on meanwhile. How little it is slowed is for the benchmark.

async function neighbour(server) {
  const { teacher, students } = await testClass(server, BULLY_LESSON, 10);
  for (const student of students) student.play();
  return {
    async playRound() {
      const before = new Set(students.map(({ result }) => result?.run));
      await teacher.start();
      await until('the round is played', () =>
        students.every(({ result, atRest }) => result && !before.has(result.run) && atRest),
      );
    },
    async expectUndisturbed() {
      await expectEveryTableElects(teacher, students, 2);
      await expectNothingLost(teacher, students);
      expect(students.filter((s) => s.failures > 0 || s.refusals.length > 0)).toEqual([]);
    },
  };
}

function pestIn(makeClient) {
  const pest = new Pest(makeClient);
  closeLater(pest);
  return pest;
}

test('a flooding client is cut off again and again, and both rooms play on', async () => {
  const server = await testServer();
  const other = await neighbour(server);
  const own = await testClass(server, BULLY_LESSON, 5);
  await own.teacher.start();
  const flooder = pestIn((dial) => new SocketStudent(own.teacher, 'Flooder', { dial }));
  await flooder.client.join();
  await flooder.client.sees('it has a table of its own', () => flooder.client.seat);
  await own.teacher.must({ type: 'finish', table: 2 });
  flooder.flood({ type: 'take-home' }, { burst: 3_000, everyMs: 10 });

  await until('the flooder is cut off', () => flooder.client.failures > 0);
  for (const student of own.students) student.play();
  do await other.playRound();
  while (flooder.client.failures < 3);

  await other.expectUndisturbed();
  await expectEveryTableElects(own.teacher, own.students, 2);
});

test('a client that asks for much and never reads is cut off, and another room plays on', async () => {
  const server = await testServer();
  const other = await neighbour(server);
  const { teacher } = await testClass(server, BULLY_LESSON, 200);
  const deaf = pestIn((dial) => new SocketTeacher(server.url, teacher.links, dial));
  await deaf.client.sees('the second console is open', () => true);
  deaf.stopReading();
  // Within the limit on commands, so that only its unread answers count against it.
  deaf.flood({ type: 'results' }, { burst: 10, everyMs: 50 });

  do await Promise.all([other.playRound(), sleep(500)]);
  while (deaf.client.failures === 0);

  await other.expectUndisturbed();
  expect(await teacher.results()).toHaveLength(200);
});

test('a student who never reads does not hold up the table', async () => {
  const server = await testServer();
  const settings = { idleSeconds: 1, botPaceMs: 0 };
  const { teacher, students } = await testClass(server, BULLY_LESSON, 4, settings);
  const deaf = pestIn((dial) => new SocketStudent(teacher, 'Deaf', { dial }));
  await deaf.client.join();
  deaf.stopReading();

  for (const student of students) student.play();
  await teacher.start();
  await expectEveryTableElects(teacher, students, 1);
  expect(deaf.client.view.screen).toEqual({ at: 'lobby' });
});

test('another room plays a whole round in the middle of the costliest run', async () => {
  const server = await testServer();
  const other = await neighbour(server);

  const { budget } = costliestScenario();

  // A server that played the run in one go could never pass. A test that was itself held up tries again.
  const costly = await until('a round fits inside the costly run', async () => {
    const { teacher } = await testClass(server, { scenario: costliestScenario() }, 0);
    closeLater(await teacher.openProjector());
    await teacher.start();
    const [{ run }] = teacher.view.delivery.tables;
    await teacher.must({ type: 'finish' });
    await other.playRound();
    const { steps } = await teacher.runFile(run);
    await teacher.roundOver();
    return steps.length < budget && teacher;
  });

  expect(costly.view.delivery.tables).toMatchObject([{ outcome: 'endless', moves: budget }]);
  await other.expectUndisturbed();
});
