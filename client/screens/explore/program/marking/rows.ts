import type { ProgramTask } from '../../../../../shared/model/program-task';
import type { Failure } from '../../../../../shared/programs/failure';
import type { SheetEntry } from '../../../../../shared/programs/grading-sheet';
import type { LevelResult } from '../../../../../shared/programs/judge';
import { firstFailureOf, levelsPassed } from '../../../../../shared/programs/judge';
import type { Submission } from '../../../../../shared/programs/submissions';
import { say } from '../../../../lib/language.svelte';
import { MARKING_WORDS } from '../../../../locales/program/marking';

/** A program that sleeps in every step breaks no rule, and would take hours. */
export const SECONDS_FOR_ONE = 60;

export interface Row {
  submission: Submission;
  results?: LevelResult[];
  tooSlow?: true;
}

export function isWaiting({ submission, results, tooSlow }: Row): boolean {
  return !submission.problem && !results && !tooSlow;
}

/** Why it has no mark, if that is settled. */
export function whyUnmarked({ submission, tooSlow }: Row): string | undefined {
  const words = say(MARKING_WORDS);
  if (tooSlow) return words.tooSlow(SECONDS_FOR_ONE);
  return submission.problem && words.unmarked[submission.problem](submission.file);
}

/** The failure of a file that never got to a first step, in any level. */
export function loadingFailureOf({ results = [] }: Row): Failure | undefined {
  return results.every(({ failure }) => failure?.steps.length === 0)
    ? results[0]?.failure
    : undefined;
}

export function sheetEntryOf(task: ProgramTask, row: Row): SheetEntry {
  const words = say(MARKING_WORDS);
  const { submission: author, results } = row;
  if (!results) return { author, feedback: whyUnmarked(row) ?? words.waiting };
  const [passed, failure] = [levelsPassed(results), firstFailureOf(results)];
  const level = task.levels.find(({ name }) => name === failure?.level);
  const first =
    failure && level ? `${words.firstFailure(say(level.title))} ${say(failure.why)}` : '';
  return {
    author,
    share: passed / results.length,
    feedback: `${words.passed(passed, results.length)} ${first}`.trim(),
  };
}

export interface CommonBug {
  title: string;
  students: number;
  /** The first student's. */
  example: { row: Row; failure: Failure };
}

/** Each student counts once, by the first failure: later ones are mostly the same bug again. */
export function commonestBugs(rows: readonly Row[]): CommonBug[] {
  const bugs = new Map<string, CommonBug>();
  for (const row of rows) {
    const failure = firstFailureOf(row.results ?? []);
    if (!failure) continue;
    const title = say(failure.bug);
    const { students = 0, example = { row, failure } } = bugs.get(title) ?? {};
    bugs.set(title, { title, students: students + 1, example });
  }
  return [...bugs.values()].sort((a, b) => b.students - a.students);
}
