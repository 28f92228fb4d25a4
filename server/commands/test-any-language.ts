import { ACTION_WORDS, wordsOf } from '../../shared/programs/lines';
import type { Program, Output, Request } from '../../shared/programs/program';
import { brokenOutput, PROGRAM_LIMITS } from '../../shared/programs/program';
import { Child, MS_TO_OWN_UP } from './test-child';

/** `broken` says that the child is out of step, and can't go on. */
type Reading = Output & { broken?: true };

async function readLines(child: Child, deadline: number): Promise<Reading> {
  const lines: string[] = [];
  for (let read = 0; read <= PROGRAM_LIMITS.linesForInput; read += 1) {
    const line = await child.readLine(deadline);
    if (typeof line !== 'string') {
      return brokenOutput({ type: line.cause === 'late' ? 'silent' : line.cause });
    }
    if (line.trim() === 'done') return { lines, printed: '' };
    const [word] = wordsOf(line);
    if (!word) continue;
    lines.push(line.slice(0, PROGRAM_LIMITS.text));
    // The judge refuses this line, and a `done` may never follow it.
    if (!ACTION_WORDS.includes(word)) return { lines, printed: '', broken: true };
  }
  return brokenOutput({ type: 'floods' });
}

async function readOutput(child: Child, first: boolean): Promise<Reading> {
  const ms = first ? PROGRAM_LIMITS.msForFirstInput : PROGRAM_LIMITS.msForInput;
  const output = await readLines(child, performance.now() + ms);
  const printed = await child.takePrinted();
  if (!first || output.breakdown?.type !== 'silent') return { ...output, printed };
  // A program flushes when it ends, and most end with their input.
  child.closeInput();
  const last = await readLines(child, performance.now() + MS_TO_OWN_UP);
  return brokenOutput({ type: last.breakdown ? 'silent' : 'unflushed' }, printed);
}

/** A command that speaks the lines. It starts each copy when it is first needed. The copies work side by side. */
export class CommandProgram implements Program {
  readonly #children = new Map<number, Child>();

  constructor(private readonly command: readonly string[]) {}

  answer(requests: readonly Request[]): Promise<Output[]> {
    const latest = new Map<number, Promise<Output>>();
    return Promise.all(
      requests.map((request) => {
        const ask = (): Promise<Output> => this.#ask(request);
        const output = latest.get(request.copy)?.then(ask) ?? ask();
        latest.set(request.copy, output);
        return output;
      }),
    );
  }

  close(): void {
    for (const child of this.#children.values()) child.close();
  }

  async #ask({ copy, line }: Request): Promise<Output> {
    const first = !this.#children.has(copy);
    if (first && wordsOf(line)[0] !== 'init') return brokenOutput({ type: 'exits' });
    const child = this.#children.get(copy) ?? (await Child.start(this.command));
    this.#children.set(copy, child);
    child.write(line);
    const output = await readOutput(child, first);
    if (output.breakdown || output.broken) {
      child.close();
      this.#children.delete(copy);
    }
    return output;
  }
}
