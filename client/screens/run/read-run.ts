import { ALGORITHMS, algorithmOfRun } from '../../../shared/algorithms';
import type { Problem } from '../../../shared/model/problems';
import { InvalidFile } from '../../../shared/model/problems';
import type { RunFile } from '../../../shared/model/run-file';
import { budgetOf } from '../../../shared/model/scenario';
import { parseJson, parseRunFile } from '../../../shared/model/schema';
import type { Failure } from '../../../shared/programs/failure';
import { looksLikeFailure, parseFailure } from '../../../shared/programs/failure';
import { ImpossibleStep } from '../../../shared/referee/possible';
import { startRun, stepPlayer } from '../../../shared/referee/run';
import type { Ending } from '../../../shared/referee/table-views';
import { endingAt } from '../../../shared/referee/table-views';
import { RunTooLarge } from '../../../shared/sim/network';
import { simulate } from '../../../shared/sim/simulate';

/** Steps and messages together. The page replays what it shows, and can do nothing else meanwhile. */
const QUICK_TO_SHOW = 20_000;

export interface RunRequest {
  text: string;
  /** However long it takes to show. */
  whole: boolean;
}

/** A large run is only summed up, unless it was asked for whole. */
export type ReadRun =
  | { file: RunFile; large?: undefined; failure?: undefined }
  | { file?: undefined; large: { steps: number; ending: Ending }; failure?: undefined }
  | { file?: undefined; large?: undefined; failure: Failure };

export type RunProblem =
  | { type: 'invalid'; problems: readonly Problem[] }
  | { type: 'impossible'; step: number; code: ImpossibleStep['code']; message: string }
  | { type: 'too-long' | 'too-large' | 'unreadable' };

export type Reading = ReadRun | { problem: RunProblem };

/** The debrief plays the correct run too, which may be far longer than the file's. */
function isQuickToShow(file: RunFile, messages: number): boolean {
  if (file.steps.length + messages > QUICK_TO_SHOW) return false;
  const budget = Math.min(budgetOf(file.scenario), QUICK_TO_SHOW);
  const correct = simulate(algorithmOfRun(file), { ...file.scenario, budget });
  return correct.moves + correct.total <= QUICK_TO_SHOW;
}

function refereed(file: RunFile, whole: boolean, report: (share: number) => void): Reading {
  const run = startRun(algorithmOfRun(file), file.scenario, file.mode);
  const play = stepPlayer(run);
  for (const [index, step] of file.steps.entries()) {
    try {
      play(step);
    } catch (error) {
      if (!(error instanceof ImpossibleStep)) throw error;
      const { code, message } = error;
      return { problem: { type: 'impossible', step: index + 1, code, message } };
    }
    report(index / file.steps.length);
  }
  if (whole || isQuickToShow(file, run.world.total)) return { file };
  return { large: { steps: file.steps.length, ending: endingAt({ run }) } };
}

/** Checks and referees a file's text. The result is plain data, which a worker can post. */
export function readRun({ text, whole }: RunRequest, report: (share: number) => void): Reading {
  try {
    const value = parseJson(text);
    if (looksLikeFailure(value)) return { failure: parseFailure(value) };
    return refereed(parseRunFile(value, ALGORITHMS), whole, report);
  } catch (error) {
    if (error instanceof RunTooLarge) return { problem: { type: 'too-long' } };
    if (!(error instanceof InvalidFile)) throw error;
    return { problem: { type: 'invalid', problems: error.problems } };
  }
}
