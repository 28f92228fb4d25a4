import type { Progress } from '../../../shared/site/progress';
import { readProgress } from '../../../shared/site/progress';
import { freshSeed } from '../../lib/fresh-random';
import { recall, remember } from '../../lib/storage';

/** Where a student's progress outlives the page. */
export interface Keeper {
  kind: 'platform' | 'browser';
  load(): Progress;
  /** Whether it worked. */
  save(progress: Progress, isComplete: boolean): boolean;
}

export function noProgress(): Progress {
  return { seed: freshSeed(), rounds: [] };
}

export function recallProgress(name: string | number): Progress | undefined {
  return readProgress(recall<string>('localStorage', `package.${name}`));
}

/** Whether it worked. */
export function rememberProgress(name: string | number, progress: Progress): boolean {
  const text = JSON.stringify(progress);
  remember('localStorage', `package.${name}`, text);
  return recall('localStorage', `package.${name}`) === text;
}

/** By the course's title, since a package's address may change with each upload. */
export function browserKeeper(title: string): Keeper {
  return {
    kind: 'browser',
    load: () => recallProgress(title) ?? noProgress(),
    save: (progress) => rememberProgress(title, progress),
  };
}
