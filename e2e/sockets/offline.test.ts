import { expect, test } from 'vitest';
import { BULLY_LESSON } from '../support/plans';
import { closeAll } from '../support/socket-client';
import {
  expectEveryTableElects,
  expectNothingLost,
  testClass,
  testServer,
} from './testing/classroom';

test('60 students who are offline across Start catch up and play their seats', async () => {
  const { teacher, students } = await testClass(await testServer(), BULLY_LESSON, 100);
  const offline = students.slice(0, 60);
  closeAll(...offline);
  await teacher.sees(
    'the console shows them offline',
    (view) => view.students.filter(({ connected }) => !connected).length === 60,
  );

  await teacher.start();
  expect(offline.filter(({ seat }) => seat)).toEqual([]);

  for (const student of offline) student.connect();
  for (const student of students) await student.sees('a seat is shown', () => student.seat);
  const seats = students.map(({ tableNumber, seat }) => `${tableNumber}/${seat.id}`);
  expect(new Set(seats).size).toBe(100);

  for (const student of students) student.play();
  await expectEveryTableElects(teacher, students, 20);
  expect(offline.filter(({ acknowledged }) => acknowledged.length === 0)).toEqual([]);
  await expectNothingLost(teacher, students);
});
