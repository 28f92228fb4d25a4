// One running copy of a student's program, read line by line.
import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { constants } from 'node:os';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { PROGRAM_LIMITS } from '../../shared/programs/program';
import { systemCause } from './files';

/** Characters written and not yet asked for. The longest honest reply is far shorter. */
const MOST_UNREAD = 2_000_000;
const HAS_GROUPS = process.platform !== 'win32';

/** How long a program that is late gets, to show why. */
export const MS_TO_OWN_UP = 1_000;

export class CannotStart extends Error {}

/** Why no line came. */
export type Silence = { cause: 'late' | 'exits' | 'floods' };

const running = new Set<Child>();

/** Each child leads a process group, which Ctrl+C does not reach. So however this ends, they end. */
export function endChildrenOnExit(): void {
  process.on('exit', () => running.forEach((child) => child.kill()));
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
  }
}

export class Child {
  readonly #process: ChildProcessWithoutNullStreams;
  #unread = '';
  #printed = '';
  #ended: Silence | undefined;
  #wake: (() => void) | undefined;

  private constructor([command = '', ...args]: readonly string[], env: NodeJS.ProcessEnv) {
    this.#process = spawn(command, args, { env, detached: HAS_GROUPS });
    running.add(this);
    const { stdin, stdout, stderr } = this.#process;
    // Writing to a program that has exited fails, and its exit is what gets reported.
    stdin.on('error', () => undefined);
    stdout.setEncoding('utf8').on('data', (text: string) => {
      this.#unread += text;
      if (this.#unread.length > MOST_UNREAD) {
        this.#ended = { cause: 'floods' };
        stdout.destroy();
      }
      this.#wake?.();
    });
    stderr.setEncoding('utf8').on('data', (text: string) => {
      this.#printed += text.slice(0, PROGRAM_LIMITS.text - this.#printed.length);
    });
    // What it started may hold its pipes open.
    this.#process.on('exit', () => this.kill());
    this.#process.on('close', () => {
      this.#ended ??= { cause: 'exits' };
      this.#wake?.();
    });
  }

  /** Throws `CannotStart`. */
  static async start(command: readonly string[], env = process.env): Promise<Child> {
    try {
      const child = new Child(command, env);
      await once(child.#process, 'spawn');
      return child;
    } catch (error) {
      const cause = systemCause(error as NodeJS.ErrnoException);
      throw new CannotStart(`${command[0]} can't be started: ${cause}`);
    }
  }

  write(line: string): void {
    this.#process.stdin.write(`${line}\n`);
  }

  /** `deadline` is by `performance.now()`. */
  async readLine(deadline: number): Promise<string | Silence> {
    for (let late = false; ;) {
      const end = this.#unread.indexOf('\n');
      if (end >= 0) {
        const line = this.#unread.slice(0, end);
        this.#unread = this.#unread.slice(end + 1);
        return line;
      }
      if (this.#ended || late) return this.#ended ?? { cause: 'late' };
      late = await new Promise<boolean>((resolve) => {
        // If this process was the one held up, the answer may be waiting in the pipe.
        const timer = setTimeout(() => setImmediate(resolve, true), deadline - performance.now());
        this.#wake = () => {
          clearTimeout(timer);
          resolve(false);
        };
      });
    }
  }

  /** Its standard error since the last call. */
  async takePrinted(): Promise<string> {
    // That pipe may be read just after the other one.
    await nextTurn();
    const printed = this.#printed;
    this.#printed = '';
    return printed;
  }

  closeInput(): void {
    this.#process.stdin.end();
  }

  interrupt(): void {
    this.#process.kill('SIGINT');
  }

  /** Ends it, and whatever it started. */
  kill(): void {
    const { pid } = this.#process;
    if (!running.delete(this) || pid === undefined) return;
    try {
      process.kill(HAS_GROUPS ? -pid : pid, 'SIGKILL');
    } catch {
      // They have all gone already.
    }
  }

  /** Lets this process end, even if something that left the group still holds the pipes. */
  close(): void {
    this.kill();
    for (const pipe of this.#process.stdio) pipe?.destroy();
  }
}
