import { ALGORITHMS, algorithmOfRun } from '../../../shared/algorithms';
import { LIMITS } from '../../../shared/model/limits';
import type { RunFile } from '../../../shared/model/run-file';
import { parseJson, parseRunFile } from '../../../shared/model/schema';
import { ImpossibleStep } from '../../../shared/referee/possible';
import { playStep, startRun } from '../../../shared/referee/run';
import { RunTooLarge } from '../../../shared/sim/network';
import { describeInvalidFile } from '../../lib/invalid-file';
import { language, say } from '../../lib/language.svelte';
import { SAVED_RUN_WORDS } from '../../locales/saved-run';

/** `problem` is worded when it is shown, so that it follows a change of language. */
export type Opened = { file: RunFile } | { problem: () => string };

function describeImpossible({ code, message }: ImpossibleStep, step: number): string {
  const words = say(SAVED_RUN_WORDS);
  // The referee's own message is more exact, and in English only.
  return words.impossibleStep(step, language() === 'en' ? message : words.impossible[code]);
}

function refereed(file: RunFile): Opened {
  const run = startRun(algorithmOfRun(file), file.scenario, file.mode);
  try {
    for (const step of file.steps) playStep(run, step);
    return { file };
  } catch (error) {
    if (!(error instanceof ImpossibleStep)) throw error;
    return { problem: () => describeImpossible(error, run.records.length + 1) };
  }
}

export async function openRunFile(chosen: Blob): Promise<Opened> {
  if (chosen.size > LIMITS.fileBytes) {
    return { problem: () => say(SAVED_RUN_WORDS).tooLarge(LIMITS.fileBytes / 1e6) };
  }
  try {
    return refereed(parseRunFile(parseJson(await chosen.text()), ALGORITHMS));
  } catch (error) {
    if (error instanceof RunTooLarge) return { problem: () => say(SAVED_RUN_WORDS).tooLong };
    return { problem: () => describeInvalidFile(error) };
  }
}
