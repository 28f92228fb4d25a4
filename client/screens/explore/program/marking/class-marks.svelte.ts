import type { ProgramTask } from '../../../../../shared/model/program-task';
import type { GradingSheet } from '../../../../../shared/programs/grading-sheet';
import { judgeProgram } from '../../../../../shared/programs/judge';
import type { Submission } from '../../../../../shared/programs/submissions';
import {
  CLASS_LIMITS,
  ClassTooLarge,
  isWorthReading,
  submissionsIn,
} from '../../../../../shared/programs/submissions';
import { locale } from '../../../../lib/language.svelte';
import type { Picked } from '../dropped';
import { PageProgram, Stopped } from '../python/page-program';
import type { Python } from '../python/python.svelte';
import { readSheet } from './csv';
import type { Row } from './rows';
import { isWaiting, SECONDS_FOR_ONE } from './rows';

const SHEET = /^([^/]*\/)?[^/]*\.csv$/i;

function keyOf({ participant, student }: Submission): string {
  return `${participant}/${student}`;
}

/**
 * Judges a class's submissions, each in a fresh worker. They go one at a time, so that no program
 * can slow another into failing.
 */
export class ClassMarks {
  rows = $state.raw<Row[]>([]);
  sheet = $state.raw<GradingSheet & { name: string }>();
  /** The submission that is being judged. */
  current = $state.raw<Row>();
  problem = $state<'nothing' | 'too-large' | 'unreadable' | 'no-sheet' | 'interrupted'>();

  #program: PageProgram | undefined;

  constructor(
    private readonly task: ProgramTask,
    private readonly python: Python,
  ) {}

  /** Adds to the table, so that late work can follow. A student's newer work replaces the older. */
  async add(picked: readonly Picked[]): Promise<void> {
    this.problem = undefined;
    const isSheet = ({ path }: Picked): boolean =>
      SHEET.test(path) && !path.includes('_assignsubmission_');
    const work = picked.filter((one) => !isSheet(one));
    try {
      for (const { file } of picked.filter(isSheet)) await this.#addSheet(file);
      if (work.length > 0 || picked.length === 0) await this.#addWork(work);
    } catch (error) {
      this.problem = error instanceof ClassTooLarge ? 'too-large' : 'unreadable';
    }
  }

  async goOn(): Promise<void> {
    if (this.current) return;
    if (this.problem === 'interrupted') this.problem = undefined;
    while ((this.current = this.rows.find(isWaiting))) {
      const row = this.current;
      const judged = await this.#judge(row);
      if (!judged) break;
      this.rows = this.rows.map((one) => (one === row ? judged : one));
    }
    this.current = undefined;
  }

  pause(): void {
    this.#program?.close();
  }

  async #addSheet(file: File): Promise<void> {
    const sheet = await readSheet(file);
    if (sheet) this.sheet = { ...sheet, name: file.name };
    else this.problem = 'no-sheet';
  }

  async #addWork(picked: readonly Picked[]): Promise<void> {
    const wanted = picked.filter(({ path, file }) => isWorthReading(path, file.size));
    if (wanted.reduce((sum, { file }) => sum + file.size, 0) > CLASS_LIMITS.bytes)
      throw new ClassTooLarge();
    const files = picked.map(async (one) => ({
      path: one.path,
      bytes: wanted.includes(one) ? new Uint8Array(await one.file.arrayBuffer()) : undefined,
    }));
    const submissions = submissionsIn(await Promise.all(files), this.task.name);
    if (submissions.length === 0) this.problem = 'nothing';

    const replaced = submissions.map(keyOf);
    const { compare } = new Intl.Collator(locale(), { numeric: true });
    this.rows = [
      ...this.rows.filter(({ submission }) => !replaced.includes(keyOf(submission))),
      ...submissions.map((submission) => ({ submission })),
    ].sort((a, b) => compare(a.submission.student, b.submission.student));
    void this.goOn();
  }

  /** Undefined if it was paused, or Python failed: neither is the student's doing. */
  async #judge({ submission }: Row): Promise<Row | undefined> {
    const program = new PageProgram(this.python, submission.source ?? '', { onlyConfined: true });
    this.#program = program;
    let seconds = 0;
    // Counted, so that a laptop's sleep is not.
    const clock = setInterval(() => ++seconds > SECONDS_FOR_ONE && program.close(), 1000);
    try {
      const results = await judgeProgram(this.task, program, { everyLevel: true });
      return { submission, results };
    } catch (error) {
      if (!(error instanceof Stopped)) this.problem = 'interrupted';
      return error instanceof Stopped && seconds > SECONDS_FOR_ONE
        ? { submission, tooSlow: true }
        : undefined;
    } finally {
      clearInterval(clock);
      program.close();
    }
  }
}
