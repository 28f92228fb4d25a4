import type { Algorithm, Reaction } from '../model/algorithm';
import { highest } from '../model/goal';
import type { ProcessId } from '../model/message';
import type { EndedRun, ProgramInput, ProgramStep } from '../model/program-task';
import type { Scenario } from '../model/scenario';
import { answerOf } from '../referee/judge';
import type { Run } from '../referee/run';
import { playMove, startRun } from '../referee/run';
import { inputName } from '../sim/inputs';
import type { PendingInput, Timer } from '../sim/state';
import { liveIds, processOf } from '../sim/state';
import type { Actions, Vocabulary } from './lines';

/** No rule card has it, so a replay quotes no rule beside a program's step. */
const RULE = 'program';

/** The simulator keeps timers in an object, where a name such as "2" would lose its place. */
const TIMER_PREFIX = ':';

export function timerName({ timer }: Timer): string {
  return timer.startsWith(TIMER_PREFIX) ? timer.slice(TIMER_PREFIX.length) : timer;
}

export function programInputOf(input: PendingInput): ProgramInput {
  if (input.type === 'timeout') return { type: 'timeout', timer: timerName(input) };
  if (input.type !== 'message') return { type: input.type };
  const { kind, id } = input.message;
  return { type: 'message', from: input.from, kind, id: id as ProcessId | undefined };
}

/**
 * An algorithm whose processes do again what the program's did, so that the usual replay can play
 * the run. A process's memory is the number of inputs that it has answered.
 */
function repeating(algorithm: Algorithm, reactions: Map<ProcessId, Reaction[]>): Algorithm {
  return {
    ...algorithm,
    init: (self) => ({ memory: 0, leader: algorithm.init(self).leader }),
    afterCrash: (memory) => memory,
    react: ({ id }, memory) =>
      reactions.get(id)?.[memory as number] ?? { rule: RULE, memory, sends: [] },
    summarize: () => ({ states: [], waitingFor: '' }),
  };
}

/** A run of the simulator in which a program gives the answers, and owns memory and timers. */
export class ProgramRun {
  readonly run: Run;
  readonly steps: ProgramStep[] = [];
  readonly vocabulary: Vocabulary;
  readonly #reactions: Map<ProcessId, Reaction[]>;
  /** The step that made each message and timer, by serial. */
  readonly #causes = new Map<number, ProgramStep>();

  constructor(algorithm: Algorithm, scenario: Scenario) {
    const { processes } = scenario;
    this.#reactions = new Map(processes.map((id) => [id, []]));
    this.run = startRun(repeating(algorithm, this.#reactions), scenario, 'consequences');
    this.vocabulary = { algorithm, processes };
  }

  play(input: PendingInput, actions: Actions): ProgramStep {
    const { world } = this.run;
    const { process } = input;
    const { memory, leader: namedBefore } = processOf(world, process);
    const live = liveIds(world);
    const answer = answerOf(actions);
    const timers = [...actions.timers].map(([name, ticks]) => [TIMER_PREFIX + name, ticks]);
    const reaction: Reaction = {
      ...answer,
      rule: RULE,
      memory: (memory as number) + 1,
      timers: Object.fromEntries(timers),
    };
    this.#reactions.get(process)?.push(reaction);

    // A program is judged by what happens, so the referee has no say in any one step.
    const record = playMove(this.run, { process, on: inputName(input), ...answer }, undefined, {
      verdict: 'right',
      rule: RULE,
      expected: answer,
      differences: [],
      input,
      reaction,
    });
    const step: ProgramStep = {
      number: this.steps.length + 1,
      tick: record.tick,
      process,
      input: programInputOf(input),
      cause: this.#causes.get(input.serial),
      sends: record.envelopes.map(({ process: to, message }) => ({ ...message, to })),
      namedBefore,
      namedAfter: record.leader,
      live,
    };
    for (const { serial } of [...record.envelopes, ...record.timers])
      this.#causes.set(serial, step);
    this.steps.push(step);
    return step;
  }

  ended(): EndedRun {
    const { world } = this.run;
    const live = liveIds(world);
    const named = new Map(live.map((id) => [id, processOf(world, id).leader]));
    return { steps: this.steps, named, winner: highest(live) };
  }
}
