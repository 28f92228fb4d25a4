// What the judge needs of a program, wherever that runs.
import { z } from 'zod';

export const PROGRAM_LIMITS = {
  inputsInRun: 5_000,
  /** Messages to the dead are no inputs, so they need a limit of their own. */
  messagesInRun: 20_000,
  msForInput: 3_000,
  msForFirstInput: 20_000,
  linesForInput: 1_000,
  /** Characters kept of what one step prints, and of any other text of a program's. */
  text: 2_000,
  timerTicks: 100,
  sourceBytes: 200_000,
} as const;

const text = z.string().max(PROGRAM_LIMITS.text);
const sourceLine = z.int().min(1);

const outputSchema = z.object({
  /** What it wrote, without the `done`. */
  lines: z.array(text).max(PROGRAM_LIMITS.linesForInput),
  /** Of Python: the line of the student's file behind each of `lines`. */
  sourceLines: z.array(sourceLine.nullable()).optional(),
  printed: text,
  /** Why it did not get to `done`. */
  breakdown: z
    .object({
      type: z.enum([
        'unloadable',
        'throws',
        'exits',
        'hangs',
        'silent',
        'unflushed',
        'floods',
        'classes',
      ]),
      detail: text.optional(),
      sourceLine: sourceLine.nullish(),
    })
    .optional(),
});

export type Output = z.infer<typeof outputSchema>;
export type Breakdown = NonNullable<Output['breakdown']>;

export interface Request {
  /** Which copy of the program: the process's place at its table. */
  copy: number;
  line: string;
}

export interface Program {
  /** Each copy answers its requests in order. One that broke down starts again at an `init`. */
  answer(requests: readonly Request[]): Promise<Output[]>;
}

export function brokenOutput(breakdown: Breakdown, printed = ''): Output {
  return { lines: [], printed, breakdown };
}

/** Reads what `python/host.py` wrote. The student's code runs beside it, so it could be anything. */
export function readPythonOutput(json: unknown): Output {
  try {
    return outputSchema.parse(JSON.parse(json as string));
  } catch {
    return brokenOutput({ type: 'exits' });
  }
}
