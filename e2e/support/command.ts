import { execFile } from 'node:child_process';
import { CLI } from './server';

export interface Finished {
  status: number | string;
  stdout: string;
  stderr: string;
}

/** Runs the built command in a folder. */
export function ringleaderIn(cwd: string, ...args: string[]): Promise<Finished> {
  return new Promise((resolve) => {
    execFile(process.execPath, [CLI, ...args], { cwd }, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    );
  });
}
