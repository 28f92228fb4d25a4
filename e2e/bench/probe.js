// Preloaded into a server under measurement, and asked over Node's IPC channel.
// Plain JavaScript, so that no TypeScript loader weighs on what is measured.
import { Session } from 'node:inspector/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { isMainThread } from 'node:worker_threads';

let profiler;

// Imitates a slow disk: the thread that commits is blocked for this much longer each time.
const slowCommitMs = Number(process.env.SLOW_COMMIT_MS);
if (slowCommitMs && !isMainThread) {
  const { prototype } = (await import('libsql')).default;
  const { exec } = prototype;
  const never = new Int32Array(new SharedArrayBuffer(4));
  prototype.exec = function (sql) {
    if (sql === 'COMMIT') Atomics.wait(never, 0, 0, slowCommitMs);
    return exec.call(this, sql);
  };
}

const questions = {
  usage() {
    const { user, system } = process.cpuUsage();
    return { cpuMicros: user + system, busyMs: performance.eventLoopUtilization().active };
  },

  memory() {
    const residentBytes = process.memoryUsage.rss();
    setFlagsFromString('--expose-gc');
    runInNewContext('gc')();
    const { heapUsed, external } = process.memoryUsage();
    return { residentBytes, liveBytes: heapUsed + external };
  },

  async startProfile() {
    profiler = new Session();
    profiler.connect();
    await profiler.post('Profiler.enable');
    return profiler.post('Profiler.start');
  },

  async stopProfile() {
    const { profile } = await profiler.post('Profiler.stop');
    profiler.disconnect();
    return profile;
  },
};

// Worker threads inherit the preload, but have no channel.
if (process.channel && process.send) {
  process.on('message', async (question) => process.send(await questions[question]()));
  process.channel.unref();
}
