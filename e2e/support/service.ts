import type { ChildProcess } from 'node:child_process';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { createServer } from 'node:net';
import { until } from './until';

const OUTPUT_KEPT_CHARACTERS = 1_000_000;

/** A Node program that serves HTTP on loopback. */
export interface Service {
  child: ChildProcess;
  /** The end of what it has written to standard output and standard error. */
  output(): string;
  /** Resolves with the exit code, which is null if the signal ended it. */
  end(signal: NodeJS.Signals): Promise<number | null>;
}

export interface ServiceOptions {
  env?: NodeJS.ProcessEnv;
  /** The URL of a module that runs first, and can talk to this process through `child`. */
  preload?: string;
  /** What it prints once it listens. Until then, another program may be answering on its port. */
  greeting?: string;
}

const running = new Set<ChildProcess>();
process.on('exit', () => running.forEach((child) => child.kill('SIGKILL')));

export async function freePort(): Promise<number> {
  const listener = createServer().listen(0, '127.0.0.1');
  await once(listener, 'listening');
  const { port } = listener.address() as AddressInfo;
  await once(listener.close(), 'close');
  return port;
}

async function isHealthy(url: string): Promise<boolean> {
  try {
    return (await fetch(`${url}/healthz`, { method: 'HEAD' })).ok;
  } catch {
    return false;
  }
}

/** Runs `node` with these arguments, and waits until `url` is healthy. */
export async function startService(
  args: string[],
  url: string,
  { env, preload, greeting = '' }: ServiceOptions = {},
): Promise<Service> {
  const child = spawn(process.execPath, preload ? ['--import', preload, ...args] : args, {
    env: { ...process.env, ...env },
    stdio: ['ignore', 'pipe', 'pipe', preload ? 'ipc' : 'ignore'],
  });
  running.add(child);
  const closed = new Promise<number | null>((resolve) => child.on('close', resolve));
  void closed.then(() => running.delete(child));

  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream?.setEncoding('utf8').on('data', (text: string) => {
      output = (output + text).slice(-OUTPUT_KEPT_CHARACTERS);
    });
  }

  function end(signal: NodeJS.Signals): Promise<number | null> {
    child.kill(signal);
    return closed;
  }

  try {
    await until(`${url} is healthy`, () => {
      if (running.has(child)) return output.includes(greeting) && isHealthy(url);
      throw new Error(`node ${args.join(' ')} exited with code ${child.exitCode}:\n${output}`);
    });
  } catch (error) {
    await end('SIGKILL');
    throw error;
  }
  return { child, output: () => output, end };
}
