// The learning platform's side of a package: SCORM 1.2, whose calls take and give only text.
import type { Progress } from '../../../shared/site/progress';
import { attemptsIn, readProgress } from '../../../shared/site/progress';
import type { Keeper } from './keeper';
import { noProgress, recallProgress, rememberProgress } from './keeper';

interface Api {
  LMSInitialize(nothing: ''): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
  LMSCommit(nothing: ''): string;
  LMSFinish(nothing: ''): string;
}

/** A window of another origin throws when it is looked into, and so may a platform that is offline. */
function attempt<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** A platform offers it in a window around the package's, or around the one that opened that. */
function apiAround(frame: Window): Api | undefined {
  const api = attempt(() => (frame as { API?: Api }).API);
  if (api) return api;
  if (frame.parent && frame.parent !== frame) return apiAround(frame.parent);
  return frame.opener && frame.opener !== frame ? apiAround(frame.opener) : undefined;
}

class Platform implements Keeper {
  readonly kind = 'platform';
  /** Saves in a row that have failed. */
  #failures = 0;

  constructor(private readonly api: Api) {
    const openedAt = performance.now();
    attempt(() => api.LMSInitialize(''));
    addEventListener('pagehide', () => {
      const time = new Date(performance.now() - openedAt).toISOString().slice(11, 19);
      attempt(() => api.LMSSetValue('cmi.core.session_time', time));
      attempt(() => api.LMSFinish(''));
    });
  }

  /**
   * The browser's copy has what the platform failed to save. It goes by the seed, so it is of no
   * use to the next student at this computer, nor after a teacher's reset.
   */
  load(): Progress {
    const read = (name: string): string | undefined => attempt(() => this.api.LMSGetValue(name));
    const saved = readProgress(read('cmi.suspend_data')) ?? noProgress();
    const copy = recallProgress(saved.seed) ?? saved;
    const reported = Number.parseFloat(read('cmi.core.score.raw') ?? '');
    const scores = [saved.best, copy.best, Math.round(reported)].filter(
      Number.isFinite,
    ) as number[];
    return {
      ...(attemptsIn(copy) > attemptsIn(saved) ? copy : saved),
      best: scores.length > 0 ? Math.max(...scores) : undefined,
    };
  }

  save(progress: Progress, isComplete: boolean): boolean {
    rememberProgress(progress.seed, progress);
    // Moodle sends only values that have changed, so a retry writes the same ones another way.
    const isRespelt = this.#failures % 2 === 1;
    const values = {
      'cmi.suspend_data': `${JSON.stringify(progress)}${isRespelt ? ' ' : ''}`,
      'cmi.core.lesson_status': isComplete ? 'completed' : 'incomplete',
      // Otherwise the next visit may count as a new attempt, which starts with nothing.
      'cmi.core.exit': 'suspend',
      ...(progress.best !== undefined && {
        'cmi.core.score.min': '0',
        'cmi.core.score.max': '100',
        'cmi.core.score.raw': progress.best.toFixed(isRespelt ? 1 : 0),
      }),
    };
    const results = attempt(() => [
      ...Object.entries(values).map(([name, value]) => this.api.LMSSetValue(name, value)),
      this.api.LMSCommit(''),
    ]);
    const isSaved = results?.every((result) => String(result) === 'true') ?? false;
    this.#failures = isSaved ? 0 : this.#failures + 1;
    return isSaved;
  }
}

/** Undefined if no platform has opened the package. */
export function platformKeeper(): Keeper | undefined {
  const api = apiAround(window);
  return api && new Platform(api);
}
