import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { sameThread } from '../../server/jobs/same-thread';
import { Gate } from '../support/gate';
import { HomeworkStudent } from '../support/homework-student';
import { until } from '../support/until';
import {
  classOf,
  closedAfterTest,
  databaseOf,
  DAY_MS,
  LESSON,
  logOf,
  testServer,
} from './testing/harness';

async function homeworkOn(server) {
  const rounds = [LESSON, { question: 'Who wins?', choices: ['Low', 'High'], answer: 'High' }];
  const homework = { due: new Date(Date.now() + DAY_MS).toISOString() };
  const room = await classOf(server, 0, { course: { title: 'Week 7', rounds }, homework });
  const join = (name, number) =>
    closedAfterTest(new HomeworkStudent(room.teacher)).join(name, number);
  return { ...room, join };
}

describe('a set-up that is still being worked out', () => {
  it('holds up only the student who waits for it', async () => {
    const gate = new Gate(0);
    const { work, close } = sameThread();
    const held = async (job) => {
      if (job.startsWith('["variation"')) await gate.think();
      return work(job);
    };
    const { join } = await homeworkOn(
      await testServer({ newWorker: () => ({ work: held, close }) }),
    );
    const [ana, bo] = [await join('Ana', '1'), await join('Bo', '2')];

    const begun = ana.must({ type: 'begin', round: 1, attempt: 1 });
    await bo.attempt(2, 1);
    expect(bo.view.rounds[1].attempts).toMatchObject([{ over: true }]);
    expect(ana.view.rounds[0].attempts).toEqual([]);

    gate.allow();
    await begun;
    expect((await ana.turnIn(1)).open.task).toMatchObject({ kind: 'play' });
  });
});

it('shows a page that is left open its held key as the deadline passes', async () => {
  const ana = await (await homeworkOn(await testServer())).join('Ana', '1');
  const end = (Math.floor(ana.view.due / 60_000) + 1) * 60_000;
  vi.useFakeTimers({ toFake: ['Date'], now: end - 1 });
  onTestFinished(() => void vi.useRealTimers());
  await ana.attempt(2, 1);
  expect(ana.view.rounds[1].key).toBe('held');

  vi.setSystemTime(end);
  await ana.sees('the key is out', ({ rounds }) => rounds[1].key === 'released');
  expect(ana.view.rounds[1].attempts).toMatchObject([{ score: 100 }]);
});

describe('a finished attempt', () => {
  async function finished() {
    const server = await testServer();
    const room = await homeworkOn(server);
    const ana = await room.join('Ana', '1');
    await ana.attempt(1);
    const database = databaseOf(server.data);
    await until('it is put away', () => database.prepare('SELECT 1 FROM shelf').all().length);
    await server.restart();
    return { ...room, server, database, moves: ana.acknowledged };
  }

  it('is not read with its room, but keeps its score, its run and its rows', async () => {
    const { teacher, code, database, moves } = await finished();
    expect(JSON.stringify(logOf(database, code))).not.toContain('moved');
    const [{ homework }] = await teacher.results();
    expect(homework.attempts[0]).toMatchObject([{ id: moves[0], over: true, score: 100 }]);
    expect((await teacher.runFile(moves[0])).steps).toHaveLength(moves.length);
    expect((await teacher.exported('moves')).map((row) => row.Run)).toEqual(moves);
  });

  it('that is damaged breaks an export off, which is logged, and keeps its score', async () => {
    const { server, teacher, database } = await finished();
    database.exec(`UPDATE shelf SET entries = '[]'`);
    await expect(teacher.exported('moves')).rejects.toThrow();
    await until('it is logged', () => server.logged('an answer broke off').length);
    expect(await teacher.results()).toMatchObject([{ total: { score: 50 } }]);
  });
});
