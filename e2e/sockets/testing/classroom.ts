import { expect, onTestFinished } from 'vitest';
import { auditExport } from '../../support/audit-export';
import { auditRuns } from '../../support/audit-runs';
import { startServer } from '../../support/server';
import { closeAll, hostRoom, joinStudents } from '../../support/socket-client';

/** A server that ends with the test. */
export async function testServer(options?) {
  const server = await startServer(options);
  onTestFinished(async () => {
    await server.stop();
  });
  return server;
}

/** Closes these clients when the test ends. */
export function closeLater(...clients) {
  onTestFinished(() => closeAll(...clients));
}

/** A room whose students have joined, and do not play yet. */
export async function testClass(server, plan, size, settings = {}) {
  // With no clock, a slow machine never hands a connected student's move to a bot.
  const teacher = await hostRoom(server.url, plan, { idleSeconds: null, ...settings });
  closeLater(teacher);
  const students = await joinStudents(teacher, size);
  closeLater(...students);
  return { teacher, students };
}

export async function expectEveryTableElects(teacher, students, tableCount) {
  const { tables } = await teacher.roundOver();
  expect(tables.map(({ outcome }) => outcome)).toEqual(Array(tableCount).fill('elected'));
  for (const student of students) {
    await student.sees(`${student.name} has finished`, () => student.result && student.atRest);
    expect(student.result.ending.outcome).toBe('elected');
  }
}

export async function expectNothingLost(teacher, students) {
  expect(await auditExport(teacher, students)).toEqual({ lost: [], unacknowledged: [] });
  expect(await auditRuns(teacher, students)).toEqual([]);
}
