// One run of a program, to its end or its first flaw.
import type { ProcessId } from '../model/message';
import type { ProgramTask } from '../model/program-task';
import type { InputName } from '../model/run-file';
import type { Scenario } from '../model/scenario';
import { inputName } from '../sim/inputs';
import type { Order } from '../sim/simulate';
import type { PendingInput, World } from '../sim/state';
import { dequeue, processOf } from '../sim/state';
import { cloneWorld } from '../sim/world';
import { BUGS } from './bugs';
import { neverQuiet, tooManyMessages } from './excess';
import type { FoundFlaw } from './found-flaw';
import type { Actions, Vocabulary } from './lines';
import { initLine, inputLine, quoted, readActions } from './lines';
import type { Program, Output, Request } from './program';
import { PROGRAM_LIMITS } from './program';
import { programInputOf, ProgramRun } from './program-run';

/** A step as the program wrote it. */
export interface WrittenStep {
  process: ProcessId;
  on: InputName;
  lines: string[];
  printed: string;
  /** The program broke in it, and its lines are left out. */
  broken?: true;
}

export interface Trial {
  flaw?: FoundFlaw;
  /** What the processes printed while they were created. */
  printed: string;
  steps: WrittenStep[];
  messages: number;
}

export interface TrialPlan {
  scenario: Scenario;
  order: Order;
  mostMessages?: number;
}

const NO_ACTIONS: Actions = { sends: [], timers: new Map() };

/**
 * The waiting inputs, in the order of play. At delay 1 no answer adds to them, so a program can be
 * given all at once, which saves most of the waiting for it. Only a timeout can be withdrawn: by an
 * earlier one of its process, so the list stops there.
 */
function nextInputs(world: World, order: Order): PendingInput[] {
  const ahead = cloneWorld(world);
  const inputs: PendingInput[] = [];
  while (ahead.waiting > 0 && world.moves + inputs.length < PROGRAM_LIMITS.inputsInRun) {
    const input = order(ahead) as PendingInput;
    inputs.push(input);
    dequeue(ahead, input);
    if (input.type === 'timeout' && processOf(ahead, input.process).own.length > 0) break;
  }
  return inputs;
}

function readOutput(vocabulary: Vocabulary, output: Output): Actions | FoundFlaw {
  if (output.breakdown) {
    const { type, detail = '', sourceLine } = output.breakdown;
    const values = { detail, most: PROGRAM_LIMITS.linesForInput };
    return { bug: BUGS[type], values, sourceLine: sourceLine ?? undefined };
  }
  const read = readActions(vocabulary, output.lines);
  return 'bug' in read
    ? { ...read, sourceLine: output.sourceLines?.[read.index] ?? undefined }
    : read;
}

function flawAtBirth(vocabulary: Vocabulary, output: Output): FoundFlaw | undefined {
  const read = readOutput(vocabulary, output);
  if ('bug' in read) return read;
  const [line] = output.lines;
  if (line === undefined) return undefined;
  const sourceLine = output.sourceLines?.[0] ?? undefined;
  return { bug: BUGS.actsAtBirth, values: { line: quoted(line) }, sourceLine };
}

function joined(...printed: string[]): string {
  return printed.join('').slice(0, PROGRAM_LIMITS.text);
}

export async function runTrial(
  task: ProgramTask,
  program: Program,
  { scenario, order, mostMessages = Infinity }: TrialPlan,
): Promise<Trial> {
  const played = new ProgramRun(task.algorithm, scenario);
  const { vocabulary, run, steps } = played;
  const { world } = run;
  const written: WrittenStep[] = [];
  let printed = '';

  const trialWith = (flaw?: FoundFlaw): Trial => ({
    flaw,
    printed,
    steps: written,
    messages: world.total,
  });
  const request = (id: ProcessId, line: string): Request => ({
    copy: scenario.processes.indexOf(id),
    line,
  });
  const birthOf = (id: ProcessId): Request => request(id, initLine(vocabulary, id));

  function requestsFor(input: PendingInput): Request[] {
    const own = request(input.process, inputLine(vocabulary, programInputOf(input)));
    return input.type === 'recover' ? [birthOf(input.process), own] : [own];
  }

  function take(input: PendingInput, outputs: Output[]): FoundFlaw | undefined {
    const birth = input.type === 'recover' ? outputs.shift() : undefined;
    const output = outputs.shift() as Output;
    const read = (birth && flawAtBirth(vocabulary, birth)) ?? readOutput(vocabulary, output);
    const broke = 'bug' in read;
    const step = played.play(input, broke ? NO_ACTIONS : read);
    written.push({
      process: input.process,
      on: inputName(input),
      lines: broke ? [] : output.lines,
      printed: joined(birth?.printed ?? '', output.printed),
      broken: broke || undefined,
    });
    if (broke) return { ...read, step };
    if (world.total > mostMessages) return tooManyMessages(task.algorithm, steps, mostMessages);
    if (world.total > PROGRAM_LIMITS.messagesInRun) return neverQuiet(task, played.ended());
    return task.flawInStep?.(steps);
  }

  const born = scenario.processes.filter((id) => !scenario.down?.includes(id));
  for (const [index, output] of (await program.answer(born.map(birthOf))).entries()) {
    printed = joined(printed, output.printed);
    const flaw = flawAtBirth(vocabulary, output);
    if (flaw) return trialWith({ ...flaw, process: born[index] });
  }

  while (world.waiting > 0) {
    const inputs = nextInputs(world, order);
    if (inputs.length === 0) return trialWith(neverQuiet(task, played.ended()));
    const outputs = await program.answer(inputs.flatMap(requestsFor));
    for (const input of inputs) {
      const flaw = take(input, outputs);
      if (flaw) return trialWith(flaw);
    }
  }

  return trialWith(task.flawAtEnd(played.ended()));
}
