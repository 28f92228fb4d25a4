import { expect, test } from 'vitest';
import { algorithmOfRun } from '../../shared/algorithms';
import { CODE_ALPHABET } from '../../shared/protocol';
import { replayRunFile } from '../../shared/referee/run';
import { outcomeOf } from '../../shared/sim/result';
import { BULLY_LESSON } from '../support/plans';
import { SocketStudent } from '../support/socket-client';
import { until } from '../support/until';
import {
  closeLater,
  expectEveryTableElects,
  expectNothingLost,
  testClass,
  testServer,
} from './testing/classroom';

function mistyped(code, index) {
  const others = [...CODE_ALPHABET].filter((letter) => letter !== code[0]);
  return others[index % others.length] + code.slice(1);
}

test('200 join at once from one address, finish, and all open the replay at once', async () => {
  const server = await testServer();
  const { url } = server;
  const { teacher } = await testClass(server, BULLY_LESSON, 0);
  const lookUp = async (code) => (await fetch(`${url}/api/rooms/${code}`)).status;

  async function arrive(index) {
    // One in four mistypes on the home page, and one in ten in the address bar.
    if (index % 4 === 0) expect(await lookUp(mistyped(teacher.code, index))).toBe(404);
    if (index % 10 === 1) {
      const astray = new SocketStudent({ url, code: mistyped(teacher.code, index) }, 'Astray');
      closeLater(astray);
      expect(await until('the wrong code is refused', () => astray.ended)).toBe('unknown-room');
    }
    expect((await fetch(`${url}/join/${teacher.code}`, { method: 'HEAD' })).status).toBe(200);
    expect(await lookUp(teacher.code)).toBe(200);
    const student = new SocketStudent(teacher, `Student ${index}`);
    closeLater(student);
    return student.join();
  }

  const students = await Promise.all(Array.from({ length: 200 }, (_, index) => arrive(index)));
  expect(students.filter(({ failures }) => failures > 0)).toEqual([]);
  await teacher.sees('all are on the roster', (view) => view.students.length === 200);

  for (const student of students) student.play();
  await teacher.start();
  await expectEveryTableElects(teacher, students, 40);
  expect(students.flatMap(({ refusals }) => refusals)).toEqual([]);

  const replays = await Promise.all(
    students.map(({ result }) => fetch(`${url}/api/rooms/${teacher.code}/runs/${result.run}`)),
  );
  for (const replay of replays) {
    expect(replay.status).toBe(200);
    const file = await replay.json();
    const { world } = replayRunFile(algorithmOfRun(file), file);
    expect(outcomeOf(world)).toBe('elected');
  }
  await expectNothingLost(teacher, students);
});
