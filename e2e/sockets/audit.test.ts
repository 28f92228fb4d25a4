import { expect, test } from 'vitest';
import { auditExport } from '../support/audit-export';
import { auditRuns, recordSightings } from '../support/audit-runs';
import { BULLY_LESSON } from '../support/plans';
import { expectEveryTableElects, testClass, testServer } from './testing/classroom';

test('the audits that other tests rely on notice a lost move, a doubled one and a false view', async () => {
  const { teacher, students } = await testClass(await testServer(), BULLY_LESSON, 5);
  const sightings = recordSightings(students);
  for (const student of students) student.play();
  await teacher.start();
  await expectEveryTableElects(teacher, students, 1);
  expect(await auditRuns(teacher, students, sightings)).toEqual([]);

  const [first, second] = students;
  first.acknowledged.push(first.acknowledged[0]);
  second.acknowledged.pop();
  sightings.get(first.result.run).add('split after 3 messages');

  expect(await auditExport(teacher, students)).toEqual({
    lost: [expect.stringContaining(first.name)],
    unacknowledged: [expect.stringContaining(second.name)],
  });
  expect(await auditRuns(teacher, students, sightings)).toEqual([
    expect.stringContaining('lacks the acknowledged move'),
    expect.stringContaining('split after 3 messages'),
  ]);
});
