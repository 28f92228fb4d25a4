import { ALGORITHMS, algorithmOfRun } from '../../../shared/algorithms';
import type { Problem } from '../../../shared/model/problems';
import { InvalidFile } from '../../../shared/model/problems';
import type { RunFile } from '../../../shared/model/run-file';
import { parseJson, parseRunFile } from '../../../shared/model/schema';
import { ImpossibleStep } from '../../../shared/referee/possible';
import { startRun, stepPlayer } from '../../../shared/referee/run';
import type { Ending } from '../../../shared/referee/table-views';
import { endingAt } from '../../../shared/referee/table-views';
import { RunTooLarge } from '../../../shared/sim/network';

/** Steps and messages together. The page replays what it shows, and can do nothing else meanwhile. */
const QUICK_TO_SHOW = 15_000;

export interface RunRequest {
  text: string;
  /** However long it takes to show. */
  whole: boolean;
}

export interface ReadRun {
  file: RunFile;
  /** Of the whole run, when `file` is only its beginning. */
  longer?: { steps: number; ending: Ending };
}

export type RunProblem =
  | { type: 'invalid'; problems: readonly Problem[] }
  | { type: 'impossible'; step: number; code: ImpossibleStep['code']; message: string }
  | { type: 'too-long' | 'too-large' | 'unreadable' };

export type Reading = ReadRun | { problem: RunProblem };

function refereed(file: RunFile, whole: boolean, report: (share: number) => void): Reading {
  const run = startRun(algorithmOfRun(file), file.scenario, file.mode);
  const play = stepPlayer(run);
  let shown = 0;
  for (const [index, step] of file.steps.entries()) {
    try {
      play(step);
    } catch (error) {
      if (!(error instanceof ImpossibleStep)) throw error;
      const { code, message } = error;
      return { problem: { type: 'impossible', step: index + 1, code, message } };
    }
    if (whole || index + run.world.total < QUICK_TO_SHOW) shown = index + 1;
    report(index / file.steps.length);
  }
  if (shown === file.steps.length) return { file };
  const longer = { steps: file.steps.length, ending: endingAt({ run }) };
  return { file: { ...file, steps: file.steps.slice(0, shown) }, longer };
}

/** Checks and referees a file's text. The result is plain data, which a worker can post. */
export function readRun({ text, whole }: RunRequest, report: (share: number) => void): Reading {
  try {
    return refereed(parseRunFile(parseJson(text), ALGORITHMS), whole, report);
  } catch (error) {
    if (error instanceof RunTooLarge) return { problem: { type: 'too-long' } };
    if (!(error instanceof InvalidFile)) throw error;
    return { problem: { type: 'invalid', problems: error.problems } };
  }
}
