import type { ProgramTask } from '../../../../shared/model/program-task';
import type { Cost } from '../../../../shared/programs/costs';
import { measureCosts } from '../../../../shared/programs/costs';
import type { LevelResult } from '../../../../shared/programs/judge';
import { firstFailureOf, judgeProgram } from '../../../../shared/programs/judge';
import { PageProgram, Stopped } from './python/page-program';
import type { Python } from './python/python.svelte';

/** A student's program on its way through the levels, up to the first that fails. */
export class Tryout {
  status = $state<'idle' | 'running' | 'stopped' | 'done'>('idle');
  results = $state.raw<LevelResult[]>([]);
  /** Of a program that has passed. */
  costs = $state.raw<Cost[]>();
  /** What was run. */
  source = $state('');
  readonly failure = $derived(firstFailureOf(this.results));

  #program: PageProgram | undefined;

  constructor(
    private readonly task: ProgramTask,
    private readonly python: Python,
  ) {}

  /** Abandons any run under way. */
  async run(source: string): Promise<void> {
    this.#program?.close();
    const program = (this.#program = new PageProgram(this.python, source));
    [this.status, this.results, this.costs, this.source] = ['running', [], undefined, source];
    try {
      await judgeProgram(this.task, program, {
        onLevel: (result) => (this.results = [...this.results, result]),
      });
      if (!this.failure) this.costs = await measureCosts(this.task, program);
      this.status = 'done';
    } catch (error) {
      if (error instanceof Stopped || program !== this.#program) return;
      this.status = 'idle';
      // That Python did not start is already on the screen.
      if (this.python.status === 'ready') throw error;
    } finally {
      program.close();
    }
  }

  stop(): void {
    this.#program?.close();
    this.status = 'stopped';
  }
}
