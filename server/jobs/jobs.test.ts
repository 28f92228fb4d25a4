import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { jobText } from '../../shared/classroom';
import { Jobs } from './jobs';
import { whenReady } from './not-ready';

const SHOUT = { name: 'shout', work: (word) => word.toUpperCase() };

/** Its workers finish a job only when the test says so. */
function testJobs() {
  const started = [];
  const running = new Map();
  const work = (job) =>
    new Promise((resolve, reject) => {
      const [, word] = JSON.parse(job);
      started.push(word);
      running.set(word, { resolve, reject });
    });
  const jobs = new Jobs([{ work }, { work }]);
  return {
    started,
    ask: (owner, word) => whenReady(() => jobs.worked(owner, SHOUT, word)),
    ahead: (owner, ...words) =>
      jobs.workAhead(
        owner,
        words.map((word) => jobText(SHOUT, word)),
      ),
    fail: (word) => running.get(word).reject(new Error('out of memory')),
    async finish(word) {
      running.get(word).resolve(JSON.stringify({ output: SHOUT.work(word) }));
      await nextTurn();
    },
  };
}

test('a job is worked out once, for all who ask then or later', async () => {
  const { ask, finish, started } = testJobs();
  const both = Promise.all([ask('A', 'ring'), ask('B', 'ring')]);
  await finish('ring');
  expect([...(await both), await ask('C', 'ring')]).toEqual(['RING', 'RING', 'RING']);
  expect(started).toEqual(['ring']);
});

test('working ahead leaves a worker for whoever waits, and drops what is no longer wanted', async () => {
  const { ask, ahead, finish, started } = testJobs();
  ahead('A', 'first', 'stale');
  void ask('B', 'urgent');
  expect(started).toEqual(['first', 'urgent']);
  ahead('A', 'fresh');
  for (const word of ['urgent', 'first', 'fresh']) await finish(word);
  expect(started).toEqual(['first', 'urgent', 'fresh']);
});

test('one room’s many jobs do not keep another’s waiting', async () => {
  const { ask, finish, started } = testJobs();
  for (const word of ['a1', 'a2', 'a3', 'a4', 'a5']) void ask('A', word);
  void ask('B', 'b1');
  await finish('a1');
  await finish('a2');
  expect(started).toEqual(['a1', 'a2', 'a3', 'b1']);
});

test('a job that fails is reported, and can be tried again', async () => {
  const { ask, fail, finish } = testJobs();
  const first = ask('A', 'raft');
  fail('raft');
  await expect(first).rejects.toThrow('out of memory');
  const second = ask('A', 'raft');
  await finish('raft');
  expect(await second).toBe('RAFT');
});
