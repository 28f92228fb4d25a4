import { spawnSync } from 'node:child_process';
import { readFileSync, statSync } from 'node:fs';
import { decodeText } from '../../shared/programs/decode';
import type { Program, Output, Request } from '../../shared/programs/program';
import { brokenOutput, PROGRAM_LIMITS, readPythonOutput } from '../../shared/programs/program';
import HOST from '../../shared/programs/python/host.py?raw';
import { systemCause } from './files';
import type { Silence } from './test-child';
import { CannotStart, Child, MS_TO_OWN_UP } from './test-child';

/** The page has no other files to import, so the command leaves out the current folder. */
const SCRIPT = `import sys; sys.path = [folder for folder in sys.path if folder]\n${HOST}`;

/** The interpreter itself, since a version manager's stand-in is slow to start. */
function findPython(): string {
  const ask = 'import sys; assert sys.version_info >= (3, 8); print(sys.executable)';
  for (const name of ['python3', 'python', 'py']) {
    const { status, stdout } = spawnSync(name, ['-X', 'utf8', '-c', ask], { encoding: 'utf8' });
    if (status === 0) return stdout.trim();
  }
  throw new CannotStart('Python 3.8 or newer was not found. Install it, and put it on PATH.');
}

function readSource(path: string): string {
  const most = PROGRAM_LIMITS.sourceBytes;
  try {
    if (statSync(path).size <= most) return decodeText(readFileSync(path));
  } catch (error) {
    throw new CannotStart(`${path} can't be read: ${systemCause(error as NodeJS.ErrnoException)}`);
  }
  throw new CannotStart(`${path} is larger than ${most / 1000} kB, which is the limit`);
}

async function lastWords(child: Child, { cause }: Silence): Promise<Output> {
  if (cause !== 'late') return brokenOutput({ type: cause }, await child.takePrinted());
  // The host answers an interrupt with the line that was running.
  child.interrupt();
  const { printed, breakdown } = readPythonOutput(
    await child.readLine(performance.now() + MS_TO_OWN_UP),
  );
  return brokenOutput({ type: 'hangs', sourceLine: breakdown?.sourceLine }, printed);
}

/** A Python file. As in the page, one interpreter holds all its copies. */
export class PythonProgram implements Program {
  readonly #source: string;
  readonly #python: string;
  #child: Child | undefined;

  /** Throws `CannotStart`. */
  constructor(path: string) {
    this.#source = readSource(path);
    this.#python = findPython();
  }

  async answer(requests: readonly Request[]): Promise<Output[]> {
    let ms: number = this.#child ? PROGRAM_LIMITS.msForInput : PROGRAM_LIMITS.msForFirstInput;
    const child = (this.#child ??= await this.#start());
    child.write(requests.map(({ copy, line }) => `${copy} ${line}`).join('\n'));
    const outputs: Output[] = [];
    while (outputs.length < requests.length) {
      const line = await child.readLine(performance.now() + ms);
      if (typeof line !== 'string') {
        const last = await lastWords(child, line);
        this.close();
        return requests.map((_request, index) => outputs[index] ?? last);
      }
      outputs.push(readPythonOutput(line));
      ms = PROGRAM_LIMITS.msForInput;
    }
    return outputs;
  }

  close(): void {
    this.#child?.close();
    this.#child = undefined;
  }

  async #start(): Promise<Child> {
    const env = { ...process.env, PYTHONHASHSEED: '0', PYTHONUTF8: '1' };
    const child = await Child.start([this.#python, '-c', SCRIPT], env);
    child.write(JSON.stringify(this.#source));
    return child;
  }
}
