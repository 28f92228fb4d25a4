import assert from 'node:assert/strict';
import { HomeworkStudent } from './homework-student';
import type { RunningServer } from './server';
import { closeAll, hostRoom } from './socket-client';

const COURSE = {
  title: 'The last hour',
  rounds: [
    { lesson: 'coordinator-crashed' },
    { question: 'Who wins?', choices: ['The lowest', 'The highest'], answer: 'The highest' },
    { lesson: 'ring-several-starters' },
  ],
};

/** About half of what the course takes. */
const KILL_AFTER_MOVES_EACH = 18;

/**
 * The whole class does its homework at once, with a `kill -9` in the middle. Every second student
 * gets the question wrong. Throws unless each acknowledged move is stored once, and each mark is right.
 */
export async function rushHomework(server: RunningServer, size: number): Promise<void> {
  const due = new Date(Date.now() + 3_600_000).toISOString();
  const teacher = await hostRoom(server.url, { course: COURSE, homework: { due } });
  const students = Array.from({ length: size }, () => new HomeworkStudent(teacher));
  let moves = 0;
  let restarted: Promise<void> | undefined;
  const onMove = (): void => {
    if (++moves === size * KILL_AFTER_MOVES_EACH) restarted = server.restart();
  };
  try {
    await Promise.all(
      students.map(async (student, index) => {
        await student.join(`Student ${index}`, `${index + 1}`);
        for (const round of [1, 2, 3]) await student.attempt(round, index % 2, onMove);
      }),
    );
    await restarted;
    assert.ok(
      students.some(({ repeats }) => repeats > 0),
      'the kill caught no command on its way',
    );

    const stored = students.map((): string[] => []);
    for (const row of await teacher.exported('moves')) {
      stored[Number(row['Student number']) - 1]?.push(String(row.Run));
    }
    assert.deepEqual(
      stored,
      students.map(({ acknowledged }) => acknowledged),
    );
    const results = await teacher.results();
    assert.deepEqual(
      new Map(results.map(({ studentNumber, total }) => [studentNumber, total.score])),
      new Map(students.map((_, index) => [`${index + 1}`, index % 2 ? 100 : 67])),
    );
  } finally {
    closeAll(teacher, ...students);
  }
}
