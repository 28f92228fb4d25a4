import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished } from 'vitest';
import { until } from '../../support/until';

function node(args, stderr = 'pipe') {
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', stderr] });
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'])
    child[stream]?.on('data', (text) => (output[stream] += text));
  const ended = once(child, 'close').then(([code]) => ({ code, ...output }));
  onTestFinished(async () => void (child.kill('SIGKILL'), await ended));
  return { child, output, ended };
}

/** Runs the built command. */
export const ringleader = (...args) => node(['dist/server/cli.js', ...args]);

export function serve(data, { port = 0, nodeFlags = [], stderr } = {}) {
  const flags = ['--host', '127.0.0.1', '--port', port, '--data', data];
  return node([...nodeFlags, 'dist/server/cli.js', 'serve', ...flags], stderr);
}

export async function serving(data, options) {
  const server = serve(data, options);
  const [url] = await until('it prints its address', () =>
    /http:\S+:\d+/.exec(server.output.stdout),
  );
  return { ...server, url };
}

/** How a command ends that has refused its operator. */
export const oneLine = (pattern) => ({
  code: 1,
  stdout: '',
  stderr: expect.stringMatching(`^ringleader: ${pattern}.*\n$`),
});
